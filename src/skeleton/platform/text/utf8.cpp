#include "platform/utf8.hpp"

#include <linebreak.h>
#include <utf8.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace platform {
namespace {

const utf8proc_property_t& property_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

} // namespace

std::optional<std::u32string> characters_of(std::string_view text) {
    if (!utf8::is_valid(text.begin(), text.end())) return std::nullopt;
    std::u32string characters;
    utf8::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
    return characters;
}

std::optional<std::u32string> letters_of(std::string_view text) {
    std::optional<std::u32string> letters = characters_of(text);
    if (letters)
        std::erase_if(*letters, [](char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); });
    return letters;
}

std::string text_of(const std::u32string& letters) {
    std::string text;
    utf8::utf32to8(letters.begin(), letters.end(), std::back_inserter(text));
    return text;
}

std::u32string composed(std::string_view text) {
    std::vector<utf8proc_uint8_t> valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    if (valid.empty()) return {};
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(valid.data(), std::ssize(valid), &bytes, UTF8PROC_COMPOSE);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, std::free};
    std::u32string characters;
    if (size > 0) utf8::utf8to32(bytes, bytes + size, std::back_inserter(characters));
    return characters;
}

std::vector<std::u32string> graphemes_of(const std::u32string& text) {
    std::vector<std::u32string> graphemes;
    utf8proc_int32_t state = 0, last = 0;
    for (const char32_t character : text) {
        const auto next = static_cast<utf8proc_int32_t>(character);
        if (graphemes.empty() || utf8proc_grapheme_break_stateful(last, next, &state))
            graphemes.emplace_back();
        graphemes.back() += character;
        last = next;
    }
    return graphemes;
}

std::vector<std::u32string> split_at_line_breaks(const std::u32string& text) {
    if (text.empty()) return {};
    const std::vector<utf32_t> characters{text.begin(), text.end()};
    std::string after(text.size(), '\0');
    init_linebreak();
    set_linebreaks_utf32(characters.data(), characters.size(), nullptr, after.data());
    std::vector<std::u32string> pieces;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at == 0 || after[at - 1] != LINEBREAK_NOBREAK) pieces.emplace_back();
        pieces.back() += text[at];
    }
    return pieces;
}

bool is_space(char32_t character) {
    const auto category = property_of(character).category;
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
}

bool is_invisible(char32_t character) {
    return property_of(character).ignorable != 0;
}

bool is_right_to_left(char32_t character) {
    const auto direction = property_of(character).bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool needs_shaping(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    return within(0x0900, 0x0DFF) ||                           // Devanagari to Sinhala
           within(0x0F00, 0x109F) ||                           // Tibetan and Myanmar
           within(0x1780, 0x18AF) ||                           // Khmer and Mongolian
           within(0x1900, 0x1AAF) || within(0x1B00, 0x1C4F) || // Limbu to Lepcha
           within(0xA800, 0xAAFF) || within(0xABC0, 0xABFF) || // Syloti Nagri to Meetei Mayek
           within(0x11000, 0x11FFF);                           // Brahmi and its rarer descendants
}

} // namespace platform
