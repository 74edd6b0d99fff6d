// Reads one line of a script, a word at a time. Each function throws Failure at a bad word.
#pragma once

#include "engine/data/input.hpp"

#include <charconv>
#include <utility>

namespace engine {

class ScriptWords {
public:
    ScriptWords(std::string_view line, const Lines& lines) : rest_{trimmed(line)}, lines_{lines} {}

    std::string word();
    std::string one_of(std::initializer_list<std::string_view> choices); // in any letter case
    std::string rest(const std::string& complaint); // which is for a line that has no more
    Date date();
    RawInput input(const std::string& first_word); // of a device

    // In these, %XX stands for any byte.
    void add_data(std::string& bytes, std::size_t limit);
    void add_list(std::vector<std::string>& words);
    [[nodiscard]] std::string unescaped(std::string_view text) const;

    template <class Number>
    Number number(const std::string& what, Number low, Number high) {
        const std::string written = word();
        const char* const end = written.data() + written.size();
        Number value{};
        const auto result = std::from_chars(written.data(), end, value);
        if (result.ec == std::errc{} && result.ptr == end && value >= low && value <= high)
            return value;
        lines_.fail("found '" + written + "' where " + what + " belongs, from " +
                    std::to_string(low) + " to " + std::to_string(high));
    }

    std::string_view take_all() { return std::exchange(rest_, {}); }
    void expect_end() const; // or a comment

private:
    RawInput mouse(const std::string& verb);
    RawInput touch(const std::string& verb);
    RawInput pad(const std::string& verb);
    platform::PointerMove position();
    platform::PadNumber pad_number();
    platform::ButtonChange button(platform::Device device, const std::string& verb);

    std::string_view rest_;
    const Lines& lines_;
};

} // namespace engine
