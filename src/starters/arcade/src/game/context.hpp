// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/records.hpp"
#include "game/settings.hpp"

namespace game {

struct Content;

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Record<ScoreTable> scores{saves, "scores"};
    engine::Record<SavedRuns> saved_runs{saves, "run"};
    engine::Record<PlayerRecord> player{saves, "player"};

    // The saved run that a new game would give up. One that another tab saves is left to that tab.
    std::optional<Run> own_run = saved_runs->latest();
};

} // namespace game
