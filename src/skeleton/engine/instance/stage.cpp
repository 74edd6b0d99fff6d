// The stage is what the player sees of a run.
#include "engine/instance/stage.hpp"

namespace engine {

void Stage::draw(float blend) {
    canvas_.begin_frame();
    if (screens_.finished()) {
        canvas_.draw_kept_view({}); // the last picture, for --screenshot
    } else {
        draw_screens(blend);
        fade_.draw_old(canvas_);
        draw_touch_controls();
    }
    canvas_.view_frame();
}

void Stage::draw_screens(float blend) {
    // These two last until the function returns. For a slide, they move and crop what is drawn. A
    // camera goes the opposite way to its picture.
    const Canvas::Scope moved = canvas_.through({.offset = fade_.offset_of_new() * -1});
    const Canvas::Scope cropped = canvas_.clip(screen_rect());

    for (const Screens::Layer& layer : screens_.visible()) {
        const bool is_active = &layer == &screens_.top();
        canvas_.blend = is_active ? blend : 1; // a covered screen must stay still
        layer.state->draw(canvas_);
    }
}

// The old screens are about to be destroyed, so this draws them once more and keeps the picture.
void Stage::begin_fade(const fsm::Row& row, bool is_watched) {
    const bool keeps_picture = is_watched && (row.fade > 0 || row.op == fsm::Op::quit);
    if (keeps_picture) {
        canvas_.begin_frame();
        draw_screens(1);
        fade_.draw_old(canvas_);
        canvas_.keep_view();
    }
    fade_.effect = settings_.reduces_motion() ? fsm::Effect::fade : row.effect;
    fade_.length = fade_.ticks_left = keeps_picture ? row.fade : 0;
}

void Stage::advance_fade() {
    if (fade_.ticks_left > 0) --fade_.ticks_left;
}

std::vector<TouchControl> Stage::touch_controls() const {
    if (screens_.finished()) return {};
    const ScreenBase& active = *screens_.top().state;
    if (active.wants_touch_controls())
        return controls_for_play(keymap_, input_.touch_area(), canvas_.look().floor);
    if (screens_.layers().size() == 1 || active.wants_text()) return {};
    return {corner_control(Command::back, input_.touch_area())};
}

std::vector<Button> Stage::controls_at(Point at, int finger) const {
    std::vector<Button> pressed;
    if (!screens_.finished() && screens_.top().state->is_dragged_by(finger)) return pressed;
    for (const TouchControl& control : touch_controls()) {
        if (control.reach.contains(at)) pressed.push_back(keymap_.touch_button(control.action));
    }
    return pressed;
}

void Stage::draw_touch_controls() {
    if (input_.last_device() != Device::touch) return;
    if (!canvas_.frame().view) canvas_.open_bars();
    if (!screens_.top().state->wants_touch_controls())
        draw_advice_to_turn(canvas_, input_.touch_area());
    for (const TouchControl& control : touch_controls()) {
        const bool is_pressed = input_.is_down(keymap_.touch_button(control.action));
        draw_control(canvas_, control, keymap_, is_pressed);
    }
}

} // namespace engine
