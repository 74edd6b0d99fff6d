// Today's best score and the streak, in a corner of the main menu.
#pragma once

#include "engine/ui/drawing.hpp"

namespace game {

struct Context;

void draw_daily_card(engine::Canvas& canvas, const Context& context);
[[nodiscard]] engine::Text streak_text(int days);

} // namespace game
