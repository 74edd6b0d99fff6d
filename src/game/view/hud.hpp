// What is written over the world: score, lives, wave, the chain and banners.
#pragma once

#include "game/view/effects.hpp"

namespace game {

inline constexpr Rect pause_button{576, 8, 36, 36}; // for the mouse

// With a best score of 0, it shows none.
void draw_hud(Canvas& canvas, const World& world, const Effects& effects, int best_score);
void draw_rival_score(Canvas& canvas, const std::string& name, int score); // in place of the best
void draw_daily_limits(Canvas& canvas, int ticks_left, bool counts);

} // namespace game
