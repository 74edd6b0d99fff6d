// UTF-8 text, its characters, and what Unicode says of them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace platform {

// Gives nothing for bytes that aren't UTF-8.
[[nodiscard]] std::optional<std::u32string> characters_of(std::string_view text);
// The same, without control characters.
[[nodiscard]] std::optional<std::u32string> letters_of(std::string_view text);
[[nodiscard]] std::string text_of(const std::u32string& letters);

// In Unicode's composed form, NFC, so that a letter and its accent are one character where they can
// be. Bytes that aren't UTF-8 become U+FFFD.
[[nodiscard]] std::u32string composed(std::string_view text);
// What a reader takes for single letters: each is a character and the marks on it.
[[nodiscard]] std::vector<std::u32string> graphemes_of(const std::u32string& text);
// Splits text wherever Unicode's rules let a line end. A piece keeps the spaces that follow it.
[[nodiscard]] std::vector<std::u32string> split_at_line_breaks(const std::u32string& text);

[[nodiscard]] bool is_space(char32_t character); // of any width, or a control character
[[nodiscard]] bool
is_invisible(char32_t character); // it only joins, turns or varies its neighbours
[[nodiscard]] bool is_right_to_left(char32_t character);
[[nodiscard]] bool needs_shaping(char32_t character); // as in Hindi, Tamil or Khmer

} // namespace platform
