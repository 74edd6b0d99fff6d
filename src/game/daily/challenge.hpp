// A daily run as a link. It holds the day and the inputs, and the score is worked out from those.
// If either of the hashes below differs from the game's own, the link was made under other rules.
// Two minutes of play take under 1,400 characters.
//
// A code of version 1 is the digit 1, then these bytes in base64url without padding, then the
// letter z. Numbers are big-endian. A change to the layout or to the coding needs a new first
// digit.
//
//     3        the date, in days since 1970-01-01, up to 9999-12-31
//     4        the low 32 bits of the rules' fingerprint
//     4        the low 32 bits of the simulation's hash after the last input
//     2        the number of ticks
//     1        the length of the name, in bytes
//     that     the name, in UTF-8, of 1 to 12 characters
//     the rest the inputs, six bits for each tick, as input_coding.hpp compresses them
//     4        a checksum: the low 32 bits of fsm::Hash over each byte above
#pragma once

#include "engine/data/date.hpp"
#include "game/sim/input.hpp"

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

namespace game {

struct Rules;

inline constexpr std::size_t daily_tick_limit =
    std::size_t{5} * 60 * 60; // so that a link has a limit too
inline constexpr std::size_t max_code_letters = 24'000;

struct Challenge {
    engine::Date day;
    std::string name;
    std::vector<Input> inputs;
    // The low bits of two hashes: of the rules, and of the world after the last input.
    std::uint32_t rules = 0, ending = 0;

    bool operator==(const Challenge&) const = default;
};

struct Rival {
    std::string name;
    std::vector<Input> inputs;
    int score = 0;
};

// What a link offers to play.
struct Daily {
    engine::Date day;
    std::shared_ptr<const Rival> rival;
};

enum class LinkFault : std::uint8_t {
    none,
    empty,
    not_a_challenge,
    cut_off,
    too_large,
    too_new,
    other_rules
};

struct OpenedLink {
    LinkFault fault = LinkFault::none;
    std::optional<Daily> daily; // under other rules it has no rival
};

[[nodiscard]] std::string code_of(const Challenge& challenge); // a link's last part

// Each takes a link, its last part, or a message that has a link in it.
[[nodiscard]] std::variant<Challenge, LinkFault> read_challenge(std::string_view link);
[[nodiscard]] OpenedLink open_challenge(std::string_view link, const Rules& rules,
                                        std::uint64_t fingerprint);

} // namespace game
