// Text files and their limits.
#pragma once

#include "platform/utf8.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace engine {

inline constexpr std::size_t max_data_bytes = std::size_t{256} << 10U;
inline constexpr std::size_t max_data_file_bytes = std::size_t{16} << 20U; // one that isn't TOML
inline constexpr std::size_t max_line_bytes = 4096;

// The kind of a warning that a data file names a picture which is missing, or doesn't fit it. Such
// a game won't start, but one that is running goes on.
inline constexpr const char* no_picture = "no-picture";

// A file's text, and the name that messages call it by.
struct Source {
    std::string name;
    std::string text;

    bool operator==(const Source&) const = default;
};

using Files = std::map<std::string, Source>; // by name, as in "settings"

[[nodiscard]] Source read_source(const std::filesystem::path& path,
                                 std::size_t max_bytes = max_data_bytes);

// Reads the flow, a chart or a data file, within the limit for its kind. The text is never empty,
// since in a script that means no file.
[[nodiscard]] Source read_content_file(const std::filesystem::path& path);

// Walks a source's lines, without their endings or a byte-order mark.
class Lines {
public:
    explicit Lines(const Source& source, std::size_t max_bytes = max_line_bytes);

    // Throws at a line that is too long, or isn't text.
    std::optional<std::string_view> next();
    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail_as_too_long() const;
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool ended_in_mid_line() const { return mid_line_; }

private:
    const Source& source_;
    std::string_view rest_;
    std::size_t max_bytes_;
    int number_ = 0;
    bool mid_line_ = false;
};

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string in_hex(std::uint64_t hash); // 16 digits

using platform::letters_of;
using platform::text_of;

} // namespace engine
