#include "game/view/hud.hpp"

#include "engine/ui/widgets.hpp"
#include "game/sim/waves.hpp"
#include "game/view/results.hpp"

namespace game {
namespace {

using engine::Align;
using engine::middle;
using engine::Text;

void draw_status(Canvas& canvas, const World& world, int score, int best) {
    canvas.text(engine::with_commas(score), {20, 28}, {30, color::paper, Align::left, true});
    if (best > 0) {
        canvas.text(score > best ? Text{"A new best!"}
                                 : Text{"Best {score}"}.with("score", engine::with_commas(best)),
                    {20, 56},
                    {17, score > best ? color::gold : color::paper.faded(0.8F), Align::left, true});
    }
    if (world.heroine.chain > 1) {
        canvas.text(Text{"Chain ×{chain}"}.with("chain", world.heroine.chain), {20, 84},
                    {22, color::gold, Align::left, true});
    }
    const Text wave = world.endless ? "Wave {wave}" : "Wave {wave} of {waves}";
    canvas.box(Rect::around({middle, 26}, 184, 28), 14, color::ink.faded(0.7F));
    canvas.text(wave.with("wave", world.wave).with("waves", world.last_wave()), {middle, 26},
                {.size = 18, .color = color::paper, .shadow = true, .max_width = 170});
    for (int life = 0; life < std::max(full_lives, world.lives); ++life) {
        canvas.picture(life < world.lives ? "things/life" : "things/life_lost",
                       {912 - 34 * static_cast<float>(life), 13, 30, 30});
    }
}

void draw_boss_health(Canvas& canvas, const World& world) {
    for (const Enemy& enemy : world.enemies) {
        const Creature& creature = world.creature_of(enemy);
        if (!creature.boss) continue;
        const float width = 320 / static_cast<float>(creature.health);
        for (int part = 0; part < creature.health; ++part) {
            canvas.box({middle - 160 + width * static_cast<float>(part), 44, width - 2, 16}, 5,
                       part < enemy.health ? color::coral : color::night, color::ink);
        }
        return;
    }
}

void draw_banner(Canvas& canvas, const World& world, const Text& heading, const Text& line,
                 Color tint) {
    const float time = engine::smooth(world.phase_ticks, canvas);
    const float shown = engine::eased(time, 16);
    const float left =
        static_cast<float>(world.phase == Phase::intro ? intro_ticks : cleared_ticks) - time;
    const float opacity = world.is_decided() ? shown : std::min(shown, left / 12);
    const float slide = 60 * (1 - shown);
    canvas.fill({0, 126, 960, 104}, color::ink.faded(0.6F * std::min(opacity, 1.0F)));
    canvas.text(heading, {middle - slide, 164},
                {.size = 48, .color = tint.faded(opacity), .shadow = true, .max_width = 800});
    canvas.text(line, {middle + slide, 206},
                {.size = 22, .color = color::paper.faded(opacity), .max_width = 800});
}

} // namespace

void draw_hud(Canvas& canvas, const World& world, const Effects& effects, int best_score) {
    draw_status(canvas, world, effects.shown_score(), best_score);
    draw_boss_health(canvas, world);
    const Text wave = Text{"Wave {wave}"}.with("wave", world.wave);
    const auto bonus = [&] {
        return Text{"Bonus for lives: {score}"}.with("score",
                                                     engine::with_commas(wave_bonus(world)));
    };
    switch (world.phase) {
    case Phase::intro:
        return draw_banner(canvas, world, Text{world.this_wave().name}, wave, color::gold);
    case Phase::cleared:
        return draw_banner(canvas, world, Text{"Wave {wave} cleared"}.with("wave", world.wave),
                           bonus(), color::mint);
    case Phase::won:
        return draw_banner(canvas, world, world.daily ? "Every wave cleared" : "Victory!", bonus(),
                           color::gold);
    case Phase::lost:
        return draw_banner(canvas, world, world.daily ? "The run is over" : "Game over",
                           world.lives > 0 ? "" : "No lives left", color::coral);
    case Phase::lesson:
    case Phase::fight: return;
    }
}

void draw_rival_score(Canvas& canvas, const std::string& name, int score) {
    canvas.text(
        Text{"{name}: {score}"}.with("name", name).with("score", engine::with_commas(score)),
        {20, 58},
        {.size = 20, .color = color::sky, .align = Align::left, .shadow = true, .max_width = 340});
}

void draw_daily_limits(Canvas& canvas, int ticks_left, bool counts) {
    platform::TextStyle style{
        .size = 17, .color = color::paper, .align = Align::right, .shadow = true};
    if (!counts) canvas.text("Not today's run", {800, 28}, style);
    if (ticks_left > engine::seconds(60)) return;
    style.size = 30, style.color = ticks_left > engine::seconds(10) ? color::gold : color::coral;
    style.align = Align::centre;
    canvas.text(as_time(ticks_left + platform::ticks_per_second - 1), {middle, 84}, style);
}

} // namespace game
