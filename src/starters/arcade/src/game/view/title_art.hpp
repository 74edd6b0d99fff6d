// The game's name, on the title screen and over the menu, and the place of that menu.
#pragma once

#include "engine/ui/list_box.hpp"
#include "game/look.hpp"
#include "platform/system.hpp"

namespace game {

inline void draw_logo(engine::Canvas& canvas, engine::Point centre, float width = 380) {
    canvas.text(platform::program_title(), centre,
                {.size = width / 7, .color = color::gold, .shadow = true, .max_width = width});
}

inline void draw_title(engine::Canvas& canvas, float time) {
    draw_logo(canvas, {engine::middle, 100 + 60 * engine::eased(time, 24)}, 640);
}

// Over a paused game, it keeps to the side that the player isn't on.
inline engine::ListBox menu_list(platform::Audio& audio, engine::Rect player) {
    const float aside = player.w == 0 ? 0.0F : player.x < engine::middle ? 250.0F : -250.0F;
    return {audio,
            {.centre = {engine::middle + aside, 306},
             .width = 340,
             .height = 37,
             .text_size = 22,
             .rows = 9}};
}

} // namespace game
