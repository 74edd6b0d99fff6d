// A pad's sticks and triggers: how far each is tilted, and when it counts as a pressed button.
#pragma once

#include "platform/input.hpp"

namespace engine {

class Sticks {
public:
    void move(int axis, int value) { raw_.at(static_cast<std::size_t>(axis)) = value; }
    [[nodiscard]] int raw(int axis) const { return raw_.at(static_cast<std::size_t>(axis)); }
    [[nodiscard]] bool are_centred() const { return raw_ == decltype(raw_){}; }

    // Whether an axis is far enough over to be a pressed button, given whether it was one.
    [[nodiscard]] bool is_pressed(int axis, bool was_pressed) const;
    // From 0 to 1, in steps of 1/1024, for a stick's direction or a trigger. Other buttons have
    // none.
    [[nodiscard]] std::optional<float> tilt_toward(platform::Button button) const;

private:
    std::array<int, platform::pad::axes> raw_{};
};

} // namespace engine
