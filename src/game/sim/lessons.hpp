// Teaching by doing. A lesson's enemies come first. Then it asks for one move, and waits until that
// is made or the player has stopped trying. No life is lost meanwhile.
//
// Each is skipped after three minutes at most. The pause lesson lasts three seconds whatever the
// player does, because pausing must not change a run. A pass gives 100 points, and the dummies give
// none.
#pragma once

#include "game/sim/world.hpp"

namespace game {

inline constexpr int lesson_ticks = 600; // with no press, before it is skipped

void begin_lesson(World& world, std::size_t lesson);
void judge_lesson(World& world); // at the end of a tick

// The one whose move is being waited for, if there is one.
[[nodiscard]] const Lesson* lesson_asked(const World& world);

} // namespace game
