#include "game/formats/aseprite.hpp"

#include "platform/files.hpp"

#include <nlohmann/json.hpp>

namespace aseprite {
namespace {

using Json = nlohmann::ordered_json; // in a hash, only their order numbers the frames

// Drops the "[json.exception...] " before the cause.
std::string cause_of(const Json::exception& fault) {
    const std::string text = fault.what();
    return text.substr(text.find(' ') + 1);
}

Frame read_frame(const Json& entry) {
    const auto point = [&](const char* key, const char* x, const char* y) {
        return Point{entry.at(key).at(x).get<float>(), entry.at(key).at(y).get<float>()};
    };
    if (entry.value("rotated", false))
        throw std::invalid_argument{"it is rotated; pack the sheet without rotation"};
    const Point corner = point("frame", "x", "y"), size = point("frame", "w", "h");
    return {{corner.x, corner.y, size.x, size.y},
            point("spriteSourceSize", "x", "y"),
            point("sourceSize", "w", "h"),
            static_cast<int>(std::clamp(entry.at("duration").get<double>(), 1.0, 65'535.0))};
}

Tag read_tag(const Json& entry, int frames) {
    const std::string direction = entry.value("direction", "forward");
    const Tag tag{entry.at("from").get<int>(), entry.at("to").get<int>(),
                  direction.ends_with("reverse"), direction.starts_with("pingpong"),
                  std::clamp(std::stoi(entry.value("repeat", "0")), 0, 65'535)};
    if (tag.first < 0 || tag.last < tag.first || tag.last >= frames)
        throw std::invalid_argument{
            "it has frames that the sheet lacks; export all frames, with Ignore Empty off"};
    return tag;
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
    const auto& [path, source] = *files.begin();
    std::string place = "the sheet";
    try {
        const Json json = Json::parse(source.text);
        const auto image = platform::to_path(json.at("meta").at("image").get<std::string>()).stem();
        Sheet sheet{platform::to_text(platform::to_path(path)
                                          .replace_filename(image)
                                          .lexically_relative("art")
                                          .generic_u8string())};
        for (const Json& entry : json.at("frames")) {
            place = "frame " + std::to_string(sheet.frames.size());
            sheet.frames.push_back(read_frame(entry));
        }
        for (const Json& entry : json.at("meta").value("frameTags", Json::array())) {
            place = "the tag " + entry.value("name", Json{}).dump();
            sheet.tags[entry.at("name").get<std::string>()] =
                read_tag(entry, static_cast<int>(sheet.frames.size()));
        }
        if (sheet.tags.empty())
            warnings.push_back({source.name, 0, fsm::Level::warning, "",
                                "it has no tags; when you export it, tick Tags under Output"});
        check_picture(platform::to_path(source.name).replace_filename(image), sheet, warnings);
        return sheet;
    } catch (const Json::parse_error& fault) {
        const std::string_view before = std::string_view{source.text}.substr(0, fault.byte - 1);
        throw platform::Failure{
            source.name, cause_of(fault),
            1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'))};
    } catch (const Json::exception& fault) {
        throw platform::Failure{source.name,
                                place + " isn't as Aseprite exports it: " + cause_of(fault)};
    } catch (const std::logic_error& fault) {
        throw platform::Failure{source.name, place + " can't be played: " + fault.what()};
    }
}

// A tag that turns back shows each end once: 0 1 2 1 0 1 2.
std::size_t Sheet::frame_at(const Tag& tag, int milliseconds) const {
    const std::int64_t count = tag.last - tag.first + 1;
    const bool turns = tag.turns_back && count > 1;
    const std::int64_t cycle = turns ? 2 * count - 2 : count;
    const auto frame_of = [&](std::int64_t step) {
        const std::int64_t along = step % cycle < count ? step % cycle : cycle - step % cycle;
        return static_cast<std::size_t>(tag.starts_backward ? tag.last - along : tag.first + along);
    };
    std::int64_t length = 0;
    for (std::int64_t step = 0; step < cycle; ++step) length += frames[frame_of(step)].milliseconds;

    std::int64_t step = milliseconds / length * cycle;
    for (std::int64_t left = milliseconds % length;
         (left -= frames[frame_of(step)].milliseconds) >= 0;)
        ++step;
    const std::int64_t last_step = turns ? tag.passes * (count - 1) : tag.passes * count - 1;
    return frame_of(tag.passes > 0 ? std::min(step, last_step) : step);
}

void Sheet::draw(engine::Canvas& canvas, const std::string& tag, int milliseconds, Point feet,
                 platform::PictureStyle style) const {
    const auto found = tags.find(tag);
    if (found == tags.end())
        return canvas.text("no tag " + tag, feet - Point{0, 8},
                           {engine::ui_size(20), canvas.look().bad});
    const Frame& frame = frames[frame_at(found->second, milliseconds)];
    const float left = style.flip ? frame.size.x - frame.offset.x - frame.part.w : frame.offset.x;
    style.part = frame.part;
    style.pixelated = true;
    canvas.picture(picture,
                   {feet.x - frame.size.x / 2 + left, feet.y - frame.size.y + frame.offset.y,
                    frame.part.w, frame.part.h},
                   style);
}

} // namespace aseprite
