#include "engine/ui/widgets.hpp"

#include "platform/utf8.hpp"

#include <sstream>

namespace engine {
namespace {

struct Piece {
    std::string text;
    bool is_key;
    float width;
};

constexpr float key_text_scale = 0.8F, line_spacing = 1.3F;

std::vector<Piece> pieces_of(const Canvas& canvas, const Text& whole, float size) {
    const std::string text = canvas.translated(whole);
    std::vector<Piece> pieces;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t close = text.find(']', at + 2); // the label itself may be a bracket
        const bool is_key = text[at] == '[' && close != std::string::npos;
        const std::size_t end = is_key ? close + 1 : std::min(text.find('[', at + 1), text.size());
        const std::string piece =
            is_key ? text.substr(at + 1, close - at - 1) : text.substr(at, end - at);
        pieces.push_back({piece, is_key,
                          is_key ? canvas.text_width(piece, size * key_text_scale) + size
                                 : canvas.text_width(piece, size)});
        at = end;
    }
    return pieces;
}

float width_of(const std::vector<Piece>& pieces) {
    float width = 0;
    for (const Piece& piece : pieces) width += piece.width;
    return width;
}

} // namespace

void draw_backdrop(Canvas& canvas) {
    const Look& look = canvas.look();
    if (look.backdrop.empty()) return canvas.fill(screen_rect(), look.base);
    canvas.picture(look.backdrop, screen_rect());
}

void draw_veil(Canvas& canvas) {
    canvas.fill(screen_rect(), canvas.look().base.faded(0.72F));
}

void draw_panel(Canvas& canvas, Rect rect) {
    canvas.box(rect, ui_size(16), canvas.look().panel, canvas.look().raised);
}

void draw_heading(Canvas& canvas, const Text& text, float y) {
    draw_heading(canvas, text, y, canvas.look().accent);
}

void draw_heading(Canvas& canvas, const Text& text, float y, Color tint) {
    canvas.text(text, {screen_rect().centre().x, y},
                {.size = ui_size(40),
                 .color = tint,
                 .shadow = true,
                 .max_width = screen_rect().w - ui_size(80)});
}

void draw_chevron(Canvas& canvas, Point tip, float direction, Color tint) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.line(tip + Point{direction, -side} * ui_size(0.8F),
                    tip + Point{-direction, side} * ui_size(6), ui_size(2.6F), tint);
    }
}

void draw_pause_button(Canvas& canvas, Rect rect) {
    canvas.box(rect, rect.w / 4, canvas.look().base.faded(0.7F), canvas.look().faint);
    for (const float side : {-1.0F, 1.0F}) {
        const Point centre = rect.centre() + Point{side * rect.w / 8, 0};
        canvas.fill(Rect::around(centre, rect.w / 8, rect.h * 0.44F), canvas.look().text);
    }
}

void draw_prompt(Canvas& canvas, const Text& text, Point at, float size, Color tint) {
    const float opacity = static_cast<float>(tint.a) / 255;
    const std::vector<Piece> pieces = pieces_of(canvas, text, size);
    float left = at.x - width_of(pieces) / 2;
    for (const Piece& piece : pieces) {
        const Point centre{left + piece.width / 2, at.y};
        if (piece.is_key) {
            canvas.box(Rect::around(centre, piece.width - ui_size(2), size * 1.4F), size / 4,
                       canvas.look().raised.faded(opacity), canvas.look().faint.faded(opacity));
        }
        canvas.line_of_text(piece.text, centre,
                            {.size = piece.is_key ? size * key_text_scale : size,
                             .color = piece.is_key ? canvas.look().text.faded(opacity) : tint,
                             .shadow = !piece.is_key});
        left += piece.width;
    }
}

float prompt_width(const Canvas& canvas, const Text& text, float size) {
    return width_of(pieces_of(canvas, text, size));
}

float draw_paragraph(Canvas& canvas, const Text& text, Rect area,
                     const platform::TextStyle& style) {
    const float x = area.x + area.w * static_cast<float>(style.align) / 2,
                step = style.size * line_spacing;
    float height = 0;
    for (const std::string& line :
         wrapped(canvas, canvas.translated(text), style.size, area.w, style.font)) {
        canvas.line_of_text(line, {x, area.y + height + step / 2}, style);
        height += step;
    }
    return height;
}

Point paragraph_size(const Canvas& canvas, const Text& text, float width,
                     const platform::TextStyle& style) {
    Point size;
    for (const std::string& line :
         wrapped(canvas, canvas.translated(text), style.size, width, style.font)) {
        size.x = std::max(size.x, canvas.text_width(line, style.size, style.font));
        size.y += style.size * line_spacing;
    }
    return size;
}

std::vector<std::string> wrapped(const Canvas& canvas, const std::string& text, float size,
                                 float width, std::string_view font) {
    const auto trimmed = [](std::u32string line) {
        while (!line.empty() && platform::is_space(line.back())) line.pop_back();
        return platform::text_of(line);
    };
    const auto fits = [&](const std::u32string& line) {
        return canvas.text_width(trimmed(line), size, font) <= width;
    };

    std::vector<std::string> lines;
    std::istringstream paragraphs{text};
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        std::u32string line;
        for (const std::u32string& word :
             platform::split_at_line_breaks(platform::composed(paragraph))) {
            for (const std::u32string& piece :
                 fits(word) ? std::vector{word} : platform::graphemes_of(word)) {
                if (!line.empty() && piece != U" " && !fits(line + piece))
                    lines.push_back(trimmed(std::exchange(line, {})));
                line += piece;
            }
        }
        lines.push_back(trimmed(line));
    }
    return lines;
}

Text with_commas(int number) {
    std::string digits = std::to_string(number);
    const std::size_t lead = number < 0 ? 4 : 3;
    for (std::size_t end = digits.size(); end > lead; end -= 3) digits.insert(end - 3, "{,}");
    return Text{digits}.with(",", Text::keyed("between thousands", ","));
}

Text listed(const std::vector<Text>& texts) {
    Text all;
    for (const Text& text : texts)
        all = all.empty() ? text : Text{"{first}, {next}"}.with("first", all).with("next", text);
    return all;
}

} // namespace engine
