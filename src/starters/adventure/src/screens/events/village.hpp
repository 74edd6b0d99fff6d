// What the hero does besides walking.
#pragma once

#include "game/content.hpp"

namespace screens {

struct Talk {
    game::Speech speech;
};

struct OpenInventory {};

} // namespace screens
