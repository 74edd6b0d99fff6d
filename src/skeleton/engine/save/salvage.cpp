#include "engine/save/salvage.hpp"

#include "engine/data/toml.hpp"
#include "platform/files.hpp"

#include <climits>

namespace engine {
namespace {

constexpr int most_dropped = 8, no_fault = INT_MAX;

int faulty_line(const std::string& text) {
    try {
        static_cast<void>(parse_toml({"", text}));
        return no_fault;
    } catch (const platform::Failure& failure) {
        return failure.finding.line;
    }
}

std::string with_blank_line(std::string text, int line) {
    std::size_t start = 0;
    for (; line > 1 && text.find('\n', start) != std::string::npos; --line)
        start = text.find('\n', start) + 1;
    return text.erase(start, text.find('\n', start) - start);
}

} // namespace

std::optional<std::string> sound_lines_of(const std::filesystem::path& file) {
    try {
        std::string text = read_source(file).text;
        // The parser may notice a cut line only a little later, as it does with an open bracket.
        for (int dropped = 0, line = faulty_line(text); dropped < most_dropped && line != no_fault;
             ++dropped) {
            std::string best = with_blank_line(text, line);
            for (int earlier = std::max(line - 3, 1); earlier < line; ++earlier) {
                std::string other = with_blank_line(text, earlier);
                if (faulty_line(other) > std::max(faulty_line(best), line + 3))
                    best = std::move(other);
            }
            line = faulty_line(text = std::move(best));
        }
        const Value root = parse_toml({"", text});
        if (root.items.size() > (root.find("format") != nullptr ? 1U : 0U)) return text;
        return std::nullopt;
    } catch (const platform::Failure&) {
        return std::nullopt;
    }
}

} // namespace engine
