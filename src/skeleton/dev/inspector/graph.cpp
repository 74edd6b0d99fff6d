#include "inspector/graph.hpp"

#include "fsm/diagram/diagram.hpp"
#include "inspector/palette.hpp"

namespace inspector {
namespace {

using engine::Align;
using engine::Canvas;
using engine::Color;
using Arrow = Graph::Arrow;
using Weight = Graph::Weight;

Color tint_of(Weight weight) {
    return weight == Weight::last       ? color::gold
           : weight == Weight::possible ? color::mint
           : weight == Weight::timed    ? color::mist
                                        : color::mist.faded(0.45F);
}

// A flow may lead to a screen that has no table of its own.
fsm::Spec with_every_target(fsm::Spec spec) {
    std::set<std::string> missing{spec.initial};
    for (const fsm::StateSpec& state : spec.states) {
        for (const fsm::RowSpec& row : state.rows) {
            for (const fsm::TargetSpec& to : fsm::targets_of(row)) missing.insert(to.state);
        }
    }
    for (const fsm::StateSpec& state : spec.states) missing.erase(state.name);
    for (const std::string& name : missing) spec.states.push_back({name});
    return spec;
}

std::string caption_of(const Node& node) {
    return node.name + (node.is_region ? " (region)" : "");
}

// Nearest first: on the arrow, and then further and further beside it.
std::vector<Rect> places_for(const Arrow& arrow, float width) {
    std::vector<Rect> places;
    for (const float away : {0.0F, 12.0F, 18.0F, 25.0F, 33.0F, 42.0F}) {
        for (const std::size_t tenth : {5U, 3U, 7U, 4U, 6U, 2U, 8U, 1U}) {
            const Point on = arrow.path[arrow.path.size() * tenth / 10];
            const float aside = away == 0 ? 0 : width / 2 + away - 5;
            for (const Point shift :
                 {Point{0, -away}, Point{0, away}, Point{aside, -6}, Point{-aside, -6}})
                places.push_back(Rect::around(on + shift, width, 13));
        }
    }
    return places;
}

void draw_arrow(Canvas& canvas, const Arrow& arrow) {
    const std::vector<Point>& path = arrow.path;
    const float width = arrow.weight < Weight::possible ? 1 : 2;
    const std::size_t stride = path.size() > 8 ? 3 : 1;
    for (std::size_t from = 0; from + 1 < path.size(); from += stride)
        canvas.line(path[from], path[std::min(from + stride, path.size() - 1)], width,
                    tint_of(arrow.weight));
    const Point tip = path.back(), back = path[path.size() - 2] - tip;
    const Point unit = back * (1 / std::max(0.01F, back.length()));
    for (const float side : {-4.0F, 4.0F})
        canvas.line(tip, tip + unit * 7 + Point{unit.y, -unit.x} * side, width,
                    tint_of(arrow.weight));
}

void draw_node(Canvas& canvas, const Node& node, const Highlights& lit) {
    const bool active = lit.active.contains(node.name);
    const Rect& rect = node.rect;
    if (node.is_parent) {
        canvas.box(rect, 7, color::night.faded(0.4F),
                   active ? color::mint.faded(0.7F) : color::dusk);
        canvas.text(caption_of(node), {rect.x + 7, rect.y + 9},
                    {text_size, active ? color::mint : color::mist, Align::left});
    } else {
        canvas.box(rect, 6, active ? color::mint : color::dusk,
                   lit.covered.contains(node.name) ? color::sky : Color{.a = 0});
        canvas.text(node.name, rect.centre(), {text_size, active ? color::ink : color::paper});
    }
    if (lit.breakpoints.contains(node.name))
        canvas.box(Rect::around({rect.x + 1, rect.y + 1}, 11, 11), 5.5F, color::coral, color::ink);
}

} // namespace

Rect handle_of(const Node& node) {
    return node.is_parent ? Rect{node.rect.x, node.rect.y, node.rect.w, 16} : node.rect;
}

Graph::Graph(const Canvas& canvas, fsm::Spec spec, Point least_size)
    : spec_{with_every_target(std::move(spec))} {
    float widest = 54;
    for (const fsm::StateSpec& state : spec_.states)
        widest = std::max(widest, canvas.text_width(state.name, text_size) + 10);
    const Point needed = room_needed(spec_, widest);
    size_ = {std::max(needed.x, least_size.x), std::max(needed.y, least_size.y)};
    nodes_ = lay_out(spec_, {0, 0, size_.x, size_.y}, widest);
}

const std::vector<Point>& Graph::path_of(const Ends& ends) const {
    const auto [found, is_new] = paths_.try_emplace(ends);
    if (!is_new) return found->second;
    std::optional<Rect> from, to;
    for (const Node& node : nodes_) {
        if (node.name == ends.first) from = node.rect;
        if (node.name == ends.second) to = node.rect;
    }
    if (from && to) found->second = route(*from, *to, nodes_, {0, 0, size_.x, size_.y});
    return found->second;
}

// Rows between the same two states share an arrow, which has the weightiest one's label.
std::vector<Arrow> Graph::arrows(const Canvas& canvas, const Highlights& lit) const {
    std::map<Ends, Arrow> between;
    for (const fsm::StateSpec& state : spec_.states) {
        for (const fsm::RowSpec& row : state.rows) {
            const Weight weight = lit.active.contains(state.name) ? Weight::possible
                                  : row.ticks > 0                 ? Weight::timed
                                                                  : Weight::plain;
            for (const fsm::TargetSpec& to : fsm::targets_of(row)) {
                Arrow& arrow = between[{state.name, to.state}];
                if (weight > arrow.weight) arrow = {{}, fsm::event_of(row), weight};
            }
        }
    }
    // A pop has no target in the table, but the one that was just done did go somewhere.
    between[{lit.last_from, lit.last_to}] = {{}, lit.last_event, Weight::last};

    FreeSpace room{{0, 0, size_.x, size_.y}};
    for (const Node& node : nodes_) {
        const float caption = canvas.text_width(caption_of(node), text_size) + 10;
        room.take(node.is_parent ? Rect{node.rect.x, node.rect.y, caption, 14} : node.rect);
    }
    std::vector<Arrow> arrows;
    for (const Weight weight : {Weight::plain, Weight::timed, Weight::possible, Weight::last}) {
        for (auto& [ends, arrow] : between) {
            if (arrow.weight != weight || path_of(ends).empty()) continue;
            arrow.path = path_of(ends);
            if (weight != Weight::plain) room.take(Rect::around(arrow.path.back(), 14, 14));
            arrows.push_back(arrow);
        }
    }
    // The longest labels choose first, as the short ones fit almost anywhere.
    std::multimap<float, Arrow*, std::greater<>> by_width;
    for (Arrow& arrow : arrows) {
        if (arrow.weight != Weight::plain)
            by_width.emplace(canvas.text_width(arrow.label, text_size) + 4, &arrow);
    }
    for (const auto& [width, arrow] : by_width)
        arrow->label_place = room.take_one_of(places_for(*arrow, width));
    return arrows;
}

void Graph::draw(Canvas& canvas, const Highlights& lit) const {
    const std::vector<Arrow> all = arrows(canvas, lit);
    for (const Node& node : nodes_) {
        if (node.is_parent) draw_node(canvas, node, lit);
    }
    for (const Arrow& arrow : all) draw_arrow(canvas, arrow);
    for (const Node& node : nodes_) {
        if (!node.is_parent) draw_node(canvas, node, lit);
    }
    for (const Arrow& arrow : all) {
        if (!arrow.label_place) continue;
        canvas.box(*arrow.label_place, 4, color::ink.faded(0.9F));
        canvas.text(arrow.label, arrow.label_place->centre(), {text_size, tint_of(arrow.weight)});
    }
}

} // namespace inspector
