#include "game/view/daily_card.hpp"

#include "engine/ui/widgets.hpp"
#include "game/context.hpp"
#include "game/daily/daily_scores.hpp"
#include "game/look.hpp"

namespace game {

using engine::Text;

Text streak_text(int days) {
    return Text::counted("{count} day in a row", "{count} days in a row", days);
}

void draw_daily_card(engine::Canvas& canvas, const Context& context) {
    const DailyScores& scores = *context.daily;
    const engine::Date today = context.today;
    const int streak = scores.streak(today);
    if (streak == 0) return; // nor is there a score today
    const engine::Rect card{704, 16, 240, 96};
    const auto line = [&](const Text& text, float y, engine::Color tint) {
        canvas.text(text, {card.centre().x, card.y + y}, {.color = tint, .max_width = card.w - 20});
    };
    engine::draw_panel(canvas, card);
    line("Daily run", 21, color::gold);
    line(scores.has(today)
             ? Text{"Today's best: {score}"}.with("score", engine::with_commas(scores.best(today)))
             : Text{"Not played today"},
         48, color::paper);
    line(streak_text(streak), 74, color::mint);
}

} // namespace game
