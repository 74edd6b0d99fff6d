// The ending: she bounces over the machines, and each winds down behind her.
#pragma once

#include "engine/ui/drawing.hpp"
#include "platform/audio.hpp"

namespace game {

inline constexpr engine::Ticks ending_length = engine::seconds(9);

void draw_ending(engine::Canvas& canvas, float time); // in ticks
void play_ending_sounds(platform::Audio& audio, engine::Ticks tick);

} // namespace game
