// What begins, interrupts and ends a run.
#pragma once

#include "game/records.hpp"
#include "platform/geometry.hpp"

namespace screens {

struct NewGame {
    game::Difficulty difficulty;
    std::uint64_t seed;
};

struct Retry {
    game::Difficulty difficulty;
    std::uint64_t seed;
};

struct Endless {
    game::Difficulty difficulty;
    std::uint64_t seed;
};

struct Lessons {
    game::Difficulty difficulty;
    std::uint64_t seed;
};

struct Continue {
    game::Run run;
};

struct Pause {
    platform::Rect keep_clear;          // where the player is, so that the menu doesn't cover it
    std::optional<game::Run> saved_run; // the run so far, if it has been saved
};

struct GiveUp {};

struct GameOver {
    game::Run run;
    bool won;
    std::uint64_t hash;
    std::optional<game::Standing> standing;
};

struct Done {};

} // namespace screens
