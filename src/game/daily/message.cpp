#include "game/daily/message.hpp"

#include <charconv>
#include <optional>

namespace game {
namespace {

struct Escape {
    std::size_t length = 0; // 0 if there is none
    std::optional<char> letter = ' ';
};

Escape numbered(std::string_view digits, int base, std::size_t length) {
    unsigned number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (digits.empty() || read.ptr != digits.data() + digits.size()) return {};
    return {length, number < 128 ? static_cast<char>(number) : ' '};
}

Escape escape_at(std::string_view text) {
    if (text.starts_with('%') && text.size() >= 3) return numbered(text.substr(1, 2), 16, 3);
    if (text.starts_with("\\u") && text.size() >= 6 && text.substr(2, 2) == "00")
        return numbered(text.substr(2, 4), 16, 6);
    // Mail's quoted-printable. Any other pair after an equals sign may be a code's own.
    if (text.starts_with("=\r\n")) return {3, std::nullopt};
    for (const std::string_view pair : {"=3D", "=20", "=5F", "=2D"}) {
        if (text.starts_with(pair)) return numbered(pair.substr(1), 16, 3);
    }
    for (const std::string_view tag : {"<wbr>", "<wbr/>", "<wbr />", "<br>", "<br/>", "<br />"}) {
        if (text.starts_with(tag)) return {tag.size()};
    }
    const std::size_t end = text.substr(0, 10).find(';');
    if (!text.starts_with('&') || end == std::string_view::npos) return {};
    if (text.starts_with("&#x")) return numbered(text.substr(3, end - 3), 16, end + 1);
    if (text.starts_with("&#")) return numbered(text.substr(2, end - 2), 10, end + 1);
    return {end + 1, text.starts_with("&amp;") ? '&' : text.starts_with("&lowbar;") ? '_' : ' '};
}

std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const Escape escape = escape_at(text);
        if (escape.letter) plain += escape.length > 0 ? *escape.letter : text.front();
        text.remove_prefix(std::max<std::size_t>(escape.length, 1));
    }
    return plain;
}

} // namespace

// A link that has gone through a mail filter and then a chat is escaped more than once.
Message::Message(std::string_view text) {
    bool is_in_word = false;
    for (const char letter : unescaped(unescaped(unescaped(text)))) {
        const bool belongs = code_letters.find(letter) != std::string_view::npos;
        if (belongs && !is_in_word) words_.push_back(letters_.size());
        if (belongs) letters_ += letter;
        is_in_word = belongs;
    }
}

std::vector<std::string_view> Message::codes() const {
    constexpr std::string_view marker = "challenge";
    constexpr std::size_t most = 64;
    const std::string_view all = letters_;
    std::vector<std::string_view> found;
    const auto add = [&](std::string_view code) {
        if (found.size() < most && !code.empty() && code[0] >= '1' && code[0] <= '9')
            found.push_back(code);
    };
    for (std::size_t at = all.find(marker); at != std::string_view::npos;
         at = all.find(marker, at + 1))
        add(all.substr(at + marker.size()));
    // A code alone. Its date makes its second letter an A.
    for (const std::size_t at : words_) {
        if (all.substr(at + 1).starts_with('A') || words_.size() == 1) add(all.substr(at));
    }
    return found;
}

} // namespace game
