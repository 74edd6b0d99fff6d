#include "game/steering.hpp"

#include "engine/input/input_state.hpp"
#include "game/view/hud.hpp"

namespace game {

Input Steering::input_for(const Controls& controls, const Body& heroine) {
    const auto wants = [&](Action action) {
        return static_cast<int>(controls.held.contains(action) ||
                                controls.pressed.contains(action));
    };
    int move = wants(Action::run_right) - wants(Action::run_left);

    if (controls.pointer && !pause_button.grown(12).contains(*controls.pointer))
        aim_ = controls.pointer->x;
    if (move == 0 && controls.mouse_leads && aim_) {
        constexpr float slack = 14; // pixels from the pointer at which she stops
        const float away = *aim_ - to_pixels(heroine.x);
        move = away > slack ? 1 : away < -slack ? -1 : 0;
    }

    const bool is_held = controls.held.contains(Action::jump);
    holds_jump_ = holds_jump_ || (std::exchange(was_held_at_pause_, false) && !is_held);
    holds_jump_ = holds_jump_ && (heroine.vy < 0 || controls.pressed.contains(Action::jump));
    return {.move = move,
            .jump = holds_jump_ || is_held,
            .down = controls.held.contains(Action::duck),
            .jump_pressed = controls.pressed.contains(Action::jump),
            .down_pressed = controls.pressed.contains(Action::duck)};
}

void Steering::pause(const engine::InputState& input, const engine::Keymap& keymap) {
    std::vector<engine::Button> buttons = keymap.row(Action::jump).buttons;
    buttons.push_back(keymap.touch_button(Action::jump));
    was_held_at_pause_ = was_held_at_pause_ ||
                         std::any_of(buttons.begin(), buttons.end(),
                                     [&](engine::Button button) { return input.is_held(button); });
}

} // namespace game
