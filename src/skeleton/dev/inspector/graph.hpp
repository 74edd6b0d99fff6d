// A flow or a chart as boxes and arrows. It takes the room that its names need, which may be more
// than is shown.
#pragma once

#include "inspector/layout.hpp"

#include <map>
#include <set>

namespace inspector {

struct Highlights {
    std::set<std::string> active, covered;
    std::string last_from, last_event, last_to; // the row that was last taken
    std::set<std::string> breakpoints;
    std::string refusal; // the last by a guard, in words
};

class Graph {
public:
    Graph(const engine::Canvas& canvas, fsm::Spec spec, Point least_size);

    void draw(engine::Canvas& canvas, const Highlights& lit) const;
    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

    enum class Weight : std::uint8_t { plain, timed, possible, last }; // in the order drawn
    struct Arrow {
        std::vector<Point> path;
        std::string label;
        Weight weight = Weight::plain;
        std::optional<Rect> label_place; // none if it has no label, or there is no room
    };
    [[nodiscard]] std::vector<Arrow> arrows(const engine::Canvas& canvas,
                                            const Highlights& lit) const;

private:
    using Ends = std::pair<std::string, std::string>;
    [[nodiscard]] const std::vector<Point>& path_of(const Ends& ends) const;

    fsm::Spec spec_;
    Point size_;
    std::vector<Node> nodes_;
    mutable std::map<Ends, std::vector<Point>> paths_; // which are slow to find
};

// Where a click picks the state: its box, or a parent's caption.
[[nodiscard]] Rect handle_of(const Node& node);

} // namespace inspector
