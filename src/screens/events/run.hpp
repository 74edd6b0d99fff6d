// What begins, interrupts and ends a run.
#pragma once

#include "game/run.hpp"
#include "platform/geometry.hpp"

namespace screens {

// Each of these is the run to play. They are apart so that each can have its own row in the flow.
struct NewGame : game::Run {};
struct Continue : game::Run {};
struct Retry : game::Run {};
struct Endless : game::Run {};
struct Lessons : game::Run {};
struct DailyRun : game::Run {};

struct Pause {
    platform::Rect keep_clear;          // where the player is, so that the menu doesn't cover it
    std::optional<game::Run> saved_run; // the run so far, if it can be continued
    bool counts = true;                 // its score will be kept
};

struct GiveUp {};

struct GameOver : game::Outcome {};
struct Victory : game::Outcome {};

struct NewRecord {
    int score;
    std::optional<int> rank; // in the table of high scores
    std::string name;        // to offer
};

struct NameChosen {
    std::string name;
};

struct ShowRecord : game::Run {};

struct Done {};

} // namespace screens
