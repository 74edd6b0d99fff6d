// The colours and font of every widget. A screen finds them in `canvas.look()`.
#pragma once

#include "platform/look.hpp"

#include <array>

namespace game {

inline platform::Look look() {
    return {.base = {0x1d, 0x17, 0x33},
            .panel = {0x2b, 0x22, 0x4a},
            .raised = {0x54, 0x41, 0x80},
            .faint = {0xb9, 0xa9, 0xdc},
            .text = {0xfb, 0xf3, 0xe4},
            .accent = {0xff, 0xd1, 0x6b},
            .shadow = {0x1d, 0x17, 0x33},
            .font = "font/Play-Bold.ttf",
            .backdrop = ""}; // or a picture's name under assets/art
}

// When two play, each hero is tinted.
inline constexpr std::array<platform::Color, 2> player_colors{
    {{0xff, 0xd9, 0xa8}, {0xa8, 0xe4, 0xff}}};

} // namespace game
