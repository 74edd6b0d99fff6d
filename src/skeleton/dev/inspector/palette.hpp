// The inspector's own colours and size of text, which stay legible whatever the game's look.
#pragma once

#include "platform/geometry.hpp"

namespace inspector {
inline constexpr float text_size = 11; // nothing is drawn smaller
} // namespace inspector

namespace inspector::color {

using platform::Color;

inline constexpr Color ink{0x14, 0x12, 0x2b}, night{0x22, 0x1f, 0x45}, dusk{0x3b, 0x36, 0x70};
inline constexpr Color mist{0x9a, 0x97, 0xc9}, paper{0xff, 0xf4, 0xe0}, gold{0xff, 0xc5, 0x3d};
inline constexpr Color coral{0xff, 0x5d, 0x5d}, mint{0x4f, 0xe3, 0xc1}, sky{0x5a, 0xb8, 0xff};

} // namespace inspector::color
