// How the picture of the old screens leaves after a transition. It is only decoration: the new
// screen is live from its first tick.
#pragma once

#include "engine/ui/drawing.hpp"
#include "fsm/flow/flow.hpp"

namespace engine {

struct Fade {
    fsm::Effect effect = fsm::Effect::fade;
    int length = 0, ticks_left = 0;

    [[nodiscard]] Point offset_of_new() const; // how far a slide has yet to bring the new screens
    void draw_old(Canvas& canvas) const;       // the picture that the canvas has kept

private:
    [[nodiscard]] float progress() const; // from 0 to 1
};

} // namespace engine
