// The part of InputState for gamepads.
#include "engine/input/input_state.hpp"

namespace engine {

// Each direction of a stick acts as a button.
void InputState::on(platform::AxisMove move) {
    const int pad = pad_for(move.pad);
    sticks_.at(static_cast<std::size_t>(pad)).move(move.axis, move.value);
    const ButtonOn toward{platform::pad::axis(move.axis, move.value > 0), pad};
    const ButtonOn away{platform::pad::axis(move.axis, move.value <= 0), pad};
    if (is_down(away)) release(away);
    const bool was_down = is_down(toward);
    if (sticks(pad).is_pressed(move.axis, was_down) != was_down)
        was_down ? release(toward) : press(toward);
}

// Screens hear of it, unless it was a spare one while others play.
void InputState::on(platform::PadRemoved removed) {
    const int pad = pad_for(removed.pad);
    sticks_.at(static_cast<std::size_t>(pad)) = {};
    for (const ButtonOn key : buttons_down()) {
        if (key.button.device == Device::pad && key.pad == pad) release(key);
    }
    if (players_.joined().empty() || players_.player_of({Device::pad, pad}))
        signals.unplugged.emit();
}

// A keyboard repeats by itself, and a pad doesn't.
void InputState::repeat_pad_buttons() {
    constexpr int delay = 24, interval = 6; // ticks
    for (Press& down : presses_) {
        if (down.key.button.device != Device::pad || ++down.ticks < delay) continue;
        down.ticks -= interval;
        emit(down.key, fsm::Phase::repeat);
    }
}

} // namespace engine
