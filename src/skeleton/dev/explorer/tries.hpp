// What the players have learnt of which moves make progress.
#pragma once

#include "fsm/random.hpp"

#include <compare>
#include <string>
#include <unordered_map>

namespace explorer {

// A move is known by a hash of its words, such as its screen, "drag" and "Strike".
class Name {
public:
    explicit Name(std::uint64_t number = 0) : number_{number} {}
    Name(std::string_view word) {
        for (const char letter : word) number_ = number_ * 131 + static_cast<unsigned char>(letter);
    }
    Name(const char* word) : Name{std::string_view{word}} {}
    Name(const std::string& word) : Name{std::string_view{word}} {}

    [[nodiscard]] Name operator+(Name next) const {
        return Name{fsm::Random{number_}.next() ^ next.number_};
    }
    [[nodiscard]] std::uint64_t number() const { return number_; }
    auto operator<=>(const Name&) const = default;

private:
    std::uint64_t number_ = 0;
};

class Tries {
public:
    struct Count {
        int good = 0, all = 0;
    };

    // Old tries fade.
    void add(Name move, bool is_good) {
        Count& count = counts_[move.number()];
        count.good += is_good ? 1 : 0;
        if (++count.all == 200) count.good /= 2, count.all /= 2;
    }
    [[nodiscard]] Count of(Name move) const {
        const auto found = counts_.find(move.number());
        return found != counts_.end() ? found->second : Count{};
    }

private:
    std::unordered_map<std::uint64_t, Count> counts_;
};

} // namespace explorer
