#include "game/daily/challenge.hpp"

#include "game/daily/ghost.hpp"
#include "game/daily/input_coding.hpp"
#include "game/daily/message.hpp"
#include "game/records.hpp"

namespace game {
namespace {

constexpr std::string_view digits = code_letters;
constexpr char version = '1';
constexpr char last_letter = 'z'; // chat programs leave a last - or _ out of a link
constexpr std::size_t checksum_bytes = 4;

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0, count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += digits[(bits >> (count - 6)) % 64];
    }
    return count > 0 ? text + digits[(bits << (6 - count)) % 64] : text;
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0, count = 0;
    for (const char digit : text) {
        bits = bits << 6U | static_cast<unsigned>(digits.find(digit));
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

// The high byte comes first.
std::string bytes_of(std::uint64_t number, std::size_t count) {
    std::string bytes;
    while (count-- > 0) bytes += static_cast<char>(number >> (8 * count));
    return bytes;
}

std::string_view take(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
}

std::uint32_t take_number(std::string_view& bytes, std::size_t count) {
    std::uint32_t number = 0;
    for (const char byte : take(bytes, count))
        number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

std::string checksum_of(std::string_view bytes) {
    fsm::Hash hash;
    for (const char byte : bytes) hash.add(static_cast<unsigned char>(byte));
    return bytes_of(hash.value(), checksum_bytes);
}

// The bytes of a code that begins the text, if its checksum is right. Only that can tell where the
// code ends, since the words after it have been joined on.
std::optional<std::string> bytes_in(std::string_view text) {
    if (!text.starts_with(version)) return std::nullopt;
    text = text.substr(1, max_code_letters);
    const std::string bytes = from_base64(text);
    fsm::Hash hash;
    std::size_t hashed = 0;
    for (std::size_t end = 8; end < text.size(); ++end) {
        for (; hashed < end * 6 / 8 - checksum_bytes; ++hashed)
            hash.add(static_cast<unsigned char>(bytes[hashed]));
        if (text[end] == last_letter &&
            bytes.compare(hashed, checksum_bytes, bytes_of(hash.value(), checksum_bytes)) == 0)
            return bytes.substr(0, hashed);
    }
    return std::nullopt;
}

LinkFault fault_of(std::string_view code) {
    if (code.empty() || code[0] < '1' || code[0] > '9') return LinkFault::not_a_challenge;
    if (code[0] != version) return LinkFault::too_new;
    return code.size() > max_code_letters ? LinkFault::too_large : LinkFault::cut_off;
}

} // namespace

std::string code_of(const Challenge& challenge) {
    const std::string bytes =
        bytes_of(static_cast<std::uint64_t>(challenge.day.days), 3) + bytes_of(challenge.rules, 4) +
        bytes_of(challenge.ending, 4) + bytes_of(challenge.inputs.size(), 2) +
        bytes_of(challenge.name.size(), 1) + challenge.name + packed(challenge.inputs);
    return version + to_base64(bytes + checksum_of(bytes)) + last_letter;
}

std::variant<Challenge, LinkFault> read_challenge(std::string_view link) {
    if (link.empty()) return LinkFault::empty;
    const Message message{link};
    std::optional<std::string> whole;
    for (const std::string_view code : message.codes()) {
        if (!whole) whole = bytes_in(code);
    }
    if (!whole) return fault_of(message.codes().empty() ? "" : message.codes().front());
    std::string_view bytes = *whole;

    Challenge challenge{.day = {static_cast<int>(take_number(bytes, 3))}};
    challenge.rules = take_number(bytes, 4);
    challenge.ending = take_number(bytes, 4);
    const std::size_t ticks = take_number(bytes, 2);
    const std::u32string name =
        engine::letters_of(take(bytes, take_number(bytes, 1))).value_or(U"");
    if (ticks > daily_tick_limit || name.size() > max_name_letters) return LinkFault::too_large;
    if (name.empty() || challenge.day.days > engine::Date::last) return LinkFault::not_a_challenge;
    challenge.name = engine::text_of(name);
    challenge.inputs = unpacked(bytes, ticks);
    return challenge;
}

// The fingerprint misses a chart that was edited while the game ran, so the ending is compared too.
OpenedLink open_challenge(std::string_view link, const Rules& rules, std::uint64_t fingerprint) {
    const std::variant<Challenge, LinkFault> read = read_challenge(link);
    if (const auto* fault = std::get_if<LinkFault>(&read)) return {*fault};
    const auto& challenge = std::get<Challenge>(read);

    const auto rival = std::make_shared<Rival>(Rival{challenge.name, challenge.inputs});
    const Daily daily{challenge.day, rival};
    Ghost ghost{rules, daily.day, *rival};
    while (!ghost.is_done()) ghost.tick();
    rival->score = ghost.world().score;
    const bool is_same = challenge.rules == static_cast<std::uint32_t>(fingerprint) &&
                         challenge.ending == static_cast<std::uint32_t>(ghost.world().hash());
    return is_same ? OpenedLink{LinkFault::none, daily}
                   : OpenedLink{LinkFault::other_rules, Daily{daily.day}};
}

} // namespace game
