// The half of the flow's checker that follows sequences of events: unreachable, trap, stack-leak
// and lost-answer.
#pragma once

#include "fsm/flow/flow.hpp"

#include <vector>

namespace fsm {

// A row that can fire, because its state raises its event.
struct FlowEdge {
    StateId from;
    EventId event;
    Op op;
    StateId to;
    int line;
};

struct FlowNode {
    std::vector<FlowEdge> edges;
    int line = 1;
};

void check_paths(const std::vector<FlowNode>& nodes, StateId initial, const Vocabulary& vocabulary,
                 Report& report);

} // namespace fsm
