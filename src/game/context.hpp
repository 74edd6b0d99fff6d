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
class DailyScores;

[[nodiscard]] std::uint64_t latest_of(const engine::Record<SavedRuns>& runs); // its id

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Record<ScoreTable> scores{saves, "scores"};
    engine::Record<SavedRuns> saved_runs{saves, "run"};
    engine::Record<PlayerRecord> player{saves, "player"};
    engine::Record<DailyScores> daily{saves, "daily"};

    // The id of the saved run that a new game would give up: the latest that was played here.
    std::uint64_t own_run = latest_of(saved_runs);

    // The link that the game was started with, until the title has opened it.
    std::string challenge = flags.contains("challenge") ? flags.at("challenge") : "";
};

} // namespace game
