// The canvas's text.
#include "platform/drawing/inner.hpp"
#include "platform/translation.hpp"

namespace platform {

void Canvas::set_translation(std::shared_ptr<const Translation> translation) {
    inner_->textures.prefer_fonts(translation->fonts);
    translation_ = std::move(translation);
}

std::string Canvas::translated(const Text& text) const {
    if (inner_->survey) inner_->survey->phrases.push_back({text});
    return text.in(*translation_);
}

void Canvas::text(const std::string& text, Point at, const TextStyle& style) {
    if (inner_->survey) inner_->survey->phrases.push_back({Text::verbatim(text), true});
    line_of_text(text, at, style);
}

void Canvas::line_of_text(const std::string& text, Point at, const TextStyle& style) {
    Inner& in = *inner_;
    const Placing& now = in.now;
    const std::string_view font = style.font.empty() ? look_.font : style.font;
    if (in.survey) return in.note_text(text, at, style, font);
    const auto rendered = [&](int size, Color color) -> const Texture& {
        return in.textures.text(text, font, size, {color.r, color.g, color.b});
    };
    int size = std::max(1, snapped(style.size * now.density));
    const int width = rendered(size, style.color).width, room = now.texels(style.max_width);
    if (style.max_width > 0 && width > room) size = std::max(1, size * room / width);

    const auto draw = [&](Point middle, Color color) {
        const Texture& texture = rendered(size, color);
        const float w = static_cast<float>(texture.width) * now.scale / now.density;
        const float h = static_cast<float>(texture.height) * now.scale / now.density;
        const Point corner = now.of(middle) - Point{w * static_cast<float>(style.align), h} * 0.5F;
        in.copy(texture, {0, 0, texture.width, texture.height},
                {snapped(corner.x), snapped(corner.y), snapped(w), snapped(h)}, {{.a = color.a}});
    };
    const Color shade = look_.shadow;
    if (style.shadow)
        draw(at + Point{0, now.ui_scale + style.size / 20},
             {shade.r, shade.g, shade.b, style.color.a});
    draw(at, style.color);
}

float Canvas::text_width(const std::string& text, float size, std::string_view font) const {
    return inner_->textures.width(text, font.empty() ? look_.font : font) * size;
}

} // namespace platform
