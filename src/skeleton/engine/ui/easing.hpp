// The usual easing curves. Each takes a share of the time, from 0 to 1, and gives a share of the
// way.
#pragma once

#include <algorithm>

namespace engine::ease {

constexpr float linear(float time) {
    return std::clamp(time, 0.0F, 1.0F);
}

// Starts gently.
constexpr float in(float time) {
    return linear(time) * linear(time) * linear(time);
}

// Ends gently.
constexpr float out(float time) {
    return 1 - in(1 - linear(time));
}

constexpr float in_out(float time) {
    return time < 0.5F ? in(2 * time) / 2 : 1 - in(2 - 2 * time) / 2;
}

// Goes a tenth too far, and comes back.
constexpr float back(float time) {
    const float left = 1 - linear(time);
    return 1 - left * left * (2.7F * left - 1.7F);
}

// Falls like a ball. Each bounce lasts half as long as the one before.
constexpr float bounce(float time) {
    float from_top = linear(time) * 2.75F, half_arc = 1;
    for (; from_top > half_arc && half_arc > 0.2F; half_arc /= 2) from_top -= 1.5F * half_arc;
    return 1 - half_arc * half_arc + from_top * from_top;
}

// A float or a Point that eases toward its target. Call `tick` once a tick, and draw it at
// `at(canvas.blend)`.
template <class T>
class Value {
public:
    explicit Value(T start = {}, int ticks = 12, float (*curve)(float) = out)
        : from_{start}, target_{start}, length_{std::max(ticks, 1)}, curve_{curve} {}

    // It sets off from where it is. To give it the same target again changes nothing.
    void move_to(T target) {
        if (target == target_) return;
        from_ = at(), target_ = target, ticks_ = 0;
    }
    void jump_to(T value) { from_ = target_ = value, ticks_ = length_ + 1; }
    void tick() { ticks_ = std::min(ticks_ + 1, length_ + 1); }

    [[nodiscard]] T at(float blend = 1) const {
        const float time = (static_cast<float>(ticks_ - 1) + blend) / static_cast<float>(length_);
        return time >= 1 ? target_ : from_ + (target_ - from_) * curve_(std::max(time, 0.0F));
    }
    [[nodiscard]] T target() const { return target_; }
    [[nodiscard]] bool has_arrived() const { return ticks_ >= length_; }

private:
    T from_, target_;
    int length_, ticks_ = length_ + 1;
    float (*curve_)(float);
};

} // namespace engine::ease
