// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/settings.hpp"

namespace game {

// These are only declared, so that an edit to one rebuilds only the screens that use it.
struct Content;
class ScoreTable;
class SavedRuns;
struct PlayerRecord;
struct Run;

[[nodiscard]] std::shared_ptr<const Run> latest_of(const engine::Record<SavedRuns>& runs);

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Record<ScoreTable> scores{saves, "scores"};
    engine::Record<SavedRuns> saved_runs{saves, "run"};
    engine::Record<PlayerRecord> player{saves, "player"};

    // The saved run that a new game would give up. One that another tab saves is left to that tab.
    std::shared_ptr<const Run> own_run = latest_of(saved_runs);
};

} // namespace game
