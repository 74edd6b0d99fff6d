// All that a screen can reach. There are no globals.
#pragma once

#include "engine/screen/context.hpp"
#include "game/daily/daily_scores.hpp"
#include "game/records.hpp"
#include "game/settings.hpp"

namespace game {

struct Content;

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Record<ScoreTable> scores{saves, "scores"};
    engine::Record<SavedRuns> saved_runs{saves, "run"};
    engine::Record<PlayerRecord> player{saves, "player"};
    engine::Record<DailyScores> daily{saves, "daily"};

    // The saved run that a new game would give up. One that another tab saves is left to that tab.
    std::optional<Run> own_run = saved_runs->latest();

    // The link that the game was started with, until the title has opened it.
    std::string challenge = flags.contains("challenge") ? flags.at("challenge") : "";
};

} // namespace game
