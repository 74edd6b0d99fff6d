#include "engine/data/text.hpp"

#include "platform/files.hpp"

#include <iomanip>
#include <sstream>

namespace engine {

Source read_source(const std::filesystem::path& path, std::size_t max_bytes) {
    return {platform::to_text(path), platform::read_file(path, max_bytes)};
}

Source read_content_file(const std::filesystem::path& path) {
    Source source =
        read_source(path, path.extension() == ".toml" ? max_data_bytes : max_data_file_bytes);
    if (source.text.empty()) source.text = "\n";
    return source;
}

Lines::Lines(const Source& source, std::size_t max_bytes)
    : source_{source}, rest_{source.text}, max_bytes_{max_bytes} {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
}

std::optional<std::string_view> Lines::next() {
    constexpr auto nowhere = std::string_view::npos;
    if (rest_.empty()) return std::nullopt;
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    mid_line_ = line.size() == rest_.size();
    rest_.remove_prefix(line.size() + (mid_line_ ? 0 : 1));
    ++number_;

    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.find('\0') != nowhere) fail("there is a NUL byte; save it as UTF-8 text, not UTF-16");
    if (line.find('\r') != nowhere)
        fail("there is a lone carriage return; end lines in LF or CRLF");
    if (line.size() > max_bytes_) fail_as_too_long();
    return line;
}

void Lines::fail_as_too_long() const {
    fail("the line is longer than the limit of 4096 bytes");
}

void Lines::fail(const std::string& cause) const {
    throw platform::Failure{source_.name, cause, number_};
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string in_hex(std::uint64_t hash) {
    std::ostringstream out;
    out << std::hex << std::setfill('0') << std::setw(16) << hash;
    return out.str();
}

} // namespace engine
