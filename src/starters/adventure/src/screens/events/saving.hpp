// Choosing a slot to save in or to load.
#pragma once

#include "game/hero.hpp"

namespace screens {

struct OpenSlots {
    bool to_save;
};

struct Load {
    game::Hero hero;
};

} // namespace screens
