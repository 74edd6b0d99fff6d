// Reads a sheet's JSON.
#include "game/formats/aseprite.hpp"

#include "fsm/text.hpp"
#include "game/formats/json.hpp"
#include "game/formats/paths.hpp"
#include "platform/files.hpp"

#include <cstdlib>

namespace aseprite {
namespace {

using json::Value;
using Warn = std::function<void(const Value& where, const std::string& cause)>;

[[noreturn]] void fail(const Value& where, const std::string& cause) {
    throw platform::Failure{"", cause, where.line}; // `read` adds the file
}

float number_in(const Value& table, const char* key) {
    const std::string& text = table[key].text;
    char* end = nullptr;
    const float number = std::strtof(text.c_str(), &end);
    if (const bool is_good = !text.empty() && *end == 0 && std::abs(number) <= 1e7F; !is_good)
        fail(table, std::string{"it isn't as Aseprite exports it: '"} + key +
                        "' is missing, or isn't a number");
    return number;
}

int whole_in(const Value& table, const char* key) {
    return static_cast<int>(number_in(table, key));
}

Frame read_frame(const Value& entry) {
    if (entry["rotated"].text == "true")
        fail(entry, "this frame is rotated; pack the sheet without rotation");
    const auto point = [&](const char* key, const char* x, const char* y) {
        if (!entry[key])
            fail(entry, std::string{"it isn't as Aseprite exports it: '"} + key + "' is missing");
        return Point{number_in(entry[key], x), number_in(entry[key], y)};
    };
    const Point corner = point("frame", "x", "y"), size = point("frame", "w", "h");
    // Inner Padding is counted in the first of these sizes alone.
    const Point padding = entry["spriteSourceSize"]["w"]
                              ? (size - point("spriteSourceSize", "w", "h")) * 0.5F
                              : Point{};
    return {{corner.x, corner.y, size.x, size.y},
            point("spriteSourceSize", "x", "y") - padding,
            point("sourceSize", "w", "h"),
            std::clamp(whole_in(entry, "duration"), 1, 65'535)};
}

Tag read_tag(const Value& entry) {
    const std::string& direction = entry["direction"].text;
    const Tag tag{whole_in(entry, "from"), whole_in(entry, "to"), direction.ends_with("reverse"),
                  direction.starts_with("pingpong"),
                  entry["repeat"] ? std::clamp(whole_in(entry, "repeat"), 0, 65'535) : 0};
    if (tag.first < 0 || tag.last < tag.first) fail(entry, "this tag ends before it begins");
    return tag;
}

// The last number in a frame's name, as in "hero 3.aseprite". With Split Tags, a tag's only frame
// has none.
std::optional<int> number_of(const Value& frame) {
    constexpr const char* digits = "0123456789";
    const std::string& name = frame.key.empty() ? frame["filename"].text : frame.key;
    const std::size_t last = name.find_last_of(digits),
                      first = name.find_last_not_of(digits, last) + 1;
    if (last == std::string::npos || last - first > 6) return std::nullopt;
    return std::stoi(name.substr(first, last + 1 - first));
}

// A tag always has the sprite's own frame numbers, but the sheet may have dropped or repeated
// frames. Only their count and their names can tell.
void find_frames(std::vector<Tag>& tags, const Value& file, const Warn& warn) {
    const std::vector<Value>& frames = file["frames"].items;
    std::vector<std::optional<int>> numbers(frames.size());
    std::transform(frames.begin(), frames.end(), numbers.begin(), number_of);
    const auto count = std::ssize(frames);
    const auto counts_up = [&](std::int64_t first, std::int64_t last) {
        const auto skips = [](std::optional<int> one, std::optional<int> next) {
            return !one || next != *one + 1;
        };
        const auto end = numbers.begin() + last + 1;
        return std::adjacent_find(numbers.begin() + first, end, skips) == end;
    };
    const bool is_unnumbered = std::count(numbers.begin(), numbers.end(), std::nullopt) == count;
    std::int64_t tagged = 0, needed = 0;
    for (const Tag& tag : tags) {
        tagged += tag.last - tag.first + 1;
        needed = std::max<std::int64_t>(needed, tag.last + 1);
    }

    if (needed <= count && counts_up(0, count - 1)) {
        if (count > 1 && numbers.front() != 0)
            warn(frames.front(), "its first frame isn't number 0, so each tag may be shifted; turn "
                                 "Ignore Empty off, and leave Item Filename as it was");
        return;
    }
    if (tagged == count) { // Split Tags gives the frames of each tag in turn
        int next = 0;
        for (Tag& tag : tags) {
            tag.last += next - tag.first;
            tag.first = std::exchange(next, tag.last + 1);
        }
        const auto is_whole = [&](const Tag& tag) { return counts_up(tag.first, tag.last); };
        if (is_unnumbered || std::all_of(tags.begin(), tags.end(), is_whole)) return;
    }
    if (is_unnumbered && needed <= count && count < 2 * needed) return; // too few for two layers
    fail(file["frames"], "its frames aren't those that its tags count; export All frames, with "
                         "Split Layers and Ignore Empty off, and leave Item Filename as it was");
}

std::map<std::string, Tag> read_tags(const Value& file, const Warn& warn) {
    const std::vector<Value>& entries = file["meta"]["frameTags"].items;
    if (entries.empty())
        warn(file["meta"], "it has no tags; when you export it, tick Tags under Output");
    std::vector<Tag> tags(entries.size());
    std::transform(entries.begin(), entries.end(), tags.begin(), read_tag);
    if (!tags.empty()) find_frames(tags, file, warn);
    std::map<std::string, Tag> named;
    for (std::size_t at = 0; at < tags.size(); ++at) {
        const std::string& name = entries[at]["name"].text;
        if (!named.emplace(name, tags[at]).second)
            warn(entries[at],
                 "the tag '" + name + "' is repeated, and only the first is played; rename one");
    }
    return named;
}

// The picture is saved apart from its JSON, and a replay may have an older JSON. So the two may
// disagree, and the game must go on.
void check_picture(const std::filesystem::path& path, const Sheet& sheet, fsm::Findings& warnings) {
    try {
        const platform::Picture picture{path};
        for (const Frame& frame : sheet.frames) picture.require_inside(frame.part);
    } catch (const platform::Failure& failure) {
        warnings.push_back({failure.finding.file, 0, fsm::Level::warning, engine::no_picture,
                            failure.finding.message});
    }
}

} // namespace

Sheet read(const engine::Files& files, fsm::Findings& warnings) {
    const std::string& path = files.begin()->first;
    const engine::Source& source = files.begin()->second;
    try {
        const Value file = json::parse(source);
        if (file["frames"].items.empty())
            fail(file, "it has no frames; export it from Aseprite, with JSON Data ticked");
        // That may be a whole path on another system.
        const std::string written = file["meta"]["image"] ? file["meta"]["image"].text : path;
        const auto whole = platform::to_path(written.substr(written.find_last_of("/\\") + 1));
        if (file["meta"]["image"] &&
            fsm::lower_case(platform::to_text(whole.extension())) != ".png")
            fail(file["meta"]["image"],
                 "its image, " + platform::to_text(whole) + ", isn't a PNG; export it as one");
        const auto folder = platform::to_path(source.name).parent_path();
        const auto image = paths::as_on_disk(folder, whole).stem();
        Sheet sheet{platform::to_text(platform::to_path(path)
                                          .replace_filename(image)
                                          .lexically_relative("art")
                                          .generic_u8string())};
        for (const Value& entry : file["frames"].items) sheet.frames.push_back(read_frame(entry));
        sheet.tags = read_tags(file, [&](const Value& where, const std::string& cause) {
            warnings.push_back({source.name, where.line, fsm::Level::warning, "", cause});
        });
        check_picture(folder / image, sheet, warnings);
        return sheet;
    } catch (const platform::Failure& failure) {
        throw platform::Failure{source.name, failure.finding.message, failure.finding.line};
    }
}

} // namespace aseprite
