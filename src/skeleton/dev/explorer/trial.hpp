// Plays a run in a child process, and tells what came of it.
#pragma once

#include "explorer/fault.hpp"
#include "explorer/playback.hpp"

namespace explorer {

using Moves = std::function<void(Playback&)>;

struct Trial {
    Run run;
    Moves then;
    Step looks_at_last = 0;       // so many steps at the run's end all get a look, and not just two
    bool repeats = false;         // it is played again on a new instance, and compared
    bool lets_clock_tick = false; // a second passes before that
    bool paints = true;           // some of its steps
    Step compares_every = 1;      // so many steps of a repeat
    double patience = 4; // the seconds of processor time after which a step is an endless loop
};

struct Outcome {
    Run run; // with the further moves
    std::vector<Note> notes;
    std::vector<Fault> faults;
    std::string screen; // the last
    std::int64_t work = 0;
};

[[nodiscard]] Outcome attempt(Game& game, const Trial& trial);
// Plays the run once, and from its end each of `branches`, and then the trial's own further moves.
[[nodiscard]] std::vector<Outcome> attempt(Game& game, const Trial& trial,
                                           const std::vector<Moves>& branches);
// In this process, so it is only for a run that a child has survived.
void replay(Game& game, const Run& run, const Moves& then);

} // namespace explorer
