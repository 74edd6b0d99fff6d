#include "inspector/machine_view.hpp"

#include "fsm/diagram/diagram.hpp"
#include "inspector/palette.hpp"

namespace inspector {
namespace {

std::string signature_of(const fsm::Spec& spec, Rect area) {
    std::string text = std::to_string(area.h) + spec.initial;
    for (const fsm::StateSpec& state : spec.states) {
        text += "\n" + state.name + (state.parallel ? "|" : "<") + state.parent;
        for (const fsm::RowSpec& row : state.rows) {
            for (const fsm::TargetSpec& to : fsm::targets_of(row))
                text += " " + fsm::event_of(row) + ">" + to.state;
        }
    }
    return text;
}

} // namespace

void MachineView::show(const engine::Canvas& canvas, const fsm::Spec& spec, Rect area,
                       const Highlights& lit) {
    area_ = area;
    if (std::string now = signature_of(spec, area); now != signature_) {
        signature_ = std::move(now);
        graph_.emplace(canvas, spec, Point{area.w, area.h});
        offset_ = {};
        followed_.clear();
    }
    for (const Node& node : graph_->nodes()) {
        if (node.is_parent || !lit.active.contains(node.name) || followed_.contains(node.name))
            continue;
        const Rect shown = Rect{offset_.x, offset_.y, area.w, area.h}.grown(-12);
        if (!shown.contains(node.rect.centre())) pan(shown.centre() - node.rect.centre());
    }
    followed_ = lit.active;
}

void MachineView::pan(Point by) {
    offset_ = {std::clamp(offset_.x - by.x, 0.0F, graph_->size().x - area_.w),
               std::clamp(offset_.y - by.y, 0.0F, graph_->size().y - area_.h)};
}

std::optional<std::string> MachineView::state_at(Point at) const {
    std::optional<std::string> innermost;
    for (const Node& node : graph_->nodes()) {
        if (handle_of(node).grown(2).contains(at - Point{area_.x, area_.y} + offset_))
            innermost = node.name;
    }
    return innermost;
}

void MachineView::draw(engine::Canvas& canvas, const Highlights& lit) const {
    const auto clipped = canvas.clip(area_.grown(4));
    {
        const auto moved = canvas.through({offset_ - Point{area_.x, area_.y}});
        graph_->draw(canvas, lit);
    }
    // Bars show how much more there is.
    const Point share{area_.w / graph_->size().x, area_.h / graph_->size().y};
    if (share.x < 1)
        canvas.fill({area_.x + offset_.x * share.x, area_.bottom() - 1, area_.w * share.x, 3},
                    color::sky);
    if (share.y < 1)
        canvas.fill({area_.right() + 1, area_.y + offset_.y * share.y, 3, area_.h * share.y},
                    color::sky);
}

} // namespace inspector
