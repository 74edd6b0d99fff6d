#include "game/view/results.hpp"

#include "engine/ui/widgets.hpp"
#include "fsm/random.hpp"
#include "game/look.hpp"

#include <array>
#include <cmath>

namespace game {
namespace {

using engine::Canvas;
using engine::middle;
using engine::Point;
using engine::Rect;
using engine::Text;
using engine::with_commas;

void draw_confetti(Canvas& canvas, float time) {
    constexpr std::array tints{color::gold, color::mint, color::coral, color::sky, color::paper};
    fsm::Random random{7};
    const auto any = [&](int low, int high) {
        return static_cast<float>(random.between(low, high));
    };
    for (std::size_t piece = 0; piece < 140; ++piece) {
        const float x = any(0, 960), head_start = any(-500, 60), speed = any(15, 34) / 10;
        const float turn = time / any(7, 16) + any(0, 6);
        const float y = std::fmod(head_start + speed * time, 580.0F) - 20;
        canvas.fill(
            Rect::around({x + 14 * std::sin(turn / 2), y}, 8, 2 + 9 * std::abs(std::cos(turn))),
            tints.at(piece % tints.size()));
    }
}

// Each comes in after the one before.
void draw_figures(Canvas& canvas, const Results& results, float time) {
    const Run& run = results.run;
    std::vector<std::array<Text, 2>> figures{
        {as_time(run.ticks), "time"},
        {with_commas(run.beaten), Text::counted("enemy beaten", "enemies beaten", run.beaten)}};
    if (run.best_chain > 0) figures.push_back({"×" + std::to_string(run.best_chain), "best chain"});
    if (results.won && run.lives > 0)
        figures.push_back(
            {std::to_string(run.lives), Text::counted("life left", "lives left", run.lives)});
    float x = middle - 72 * static_cast<float>(figures.size() - 1);
    for (const auto& figure : figures) {
        const float shown = engine::eased(time -= 14, 14);
        canvas.text(figure[0], {x, 230 - 10 * shown},
                    {.size = 28, .color = color::paper.faded(shown), .max_width = 122});
        canvas.text(figure[1], {x, 247},
                    {.size = 16, .color = color::mist.faded(shown), .max_width = 138});
        x += 144;
    }
}

// A line of text with room for a small picture before it. Returns that picture's centre.
Point draw_captioned(Canvas& canvas, const Text& text, Point centre, float size, float room,
                     engine::Color tint) {
    const float width = std::min(canvas.text_width(canvas.translated(text), size), room);
    canvas.text(text, centre + Point{size, 0}, {.size = size, .color = tint, .max_width = room});
    return centre - Point{width / 2 + 4, 0};
}

void draw_verdict(Canvas& canvas, const Results& results) {
    float x = middle - 90 * static_cast<float>(results.run.medals.size()) + 90;
    for (const Medal medal : results.run.medals) {
        const Text label = medal_choices().at(static_cast<std::size_t>(medal)).label;
        draw_medal(
            canvas, medal,
            draw_captioned(canvas, label, {std::exchange(x, x + 180), 283}, 16, 140, color::paper));
    }
    const Point at{middle, results.run.medals.empty() ? 300.0F : 320.0F};
    if (!results.has_trophy)
        return canvas.text(results.verdict, at,
                           {.size = 22, .color = color::paper, .max_width = 540});
    canvas.picture(
        "ui/trophy",
        Rect::around(draw_captioned(canvas, results.verdict, at, 22, 480, color::gold), 36, 36));
}

} // namespace

std::string as_time(int ticks) {
    const int seconds = ticks / platform::ticks_per_second;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

Results results_of(const Outcome& outcome, const ScoreTable& scores) {
    const auto& [run, won, hash, rank] = outcome;
    const int best_score = scores.top(run.difficulty);
    const Text feat = won                ? "Every wave cleared on {difficulty}"
                      : run.won_with > 0 ? "Won, and went on to wave {wave} on {difficulty}"
                                         : "Reached wave {wave} on {difficulty}";
    const Text verdict = rank ? Text{"High score: number {rank}"}.with("rank", *rank)
                         : best_score == 0
                             ? Text{"No high score yet"}
                             : Text{"The best is {score}"}.with("score", with_commas(best_score));
    return {run,     won ? "Victory!" : "Game over",
            won,     feat.with("wave", run.wave).with("difficulty", label_of(run.difficulty)),
            verdict, rank.has_value()};
}

std::vector<engine::Fact> facts_of(const Outcome& outcome) {
    return {{"score", std::to_string(outcome.run.score)},
            {"wave", std::to_string(outcome.run.wave)},
            {"won", outcome.won ? "yes" : "no"},
            {"hash", engine::in_hex(outcome.hash)}};
}

engine::ListBox results_list(platform::Audio& audio) {
    using engine::ListBox;
    return {audio,
            {.centre = {middle, 412}},
            ListBox::Layout{{middle, 412}, 192, ListBox::finger_size, 26, 3}};
}

void draw_medal(Canvas& canvas, Medal medal, Point centre) {
    canvas.picture("ui/medals", Rect::around(centre, 26, 26),
                   {.part = {48 * static_cast<float>(medal), 0, 48, 48}});
}

void draw_results(Canvas& canvas, const Results& results, float time, float count_length) {
    const Run& run = results.run;
    engine::draw_backdrop(canvas);
    if (results.won) draw_confetti(canvas, time);
    canvas.box({middle - 300, 28, 600, 468}, 16, color::night,
               results.won ? color::gold : color::dusk);
    const float width = std::min(canvas.text_width(canvas.translated(results.heading), 40), 440.0F);
    canvas.text(results.heading, {middle, 70},
                {.size = 40,
                 .color = results.won ? color::gold : color::coral,
                 .shadow = true,
                 .max_width = 440});
    for (const float side : {-1.0F, 1.0F}) {
        if (!results.won) break;
        const float hop = 6 * std::abs(std::sin(time / 12));
        canvas.picture("ui/trophy",
                       Rect::around({middle + (width / 2 + 44) * side, 72 - hop}, 56, 56));
    }
    const double share = engine::eased(time + 1, count_length);
    canvas.text(with_commas(static_cast<int>(run.score * share)), {middle, 128},
                {.size = 68, .color = color::paper, .shadow = true, .max_width = 480});
    canvas.text(results.feat, {middle, 178}, {.color = color::mist, .max_width = 560});
    draw_figures(canvas, results, time);
    if (share == 1) draw_verdict(canvas, results);
}

} // namespace game
