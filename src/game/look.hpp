// The game's colours, and which of them does what in the menus.
#pragma once

#include "platform/look.hpp"

namespace game {

namespace color {
using platform::Color;
inline constexpr Color ink{0x14, 0x12, 0x2b}, night{0x22, 0x1f, 0x45}, dusk{0x3b, 0x36, 0x70};
inline constexpr Color mist{0x9a, 0x97, 0xc9}, paper{0xff, 0xf4, 0xe0}, gold{0xff, 0xc5, 0x3d};
inline constexpr Color coral{0xff, 0x5d, 0x5d}, mint{0x4f, 0xe3, 0xc1}, sky{0x5a, 0xb8, 0xff};
} // namespace color

inline platform::Look look() {
    return {.base = color::ink,
            .panel = color::night,
            .raised = color::dusk,
            .faint = color::mist,
            .text = color::paper,
            .accent = color::gold,
            .bad = color::coral,
            .good = color::mint,
            .shadow = {14, 12, 32},
            .font = "font/Play-Bold.ttf",
            .backdrop = "ui/backdrop",
            .floor = 124};
}

} // namespace game
