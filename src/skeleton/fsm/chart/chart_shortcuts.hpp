// A cache of what the rules do, filled at load. It knows no rule itself: it holds recordings of
// ChartRun, by what set the call off and by the states that can make a difference to it.
#pragma once

#include "fsm/chart/chart_recorder.hpp"

namespace fsm {

// What can set a call off: an event, a tick while a row needs no event, or one state's timeout.
struct Trigger {
    StateSet heard = 0;   // nothing happens unless one of these is active
    StateSet matters = 0; // the states that a key is made of
    StateSet resumed = 0; // the states whose history may be used, and their ancestors

    // Its recordings' first steps are a hash table, with a gap after the last of them.
    std::uint64_t multiplier = 0;
    std::uint32_t first_slot = 0, shift = 0;

    // Two actors with the same key go the same way.
    [[nodiscard]] StateSet key(const ChartTable& chart, StateSet chosen, StateSet active) const {
        return matters & (resumed == 0 ? active : chosen & chart.active({chosen | resumed}));
    }
    [[nodiscard]] std::size_t slot(StateSet key) const {
        return first_slot + static_cast<std::size_t>((key * multiplier) >> shift);
    }
};

struct Shortcuts {
    struct Step : RecordedStep {
        StateSet key = 0; // of a first step; 0 in a gap
    };

    // One for each event; then, at `timeout`, the tick's; then one for each state.
    std::vector<Trigger> triggers;
    std::vector<Step> steps;
};

// It leaves out what it can't record, and stops looking after some thousands of steps.
[[nodiscard]] Shortcuts find_shortcuts(const ChartTable& chart, const ChartWords& words);

} // namespace fsm
