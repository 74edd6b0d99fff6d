#include "game/view/title_art.hpp"

#include "game/view/pixels.hpp"

#include <cmath>

namespace game {
namespace {

constexpr float ground = 488, beat = 64; // the ticks that one bounce takes

void draw_figure(Canvas& canvas, const std::string& name, Point feet, Point size, bool flip,
                 float squash = 0) {
    canvas.picture(name, standing_on(feet, size.x, size.y),
                   {.flip = flip, .stretch = {1 + squash, 1 - squash}, .pivot = {0.5F, 1}});
}

} // namespace

void draw_logo(Canvas& canvas, Point centre, float width) {
    canvas.picture("ui/logo", Rect::around(centre, width, width * 170 / 640));
}

// She bounces on a sentry for ever, which shows the whole game in one picture.
void draw_title(Canvas& canvas, float time) {
    draw_logo(canvas, {engine::middle, 128 - 60 * (1 - engine::eased(time, 24))}, 640);

    const float phase = std::fmod(time + beat, beat) / beat;
    const bool step = phase < 0.5F, diving = phase > 0.86F;
    const float squash = 0.3F * std::max(0.0F, 1 - phase * 6);
    const float height = diving ? 116 * (1 - phase) / 0.14F : 116 * std::sin(phase / 0.86F * 1.6F);
    draw_figure(canvas, phase < 0.4F ? "sentry/flee" : "sentry/warning", {170, ground}, {108, 108},
                false, squash);
    draw_figure(canvas,
                diving ? "heroine/diving"
                : step ? "heroine/bouncing"
                       : "heroine/falling",
                {170, ground - 72 - height}, {108, 108}, false);
    draw_figure(canvas, step ? "boss/pacing" : "boss/pacing_2", {830, ground}, {240, 200}, true);
    draw_figure(canvas, "boss/aiming", {830, ground}, {240, 200}, true);
    draw_figure(canvas, step ? "grenadier/patrol_2" : "grenadier/patrol", {676, ground}, {90, 90},
                true);
}

void rehearse_title(Canvas& canvas) {
    for (const float phase : {0.0F, 0.45F, 0.6F, 0.9F}) draw_title(canvas, phase * beat);
    draw_logo(canvas, {});
}

engine::ListBox menu_list(platform::Audio& audio, engine::Rect player) {
    using engine::ListBox, engine::middle;
    const float off = player.centre().x - middle;
    const engine::Point centre{middle + (std::abs(off) > 250 ? 0.0F
                                         : off < 0           ? 250.0F
                                                             : -250.0F),
                               306};
    return {audio,
            {.centre = centre, .width = 340, .height = 37, .text_size = 22, .rows = 9},
            ListBox::Layout{.centre = centre,
                            .width = player.w > 0 ? 208.0F : 380.0F,
                            .height = ListBox::finger_size,
                            .text_size = 26,
                            .columns = 2,
                            .rows = 4}};
}

} // namespace game
