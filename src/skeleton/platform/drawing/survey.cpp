// The canvas's survey, which notes what a drawing would paint.
#include "platform/drawing/inner.hpp"

#include <utility>

namespace platform {

Survey Canvas::survey(const Drawing& drawing) {
    std::optional<Survey>& survey = inner_->survey;
    survey.emplace();
    try {
        drawing(*this);
    } catch (...) {
        survey.reset();
        throw;
    }
    return std::exchange(survey, std::nullopt).value_or(Survey{});
}

void Canvas::cover(Rect rect, Color color) {
    if (!inner_->survey) return fill(rect, color);
    for (DrawnText& text : inner_->survey->texts) {
        const Rect box = text.box; // which has room above and below its letters
        text.is_covered = text.is_covered ||
                          (box.x < rect.right() && box.right() > rect.x &&
                           box.y + box.h / 4 < rect.bottom() && box.bottom() - box.h / 4 > rect.y);
    }
}

bool Canvas::Inner::notes_spot(Point at) {
    if (!survey) return false;
    const Placing& view = outer.empty() ? now : outer.front();
    const SDL_Point pixel{snapped(now.of(at).x), snapped(now.of(at).y)};
    if (SDL_PointInRect(&pixel, &now.clip) == SDL_TRUE)
        survey->spots.push_back((now.of(at) - view.origin) * (1 / view.scale));
    return true;
}

void Canvas::Inner::note_text(const std::string& text, Point at, const TextStyle& style,
                              std::string_view font) {
    if (!survey || style.color.a == 0 || text.empty()) return;
    const float width = textures.width(text, font) * style.size;
    const float squeeze = style.max_width > 0 ? std::min(1.0F, style.max_width / width) : 1;
    const Point extent = Point{width, style.size * 1.2F} * squeeze;
    const Rect box{at.x - extent.x * static_cast<float>(style.align) / 2, at.y - extent.y / 2,
                   extent.x, extent.y};

    const Placing& view = outer.empty() ? now : outer.front();
    const std::size_t spots = survey->spots.size();
    notes_spot(box.centre());
    const bool is_scrolled = now.origin != view.origin || now.scale != view.scale ||
                             (!outer.empty() && survey->spots.size() == spots);
    survey->texts.push_back({text, textures.line(text, font).first_missing(), at, box, style.size,
                             squeeze, is_scrolled});
}

} // namespace platform
