// The areas and the pointer. screen_areas_focus.cpp has the keys.
#include "engine/ui/screen_areas.hpp"

#include <utility>

namespace engine {

void ScreenAreas::set_own(std::vector<LabelledArea> areas) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const std::optional<Index> dragged = drag ? same_area(own_, drag->own, areas) : std::nullopt;
    std::optional<Index> focus = own_focus_ ? same_area(own_, *own_focus_, areas) : std::nullopt;
    // When a card is played by the keys, the one that takes its place gets the focus.
    if (own_focus_ && !focus && !is_by_pointer_ && !areas.empty()) {
        focus = std::min(*own_focus_, areas.size() - 1);
        if (!areas[*focus].takes_focus) focus.reset();
    }

    own_ = std::move(areas);
    for (LabelledArea& area : own_) area.is_dragged = false;
    focus_own(focus);
    if (!drag || !dragged || !own_[*dragged].drop) return;
    drag_ = Drag{*dragged, own_[*dragged].rect};
    drag_by(drag->pull);
}

std::size_t ScreenAreas::listed() const {
    return list_ != nullptr ? list_->items().size() : 0;
}

const LabelledArea& ScreenAreas::operator[](Index index) const {
    return index < listed() ? list_->items()[index] : own_.at(index - listed());
}

std::vector<std::string> ScreenAreas::labels() const {
    std::vector<std::string> all(size());
    for (Index index = 0; index < size(); ++index) all[index] += (*this)[index].label;
    return all;
}

Rect ScreenAreas::rect_of(Index index) const {
    return index < listed() ? list_->rect_of(index) : (*this)[index].rect;
}

bool ScreenAreas::shows(Index index) const {
    return index >= listed() || list_->shows(index);
}

std::optional<ScreenAreas::Index> ScreenAreas::focused() const {
    if (own_focus_) return listed() + *own_focus_;
    return listed() > 0 ? std::optional{list_->selected()} : std::nullopt;
}

void ScreenAreas::focus_own(std::optional<Index> own) {
    own_focus_ = own;
    for (Index index = 0; index < own_.size(); ++index) own_[index].is_focused = index == own;
    if (list_ != nullptr) list_->has_focus = !own;
}

std::optional<ScreenAreas::Index> ScreenAreas::own_at(Point at) const {
    std::optional<Index> near;
    const auto distance_to = [&](Index own) { return (own_[own].rect.centre() - at).length(); };
    for (Index own = own_.size(); own-- > 0;) {
        const Rect rect = own_[own].rect;
        if (own_[own].is_dragged) continue;
        if (rect.contains(at)) return own;
        const Rect reach = Rect::around(rect.centre(), std::max(rect.w, least_reach_),
                                        std::max(rect.h, least_reach_));
        if (reach.contains(at) && (!near || distance_to(own) < distance_to(*near))) near = own;
    }
    return list_ != nullptr && list_->item_at(at) ? std::nullopt : near;
}

std::optional<ScreenAreas::Index> ScreenAreas::index_at(Point at) const {
    if (const std::optional<Index> own = own_at(at)) return listed() + *own;
    return list_ != nullptr ? list_->item_at(at) : std::nullopt;
}

Point ScreenAreas::point_on(Index index) const {
    const Rect rect = rect_of(index);
    for (const float down : {0.5F, 0.25F, 0.75F, 0.05F, 0.95F}) {
        for (const float across : {0.5F, 0.25F, 0.75F, 0.05F, 0.95F}) {
            const Point at{std::floor(rect.x + rect.w * across),
                           std::floor(rect.y + rect.h * down)};
            if (index_at(at) == index && screen_rect().contains(at)) return at;
        }
    }
    return rect.centre();
}

void ScreenAreas::on_device(Device device, bool wants_large) {
    least_reach_ = device == Device::touch || wants_large ? ui_size(ListBox::finger_size) : 0;
    if (list_ != nullptr) list_->on_device(device, wants_large);
}

void ScreenAreas::hover(Point at) {
    is_by_pointer_ = true;
    focus_own(own_at(at));
}

bool ScreenAreas::click(Point at) {
    const std::optional<Index> own = own_at(at);
    if (!own && list_ != nullptr) list_->on_click(at);
    if (!own) return false;
    const LabelledArea area = own_[*own]; // a copy, because its function may replace the areas
    if (area.adjust) area.adjust(at.x < area.rect.centre().x ? -1 : 1);
    if (area.choose) area.choose();
    return area.adjust || area.choose;
}

bool ScreenAreas::grab(Point at) {
    const std::optional<Index> own = own_at(at);
    if (own && own_[*own].drop) drag_ = Drag{*own, own_[*own].rect};
    return drag_.has_value();
}

void ScreenAreas::drag_by(Point pull) {
    if (!drag_) return;
    const Rect home = drag_->home;
    drag_->pull = pull;
    own_[drag_->own].rect = {home.x + pull.x, home.y + pull.y, home.w, home.h};
    own_[drag_->own].is_dragged = pull != Point{};
}

// If it hasn't moved, that was a click.
void ScreenAreas::drop(Point at) {
    if (!drag_) return;
    const LabelledArea area = own_[drag_->own];
    let_go();
    if (area.is_dragged) return area.drop(at);
    if (area.choose) area.choose();
}

void ScreenAreas::let_go() {
    drag_by({});
    drag_.reset();
}

} // namespace engine
