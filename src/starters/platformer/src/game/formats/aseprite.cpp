// Reads a sheet's JSON.
#include "game/formats/aseprite.hpp"

#include "game/formats/json.hpp"
#include "platform/files.hpp"

#include <cstdlib>

namespace aseprite {
namespace {

using json::Value;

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

// The numbers that the frames' names end in, as in "hero 3.aseprite". None if one has no number.
std::vector<int> numbers_of(const Value& frames) {
    std::vector<int> numbers;
    for (const Value& frame : frames.items) {
        std::string name = frame.key.empty() ? frame["filename"].text : frame.key;
        if (!name.empty() && (name.back() < '0' || name.back() > '9'))
            name = name.substr(0, name.rfind('.'));
        const std::string digits = name.substr(name.find_last_not_of("0123456789") + 1);
        if (digits.empty() || digits.size() > 6) return {};
        numbers.push_back(std::stoi(digits));
    }
    return numbers;
}

// A tag always has the sprite's own frame numbers, but the sheet may have dropped or repeated
// frames. Only their count and their names can tell.
void find_frames(std::vector<Tag>& tags, const Value& file) {
    const std::vector<int> numbers = numbers_of(file["frames"]);
    const auto count = std::ssize(file["frames"].items);
    const auto counts_up = [&](std::int64_t first, std::int64_t last) {
        return numbers.empty() ||
               std::adjacent_find(numbers.begin() + first, numbers.begin() + last + 1,
                                  [](int one, int next) { return next != one + 1; }) ==
                   numbers.begin() + last + 1;
    };
    std::int64_t tagged = 0, needed = 0;
    for (const Tag& tag : tags)
        tagged += tag.last - tag.first + 1, needed = std::max<std::int64_t>(needed, tag.last + 1);
    if (tags.empty()) return;

    const bool may_be_layers =
        numbers.empty() && file["meta"]["layers"].items.size() > 1 && count >= 2 * needed;
    if (needed <= count && counts_up(0, count - 1) && !may_be_layers) return;
    if (tagged == count) { // Split Tags gives the frames of each tag in turn
        for (int next = 0; Tag & tag : tags) {
            tag.last += next - tag.first, tag.first = next;
            next = tag.last + 1;
        }
        if (std::all_of(tags.begin(), tags.end(),
                        [&](const Tag& tag) { return counts_up(tag.first, tag.last); }))
            return;
    }
    fail(file["frames"], "its frames aren't those that its tags count; export All frames, with "
                         "Split Layers and Ignore Empty off, and leave Item Filename as it was");
}

std::map<std::string, Tag>
read_tags(const Value& file, const std::function<void(const Value&, const std::string&)>& warn) {
    const std::vector<Value>& entries = file["meta"]["frameTags"].items;
    if (entries.empty())
        warn(file["meta"], "it has no tags; when you export it, tick Tags under Output");
    std::vector<Tag> tags(entries.size());
    std::transform(entries.begin(), entries.end(), tags.begin(), read_tag);
    find_frames(tags, file);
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
        const auto image =
            platform::to_path(written.substr(written.find_last_of("/\\") + 1)).stem();
        Sheet sheet{platform::to_text(platform::to_path(path)
                                          .replace_filename(image)
                                          .lexically_relative("art")
                                          .generic_u8string())};
        for (const Value& entry : file["frames"].items) sheet.frames.push_back(read_frame(entry));
        sheet.tags = read_tags(file, [&](const Value& where, const std::string& cause) {
            warnings.push_back({source.name, where.line, fsm::Level::warning, "", cause});
        });
        check_picture(platform::to_path(source.name).replace_filename(image), sheet, warnings);
        return sheet;
    } catch (const platform::Failure& failure) {
        throw platform::Failure{source.name, failure.finding.message, failure.finding.line};
    }
}

} // namespace aseprite
