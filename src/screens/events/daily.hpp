// What begins and ends a daily run, or a race against a challenge.
#pragma once

#include "game/daily/challenge.hpp"
#include "game/records.hpp"

namespace screens {

struct DailyRun {
    game::Daily daily;
};

struct DailyOver {
    game::Daily daily;
    game::Run run;
    bool won;
    std::uint64_t hash;
    game::Challenge challenge; // what the challenge link is made from
};

struct OpenChallenge {
    std::string link; // empty if the player has yet to paste one
};

} // namespace screens
