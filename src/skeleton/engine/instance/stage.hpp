// Draws a run: the visible screens, then the fading picture of those before, then touch controls.
#pragma once

#include "engine/input/input_state.hpp"
#include "engine/instance/fade.hpp"
#include "engine/save/settings_file.hpp"
#include "engine/screen/screen_base.hpp"
#include "engine/ui/touch_controls.hpp"

namespace engine {

class Stage {
public:
    Stage(Canvas& canvas, const Screens& screens, const InputState& input,
          const SettingsFile& settings)
        : canvas_{canvas}, screens_{screens}, input_{input}, settings_{settings} {}

    // `blend` is how far the present lies between the last tick and the next.
    void draw(float blend);

    // Call it just before the row changes the stack. If nobody is watching, there is no fade.
    void begin_fade(const fsm::Row& row, bool is_watched);
    void advance_fade(); // by one tick

    // Those that a finger there presses. One that is dragging something presses none.
    [[nodiscard]] std::vector<Button> controls_at(Point at, int finger) const;

private:
    void draw_screens(float blend);
    void draw_touch_controls();
    [[nodiscard]] std::vector<TouchControl> touch_controls() const; // for the active screen

    Canvas& canvas_;
    const Screens& screens_;
    const InputState& input_;
    const SettingsFile& settings_;
    const Keymap& keymap_ = settings_.basic().keymap;
    Fade fade_;
};

} // namespace engine
