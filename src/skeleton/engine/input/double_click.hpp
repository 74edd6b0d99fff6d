// If the first click of a double click changes the screen, the second must not choose whatever now
// lies under the pointer. The same goes for a double tap.
#pragma once

#include "platform/geometry.hpp"

#include <optional>

namespace engine {

class DoubleClick {
public:
    // Call one of these for each input. A move of the mouse counts as a click with no place.
    void note_click(std::optional<platform::Point> at) { latest_ = Click{at}; }
    void note_other_input() { latest_.reset(); }

    void note_change_of_screen() {
        if (latest_) first_ = *latest_;
    }
    void tick() {
        if (first_.ticks_left > 0) --first_.ticks_left;
    }

    // Whether a click here, or within `reach` of here, has just changed the screen.
    [[nodiscard]] bool is_second(platform::Point at, float reach) const {
        return first_.ticks_left > 0 &&
               (at - first_.at.value_or(at)).length() <= platform::ui_size(reach);
    }

private:
    struct Click {
        std::optional<platform::Point> at;
        int ticks_left = 30;
    };

    std::optional<Click> latest_;
    Click first_{.ticks_left = 0};
};

} // namespace engine
