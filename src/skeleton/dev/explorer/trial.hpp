// Plays a run in a child process, so that a crash or an endless loop ends only that.
#pragma once

#include "explorer/playback.hpp"

namespace explorer {

struct Fault {
    std::string kind, screen, message;
    Step step = 0;
    bool needs_repeat = false; // it shows only when the run is played for a second time

    // The same for all the runs that show one fault.
    [[nodiscard]] std::string key() const;
    [[nodiscard]] bool is_fatal() const {
        return kind == "crash" || kind == "loop" || kind == "exception";
    }
};

struct Trial {
    Run run;
    std::function<void(Playback&)> then; // further moves
    Step looks_at_last = 0;       // so many steps at the run's end are all drawn, and not just two
    bool repeats = false;         // it is played again on a new instance, and compared
    bool lets_clock_tick = false; // a second passes before that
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

} // namespace explorer
