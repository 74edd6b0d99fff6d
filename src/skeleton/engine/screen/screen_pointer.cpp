// The part of ScreenBase that makes one pointer of the mouse's left button and a finger.
#include "engine/input/input_state.hpp"
#include "engine/screen/screen_base.hpp"

namespace engine {

using platform::Phase;

void ScreenBase::route_move(const platform::PointerEvent& event) {
    if (stroke_ && !stroke_->finger) drag_pointer(event.at);
    if (!event.deliberate) return;
    hover(event.at);
    on_pointer(event.at);
}

// The mouse clicks as it goes down.
void ScreenBase::route_left_button(const platform::ButtonEvent& event) {
    if (event.phase == Phase::press) {
        press_pointer(std::nullopt, event.pointer);
        if (!claimed_) route_click(event.pointer);
    } else if (event.phase == Phase::release && stroke_ && !stroke_->finger) {
        event.is_cancelled ? cancel_pointer() : release_pointer();
    }
}

// A finger clicks as it lifts, since until then it may begin to scroll.
void ScreenBase::route_touch(const platform::TouchEvent& event) {
    source_ = {Device::touch};
    if (event.phase == Phase::press) {
        if (stroke_ && stroke_->is_claimed) return; // a second finger doesn't disturb a drag
        claimed_ = false;
        on_button(platform::finger);
        claimed_ ? cancel_pointer() : press_pointer(event.finger, event.at);
    } else if (!stroke_ || stroke_->finger != event.finger) {
        return;
    } else if (event.phase == Phase::repeat) {
        drag_pointer(event.at);
    } else if (event.is_cancelled) {
        cancel_pointer();
    } else {
        const Stroke stroke = *stroke_;
        release_pointer();
        if (!stroke.is_drag && !stroke.is_claimed) route_click(stroke.from);
        areas_.end_hover();
    }
}

void ScreenBase::hover(Point at) {
    areas_.hover(at);
    if (ListBox* list = areas_.list(); list != nullptr && list->has_focus) list->on_pointer(at);
}

void ScreenBase::press_pointer(std::optional<int> finger, Point at) {
    cancel_pointer();
    if (finger) hover(at);
    on_pointer_down(at);
    claimed_ = claimed_ || areas_.grab(at);
    stroke_ = Stroke{finger, at, at, claimed_};
}

void ScreenBase::drag_pointer(Point at) {
    if (!stroke_) return;
    Stroke& stroke = *stroke_;
    const float wobble = ui_size(stroke.finger ? 24 : 6); // that is still a click
    const float down_by = at.y - std::exchange(stroke.last, at).y;
    stroke.is_drag = stroke.is_drag || (at - stroke.from).length() > wobble;
    if (stroke.is_drag) {
        areas_.drag_by(at - stroke.from);
        areas_.hover(at);
        if (stroke.finger && !stroke.is_claimed && areas_.list() != nullptr)
            areas_.list()->on_drag(down_by);
    }
    on_pointer_drag(at);
}

void ScreenBase::release_pointer() {
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke) return;
    areas_.drop(stroke->last);
    on_pointer_up(stroke->last);
}

void ScreenBase::cancel_pointer() {
    const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke) return;
    areas_.let_go();
    if (stroke->finger) areas_.end_hover();
    on_pointer_cancel();
}

// Clicks in the letterbox bars are ignored.
void ScreenBase::route_click(Point at) {
    if (!screen_rect().contains(at)) return;
    areas_.click(at) ? claim_press() : on_click(at);
}

bool ScreenBase::is_dragged_by(std::optional<int> finger) const {
    return stroke_ && stroke_->finger == finger && stroke_->is_claimed;
}

const LabelledArea* ScreenBase::area_at(Point at) const {
    const std::optional<std::size_t> index = areas_.index_at(at);
    return index ? &areas_[*index] : nullptr;
}

} // namespace engine
