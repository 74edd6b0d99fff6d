// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/settings.hpp"

namespace game {

// These are only declared, so that an edit to one rebuilds only the screens that use it.
struct Content;
struct Progress;

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Record<Progress> progress{saves, "progress"};
};

} // namespace game
