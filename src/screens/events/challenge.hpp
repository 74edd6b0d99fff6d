// Sending a daily run to a friend, and opening one that was sent.
#pragma once

#include "game/daily/challenge.hpp"
#include "game/run.hpp"

namespace screens {

struct DailyOver : game::Outcome {
    game::Challenge challenge; // what the link is made from
};

struct Practise : game::Run {}; // the race that is to follow

struct OpenChallenge {
    std::string link; // empty if the player has yet to paste one
};

} // namespace screens
