// The part of InputState for fingers.
#include "engine/input/input_state.hpp"

namespace engine {

// A finger on an on-screen control acts as a button. Any other finger emits the touch signal.
void InputState::on(platform::TouchChange touch) {
    const platform::Point at = platform::point_at(touch.x, touch.y);
    last_device_ = Device::touch;
    if (pointer_at_rest_) pointer_at_rest_ = pointer_;
    if (touch.phase == fsm::Phase::press && !double_click_.is_second(at, 40))
        fingers_.try_emplace(touch.finger);
    const auto found = fingers_.find(touch.finger);
    if (found == fingers_.end()) return;

    Finger& finger = found->second;
    const bool is_lifted = touch.phase == fsm::Phase::release;
    if (!is_lifted) finger.at = at;
    const platform::TouchEvent event{touch.finger, touch.phase, finger.at};
    std::vector<Button> controls =
        is_lifted ? std::vector<Button>{} : controls_at(at, touch.finger);
    const bool is_free = finger.controls.empty() && controls.empty();
    double_click_.note_click(finger.at);
    if (!is_free && finger.controls.empty() && touch.phase == fsm::Phase::repeat)
        signals.touch.emit({touch.finger, fsm::Phase::release, at, true});
    // A thumb that slides off a control keeps it pressed, until it reaches another control.
    if (is_lifted || !controls.empty()) press_controls(finger, std::move(controls));
    if (is_lifted) fingers_.erase(found);
    if (is_free) signals.touch.emit(event);
}

void InputState::press_controls(Finger& finger, std::vector<Button> controls) {
    const auto is_touched = [this](Button control) {
        return std::any_of(fingers_.begin(), fingers_.end(), [&](const auto& each) {
            const std::vector<Button>& held = each.second.controls;
            return std::find(held.begin(), held.end(), control) != held.end();
        });
    };
    for (const Button left : std::exchange(finger.controls, std::move(controls))) {
        if (!is_touched(left)) release(left);
    }
    for (const Button reached : finger.controls) {
        if (!is_down(reached)) press(reached);
    }
}

void InputState::on(platform::TouchArea area) {
    touch_area_ = platform::point_at(area.width, area.height);
}

} // namespace engine
