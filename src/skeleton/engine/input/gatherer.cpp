#include "engine/input/gatherer.hpp"

#include "engine/input/input_state.hpp"

#include <algorithm>

namespace engine {

Gatherer::Gatherer(const PlayerSeats& players, const InputState& input)
    : players_{players}, input_{input}, device_{input.last_device()} {}

void Gatherer::note_press(ActionId meaning, Button button, InputSource source) {
    last_press_ = {meaning, button, source};
    if (meaning.is_command()) return;
    device_ = button.device;
    has_acted_ = true;
    // Once each, for a screen that never takes them.
    std::erase_if(presses_, [&](const Press& press) {
        return press.action == meaning &&
               players_.player_of(press.source) == players_.player_of(source);
    });
    presses_.push_back({meaning, button, source});
}

void Gatherer::suspend() {
    pointer_at_pause_ = pointer();
    std::erase_if(presses_, [this](const Press& press) {
        return last_press_ && press.button == last_press_->button &&
               press.source == last_press_->source;
    });
}

void Gatherer::resume() {
    pointer_at_resume_ = input_.pointer() != pointer_at_pause_ ? input_.pointer() : std::nullopt;
}

std::optional<platform::Point> Gatherer::pointer() {
    const std::optional<platform::Point> now = input_.pointer();
    if (now && pointer_at_pause_ && pointer_at_resume_ &&
        (*now - *pointer_at_resume_).length() < platform::ui_size(24))
        return pointer_at_pause_;
    pointer_at_resume_.reset();
    return now;
}

// Once a button has played, only a click hands over to the mouse, so no knock on the desk can.
void Gatherer::follow_pointer() {
    const float on_purpose = platform::ui_size(120);
    const platform::Point now = input_.pointer().value_or(platform::screen_rect().centre());
    if (!pointer_at_first_) pointer_at_first_ = now;
    if (!has_acted_ && (now - *pointer_at_first_).length() > on_purpose) device_ = Device::mouse;
}

Gatherer::Gathered Gatherer::take() {
    follow_pointer();
    Gathered gathered{.pointer = pointer(), .device = device_};
    for (const InputSource source : sources_) gather(source, gathered);
    return gathered;
}

Gatherer::Gathered Gatherer::take(InputSource source) {
    Gathered gathered{.device = source.device};
    if (source == InputSource{}) gathered.pointer = pointer();
    gather(source, gathered);
    return gathered;
}

void Gatherer::gather(InputSource source, Gathered& gathered) {
    for (const Press& press : presses_) {
        if (press.source == source) gathered.pressed.push_back(press.action);
    }
    std::erase_if(presses_, [&](const Press& press) { return press.source == source; });

    const int pad = source.device == Device::pad ? source.number : 0;
    if (input_.is_idle(source.device, pad)) return;
    const Keymap& keymap = players_.keymap_of(source);
    const auto look_at = [&](ActionId action, Button button) {
        const bool is_held = input_.is_held({button, pad});
        const float strength = input_.sticks(pad).tilt_toward(button).value_or(is_held ? 1 : 0);
        if (is_held) gathered.held.push_back(action);
        if (strength > 0) gathered.strengths.emplace_back(action, strength);
    };
    for (const ActionRow& row : keymap.actions()) {
        if (source.device == Device::touch) look_at(row.action, keymap.touch_button(row.action));
        for (const Button button : row.buttons) {
            if (kind_of(button) == source.device) look_at(row.action, button);
        }
    }
}

} // namespace engine
