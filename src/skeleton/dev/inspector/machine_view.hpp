// A window onto one machine's graph, which can be dragged and follows the active state.
#pragma once

#include "inspector/graph.hpp"

namespace inspector {

class MachineView {
public:
    // Call it before the others. The graph is laid out anew only if the machine or the area is new.
    void show(const engine::Canvas& canvas, const fsm::Spec& spec, Rect area,
              const Highlights& lit);

    void pan(Point by);
    [[nodiscard]] std::optional<std::string> state_at(Point at) const;
    void draw(engine::Canvas& canvas, const Highlights& lit) const;

private:
    std::optional<Graph> graph_;
    std::string signature_; // of what it was laid out for
    std::set<std::string> followed_;
    Rect area_;
    Point offset_;
};

} // namespace inspector
