#include "game/view/ending_art.hpp"

#include "engine/ui/widgets.hpp"
#include "game/view/pixels.hpp"

#include <array>
#include <cmath>

namespace game {
namespace {

struct Machine {
    const char *awake, *stopped;
    float x, width, height;
};

constexpr std::array<Machine, 4> machines{{{"sentry/patrol", "sentry/dead", 170, 108, 108},
                                           {"gunner/idle", "gunner/dead", 320, 108, 108},
                                           {"grenadier/patrol", "grenadier/dead", 470, 108, 108},
                                           {"boss/stunned", "boss/dead", 700, 240, 200}}};
constexpr float roof = 488;
constexpr int bound_ticks = 64,
              hops = static_cast<int>(machines.size()) + 1; // the last is to the ground

// Where her feet are after so many hops.
Point perch(int number) {
    if (number == 0) return {-60, roof};
    if (number >= hops) return {880, roof};
    const Machine& machine = machines.at(static_cast<std::size_t>(number - 1));
    return {machine.x, roof - machine.height * 0.68F};
}

void draw_heroine(Canvas& canvas, float time) {
    const int done = std::min(static_cast<int>(time) / bound_ticks, hops);
    const float share = done < hops ? time / bound_ticks - static_cast<float>(done) : 0;
    const Point feet =
        perch(done) + (perch(done + 1) - perch(done)) * share - Point{0, 440 * share * (1 - share)};
    const char* pose = done == hops   ? "heroine/standing"
                       : share < 0.6F ? "heroine/bouncing"
                                      : "heroine/diving";
    canvas.picture(pose, standing_on(feet, 108, 108), {.flip = done == hops});
}

// `since` is the time since she landed on it.
void draw_machine(Canvas& canvas, const Machine& machine, float since) {
    const float squash = since < 0 ? 0 : 0.25F * (1 - engine::eased(since, 14));
    const Rect rect = standing_on({machine.x, roof}, machine.width, machine.height);
    const platform::PictureStyle style{
        .flip = true, .stretch = {1 + squash, 1 - squash}, .pivot = {0.5F, 1}};
    canvas.picture(since < 0 ? machine.awake : machine.stopped, rect, style);
    for (int cog = -2; cog <= 2 && since >= 0 && since < 50; ++cog) {
        const Point flight{static_cast<float>(cog) * 1.3F * since,
                           since * (since / 7 - 7 + static_cast<float>(cog * cog % 3 + cog % 2))};
        canvas.picture("things/cog", Rect::around(rect.centre() + flight, 22, 22),
                       {.tint = Color{}.faded(2 - since / 25), .degrees = since * 9});
    }
}

} // namespace

void draw_ending(Canvas& canvas, float time) {
    const float landed = bound_ticks * hops;
    engine::draw_backdrop(canvas);
    canvas.fill(engine::whole_screen,
                color::coral.faded(0.16F * engine::ease::in_out(time / landed))); // the dawn
    for (std::size_t index = 0; index < machines.size(); ++index)
        draw_machine(canvas, machines.at(index),
                     time - bound_ticks * static_cast<float>(index + 1));
    draw_heroine(canvas, std::max(time, 0.0F));

    const auto caption = [&](const engine::Text& text, float from, float y, float size,
                             Color tint) {
        canvas.text(text, {engine::middle, y},
                    {.size = size,
                     .color = tint.faded(engine::eased(time - from, 30)),
                     .shadow = true,
                     .max_width = 880});
    };
    caption("The Foreman's spring has run down.", 10, 44, 28, color::paper);
    caption("For the first time in years, the city sleeps late.", landed - 2 * bound_ticks, 84, 28,
            color::paper);
    caption("The End", landed + 20, 190, 72, color::gold);
}

void play_ending_sounds(platform::Audio& audio, engine::Ticks tick) {
    if (tick % bound_ticks != 0 || tick / bound_ticks > hops) return;
    audio.play(tick / bound_ticks == hops ? "ui/record" : "game/wreck");
}

} // namespace game
