// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/settings.hpp"

namespace game {

// Types are only declared here, so that an edit to one rebuilds only the screens that use it.
struct Content;

struct Context : engine::ContextOf<Action, Settings, Content> {
    // Saved records go here, and so does the live data that screens share.
};

} // namespace game
