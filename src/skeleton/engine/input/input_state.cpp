#include "engine/input/input_state.hpp"

#include "platform/utf8.hpp"

#include <cmath>

namespace engine {

using fsm::Phase;

void InputState::take(const platform::RawInput& input) {
    pressing_.reset();
    double_click_.note_other_input();
    if (!std::holds_alternative<platform::Typed>(input)) typing_key_.reset();

    // Calls the `on` function that takes the type which the variant holds.
    std::visit([this](const auto& held) { on(held); }, input);
}

void InputState::on(platform::Tick /*tick*/) {
    double_click_.tick();
    repeat_pad_buttons();
    signals.tick.emit(); // Stack::connect, in fsm/flow/stack.hpp, has tied this to `on_tick`
}

void InputState::on(platform::ButtonChange change) {
    const ButtonOn key{change.button, pad_for(change.pad)};
    if (platform::is_hotkey(key.button)) { // F1 to F12 never reach a screen
        if (key.button == platform::fullscreen_key && change.phase == Phase::press)
            fullscreen.emit();
        return;
    }
    if (key.button.device == Device::keyboard && change.phase != Phase::release)
        typing_key_ = key.button;

    switch (change.phase) {
    case Phase::press: press(key); break;
    case Phase::repeat: emit(key, Phase::repeat); break;
    case Phase::release: release(key); break;
    }
}

void InputState::press(ButtonOn key) {
    if (key.button == platform::mouse::left) {
        if (double_click_.is_second(pointer_or_middle(), 8)) return;
        double_click_.note_click(pointer_or_middle());
    }
    if (!is_down(key)) presses_.push_back({key});
    for (Press& down : presses_) {
        if (down.key == key) down.has_changed_screen = false;
    }
    pressing_ = key;
    last_device_ = key.button.device;
    if (pointer_at_rest_) pointer_at_rest_ = pointer_;
    emit(key, Phase::press);
}

void InputState::release(ButtonOn key, bool is_cancelled) {
    std::erase_if(presses_, [&](const Press& down) { return down.key == key; });
    emit(key, Phase::release, is_cancelled);
}

// ScreenBase::connect, in screen/screen_base.cpp, has tied the active screen to these signals.
void InputState::emit(ButtonOn key, Phase phase, bool is_cancelled) {
    const platform::ButtonEvent event{key.button, phase, pointer_or_middle(), key.pad,
                                      is_cancelled};
    switch (key.button.device) {
    case Device::keyboard: signals.key.emit(event); break;
    case Device::mouse: signals.mouse.emit(event); break;
    case Device::pad:
    case Device::touch: signals.pad.emit(event); break;
    }
}

void InputState::on(platform::Typed typed) {
    signals.text.emit(platform::text_of({typed.character}));
}

// Someone who plays by the keys may nudge the mouse. It takes over only once it has gone further.
void InputState::on(platform::PointerMove move) {
    const platform::Point to = platform::point_at(move.x, move.y);
    const platform::Point moved = to - pointer_at_rest_.value_or(to);
    if (!pointer_at_rest_ || std::abs(moved.x) + std::abs(moved.y) > platform::ui_size(60)) {
        last_device_ = Device::mouse;
        pointer_at_rest_ = to;
    }
    pointer_ = to;
    double_click_.note_click(std::nullopt);
    signals.pointer.emit({to, last_device_ == Device::mouse});
}

void InputState::on(platform::WheelTurn wheel) {
    signals.wheel.emit(wheel.turns);
}

// A window without the focus isn't told when a key is let go, so everything is let go now.
void InputState::on(platform::FocusChange focus) {
    if (!focus.gained) {
        fingers_.clear();
        sticks_ = {};
        for (const ButtonOn key : buttons_down()) release(key, true);
    }
    signals.focus.emit(focus.gained);
}

void InputState::on(platform::CloseRequest /*close*/) {
    is_closed_ = true;
}

void InputState::note_change_of_screen() {
    double_click_.note_change_of_screen();
    for (Press& down : presses_) {
        if (down.key == pressing_) down.has_changed_screen = true;
    }
}

bool InputState::is_down(ButtonOn key) const {
    return std::any_of(presses_.begin(), presses_.end(),
                       [&](const Press& down) { return down.key == key; });
}

bool InputState::is_held(ButtonOn key) const {
    return std::any_of(presses_.begin(), presses_.end(), [&](const Press& down) {
        return down.key == key && !down.has_changed_screen;
    });
}

bool InputState::is_idle(Device device, int pad) const {
    for (const Press& down : presses_) {
        if (kind_of(down.key.button) == device && down.key.pad == pad) return false;
    }
    return device != Device::pad || sticks(pad).are_centred();
}

std::vector<ButtonOn> InputState::buttons_down() const {
    std::vector<ButtonOn> buttons;
    buttons.reserve(presses_.size());
    for (const Press& down : presses_) buttons.push_back(down.key);
    return buttons;
}

std::vector<platform::RawInput> InputState::releases() const {
    std::vector<platform::RawInput> inputs;
    inputs.reserve(fingers_.size() + presses_.size());
    for (const auto& finger : fingers_)
        inputs.emplace_back(
            platform::TouchChange{static_cast<std::int16_t>(finger.first), Phase::release});
    for (platform::PadNumber pad = 0; pad < platform::PadNumber{platform::pad::most_pads}; ++pad) {
        for (int axis = 0; axis < static_cast<int>(platform::pad::axes); ++axis) {
            if (sticks(pad).raw(axis) != 0) inputs.emplace_back(platform::AxisMove{axis, 0, pad});
        }
    }
    for (const auto [button, pad] : buttons_down()) {
        if (button.device == Device::touch) continue; // its finger lets go of it
        inputs.emplace_back(
            platform::ButtonChange{button, Phase::release, static_cast<platform::PadNumber>(pad)});
    }
    return inputs;
}

platform::Point InputState::pointer_or_middle() const {
    return pointer_.value_or(platform::screen_rect().centre());
}

} // namespace engine
