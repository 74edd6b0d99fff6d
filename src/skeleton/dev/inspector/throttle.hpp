// Freeze, single step and slow motion, all by dropping some of the timer's ticks.
#pragma once

namespace inspector {

struct Throttle {
    bool frozen = false;
    int slowdown = 1;     // one tick in this many gets through
    int single_steps = 0; // these get through although it is frozen
    int waited = 0;

    bool lets_through() {
        if (frozen && single_steps == 0) return false;
        if (frozen) return single_steps-- > 0;
        waited = (waited + 1) % slowdown;
        return waited == 0;
    }

    // Stretches the timer's blend over the ticks that are withheld.
    [[nodiscard]] float blend(float timer_blend) const {
        if (frozen) return 1;
        return (static_cast<float>(waited % slowdown) + timer_blend) / static_cast<float>(slowdown);
    }
};

} // namespace inspector
