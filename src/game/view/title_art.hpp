// The game's face: what the title and the main menu show of it.
#pragma once

#include "engine/ui/list_box.hpp"

namespace game {

// Both go over the backdrop. `time` is in ticks.
void draw_title(engine::Canvas& canvas, float time);
void draw_logo(engine::Canvas& canvas, engine::Point centre, float width = 380);
void rehearse_title(engine::Canvas& canvas);

// An empty list in the menu's place: the middle, or one side if it would hide the player there.
[[nodiscard]] engine::ListBox menu_list(platform::Audio& audio, engine::Rect player);

} // namespace game
