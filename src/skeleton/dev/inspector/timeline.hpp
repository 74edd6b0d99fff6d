// Two lanes: the active screen over the whole run, and the selected actor's states near the
// present.
#pragma once

#include "inspector/cast.hpp"
#include "inspector/panels.hpp"

namespace inspector {

struct Timeline {
    static constexpr Rect area{0, 327, 960, 40};
    static constexpr Rect whole_lane{92, 330, 862, 16}, near_lane{92, 348, 862, 16};
    static constexpr float near_pixels = 2; // to a step

    engine::Step now, end;
    std::string first_screen;
    std::span<const LogLine> decisions;

    // That of a decision, if one is close by.
    [[nodiscard]] engine::Step step_at(float x) const;
    void draw(engine::Canvas& canvas, const Cast& cast) const;
};

} // namespace inspector
