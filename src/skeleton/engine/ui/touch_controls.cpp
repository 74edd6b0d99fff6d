#include "engine/ui/touch_controls.hpp"

#include "engine/ui/widgets.hpp"

#include <array>

namespace engine {
namespace {

constexpr std::array<Point, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}; // by Command

Rect window_of(Point area) {
    return Rect::around(screen_rect().centre(), area.x, area.y);
}

// A thumb's space is a fifth of the window's shorter side.
float thumb_in(Point area) {
    return (area.y > area.x ? screen_rect().w : screen_rect().h) / 5;
}

std::vector<TouchControl> arrows_of(const Keymap& keymap, Point area) {
    std::vector<TouchControl> controls;
    std::vector<std::pair<ActionId, Point>> arrows;
    bool upright = false;
    for (const ActionRow& row : keymap.actions()) {
        const std::optional<Command> way = keymap.arrow_of(row.action);
        if (!way || row.caption == "") continue;
        arrows.emplace_back(row.action, ways.at(static_cast<std::size_t>(*way)));
        upright = upright || arrows.back().second.y != 0;
    }
    // Two side by side, or a cross of three by three cells.
    const float thumb = thumb_in(area), cell = upright ? thumb * 0.72F : thumb;
    const float step = upright ? cell : cell / 2;
    const Point centre{window_of(area).x + step + cell / 2,
                       window_of(area).bottom() - thumb / 4 - (upright ? 1.5F : 0.5F) * cell};
    for (const auto& arrow : arrows) {
        const Point way = arrow.second, at = centre + way * step;
        const float along = cell * 1.4F, across = cell * (upright ? 3.8F : 2.2F);
        controls.push_back({arrow.first, Rect::around(at, cell, cell).grown(-cell / 18),
                            Rect::around(at + way * (cell * 0.2F), way.x != 0 ? along : across,
                                         way.x != 0 ? across : along)});
    }
    return controls;
}

std::vector<TouchControl> buttons_of(const Keymap& keymap, Point area) {
    std::vector<TouchControl> controls;
    std::vector<ActionId> actions;
    for (const ActionRow& row : keymap.actions()) {
        if (!keymap.arrow_of(row.action) && row.caption != "") actions.push_back(row.action);
    }
    // In columns from the right edge, each read from the top.
    const float thumb = thumb_in(area);
    const std::size_t rows = std::min<std::size_t>(actions.size(), 3);
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const std::size_t column = index / rows, from_bottom = rows - index % rows;
        const Rect cell{window_of(area).right() - thumb * static_cast<float>(column + 1),
                        window_of(area).bottom() -
                            thumb * (static_cast<float>(from_bottom) + 0.25F),
                        thumb, thumb};
        const float spare = thumb / 3, left = index + rows >= actions.size() ? spare : 0;
        const float above = from_bottom == rows ? spare : 0, below = from_bottom == 1 ? spare : 0;
        controls.push_back(
            {actions[index],
             cell.grown(-thumb / 18),
             {cell.x - left, cell.y - above, cell.w + left, cell.h + above + below}});
    }
    return controls;
}

float lift_for(const std::vector<TouchControl>& group, float floor) {
    const Rect picture = screen_rect();
    float lift = 0;
    for (const TouchControl& control : group) {
        const Rect face = control.face;
        if (floor > 0 && face.right() > 0 && face.x < picture.w && face.y < picture.h)
            lift = std::max(lift, face.bottom() - (picture.h - floor));
    }
    return lift;
}

void draw_arrow(Canvas& canvas, Rect face, Point way, Color tint) {
    const Point side{way.y, way.x}, tip = face.centre() + way * (face.w * 0.11F);
    for (const float hand : {-1.0F, 1.0F}) {
        const Point slant = side * hand - way;
        canvas.line(tip - slant * (face.w * 0.024F), tip + slant * (face.w * 0.2F), face.w / 14,
                    tint);
    }
}

} // namespace

std::vector<TouchControl> controls_for_play(const Keymap& keymap, Point area, float floor) {
    std::vector<TouchControl> controls{corner_control(Command::pause, area)};
    for (const std::vector<TouchControl>& group :
         {arrows_of(keymap, area), buttons_of(keymap, area)}) {
        const float lift = lift_for(group, floor);
        for (TouchControl control : group) {
            control.face.y -= lift, control.reach.y -= lift;
            controls.push_back(control);
        }
    }
    return controls;
}

TouchControl corner_control(Command command, Point area) {
    const float status_line = ui_size(48); // what games show along the top of the picture
    const Rect window = window_of(area);
    const float side = thumb_in(area) * 0.75F;
    const bool has_bar = window.right() - screen_rect().right() >= side || -window.y >= side;
    const Rect cell{window.right() - side, has_bar ? window.y : status_line, side, side};
    return {command, cell.grown(-side / 8), cell};
}

void draw_advice_to_turn(Canvas& canvas, Point area) {
    const Rect screen = screen_rect();
    if (area.y <= area.x || screen.w <= screen.h) return;
    const float size = screen.w / 24;
    canvas.text("Turn your phone sideways for a larger picture", {screen.w / 2, -1.5F * size},
                {.size = size, .color = canvas.look().faint, .max_width = screen.w * 0.94F});
}

void draw_control(Canvas& canvas, const TouchControl& control, const Keymap& keymap, bool pressed) {
    const Look& look = canvas.look();
    const Rect face = control.face;
    if (control.action == Command::pause) return draw_pause_button(canvas, face);
    const Color ink = pressed ? look.accent : look.text;
    canvas.box(face, face.w / 4, pressed ? look.raised.faded(0.8F) : look.panel.faded(0.55F),
               pressed ? look.accent : look.faint.faded(0.8F));
    const auto way =
        control.action == Command::back ? Command::left : keymap.arrow_of(control.action);
    if (way) return draw_arrow(canvas, face, ways.at(static_cast<std::size_t>(*way)), ink);
    canvas.text(keymap.label(control.action, Device::touch), face.centre(),
                {.size = face.w / 4, .color = ink, .max_width = face.w - ui_size(10)});
}

} // namespace engine
