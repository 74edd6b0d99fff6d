#include "engine/instance/fade.hpp"

namespace engine {
namespace {

using fsm::Effect;

// A whole screen's way in the effect's direction.
Point way_of(Effect effect) {
    const Rect screen = screen_rect();
    if (effect == Effect::slide_left || effect == Effect::wipe_left) return {-screen.w, 0};
    if (effect == Effect::slide_right || effect == Effect::wipe_right) return {screen.w, 0};
    return {0, effect == Effect::slide_up || effect == Effect::wipe_up ? -screen.h : screen.h};
}

bool is_slide(Effect effect) {
    return effect == Effect::slide_left || effect == Effect::slide_right ||
           effect == Effect::slide_up || effect == Effect::slide_down;
}

} // namespace

float Fade::progress() const {
    return 1 - static_cast<float>(ticks_left) / static_cast<float>(length + 1);
}

Point Fade::offset_of_new() const {
    return is_slide(effect) ? way_of(effect) * (ease::out(progress()) - 1) : Point{};
}

void Fade::draw_old(Canvas& canvas) const {
    if (ticks_left == 0) return;
    const Rect screen = screen_rect();
    if (effect == Effect::fade) return canvas.draw_kept_view({.opacity = 1 - progress()});
    if (effect == Effect::iris)
        return canvas.draw_kept_view({.radius = screen.centre().length() * (1 - progress())});
    if (is_slide(effect))
        return canvas.draw_kept_view({.offset = way_of(effect) * ease::out(progress())});

    const Point edge = way_of(effect) * ease::in_out(progress());
    const Canvas::Scope scope = canvas.clip({edge.x, edge.y, screen.w, screen.h});
    canvas.draw_kept_view({});
}

} // namespace engine
