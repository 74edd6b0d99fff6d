// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/settings.hpp"

namespace game {

// These are only declared, so that an edit to one rebuilds only the screens that use it.
struct Content;
struct Hero;

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::SharedData<Hero> hero{}; // the shop and the bag change it, and the game shows it
    engine::Slots<Hero> slots{saves, "slot", 3};
};

} // namespace game
