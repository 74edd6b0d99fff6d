// Places a machine's states and arrows in an area, from its table alone.
#pragma once

#include "engine/ui/drawing.hpp"
#include "fsm/spec.hpp"

#include <optional>
#include <string>
#include <vector>

namespace inspector {

using engine::Point;
using engine::Rect;

struct Node {
    std::string name;
    Rect rect;
    bool is_parent = false, is_region = false;
};

// Parents come before their children. Only a parent's box holds or touches another.
[[nodiscard]] std::vector<Node> lay_out(const fsm::Spec& spec, Rect area, float node_width = 96);
// The least area in which each state has that width, and its arrows have room.
[[nodiscard]] Point room_needed(const fsm::Spec& spec, float node_width);

// The way that an arrow takes: at least two points, from its tail to its head.
[[nodiscard]] std::vector<Point> route(Rect from, Rect to, const std::vector<Node>& nodes,
                                       Rect area);

// Finds room for labels, so that none covers another.
class FreeSpace {
public:
    explicit FreeSpace(Rect area) : area_{area} {}

    void take(Rect rect) { taken_.push_back(rect); }
    // Takes the first of the places that is free.
    std::optional<Rect> take_one_of(const std::vector<Rect>& places);

private:
    Rect area_;
    std::vector<Rect> taken_;
};

[[nodiscard]] bool overlap(Rect a, Rect b);

} // namespace inspector
