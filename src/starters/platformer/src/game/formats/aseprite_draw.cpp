// Plays a sheet's tags.
#include "game/formats/aseprite.hpp"

namespace aseprite {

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
