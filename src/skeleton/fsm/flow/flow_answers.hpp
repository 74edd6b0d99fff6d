// Finds the answers that no state would hear. Only flow_paths.cpp includes this.
//
// A pop returns to the state that made the push, however many swaps have come in between. So the
// pops that a state can get are those of the states that it pushes, and of all that those swap to.
#pragma once

#include "fsm/flow/flow_paths.hpp"

#include <algorithm>
#include <set>

namespace fsm::detail {

inline std::vector<const FlowEdge*> pops_back_to(StateId asker,
                                                 const std::vector<FlowNode>& nodes) {
    std::vector<const FlowEdge*> pops;
    std::vector<StateId> open;
    std::set<StateId> seen;
    for (const FlowEdge& edge : nodes[asker].edges) {
        if (edge.op == Op::push && seen.insert(edge.to).second) open.push_back(edge.to);
    }
    while (!open.empty()) {
        const FlowNode& node = nodes[open.back()];
        open.pop_back();
        for (const FlowEdge& edge : node.edges) {
            if (edge.op == Op::pop) pops.push_back(&edge);
            if (edge.op == Op::swap && seen.insert(edge.to).second) open.push_back(edge.to);
        }
    }
    return pops;
}

class AnswerChecker {
public:
    AnswerChecker(const std::vector<FlowNode>& nodes, const Vocabulary& words, Report& report)
        : nodes_{nodes}, words_{words}, report_{report} {}

    void check(const std::vector<StateId>& reached) {
        for (const StateId state : reached) {
            for (const FlowEdge* pop : pops_back_to(state, nodes_)) {
                if (hears(state, pop->event))
                    heard_.insert({pop->event, state});
                else if (words_.has_data(pop->event))
                    dropped_.emplace_back(pop, state);
            }
        }
        for (const StateId state : reached) find_dialogs_not_pushed(state);
        for (const auto& [pop, state] : dropped_) report_dropped(*pop, state);
        for (const StateId state : reached) find_never_heard(state);
    }

private:
    [[nodiscard]] bool hears(StateId state, EventId event) const {
        const std::vector<EventId>& heard = words_.types[state].hears;
        return std::find(heard.begin(), heard.end(), event) != heard.end();
    }

    void find_dialogs_not_pushed(StateId asker) {
        for (const FlowEdge& opening : nodes_[asker].edges) {
            if (opening.op != Op::swap && opening.op != Op::reset) continue;
            for (const FlowEdge& pop : nodes_[opening.to].edges) {
                if (pop.op != Op::pop || !hears(asker, pop.event) ||
                    heard_.contains({pop.event, asker}))
                    continue;
                warn(opening.line, pop.event,
                     words_.states[asker] + " is gone when " + words_.states[pop.from] +
                         " answers with " + words_.events[pop.event] + "; make this row a push");
            }
        }
    }

    void report_dropped(const FlowEdge& pop, StateId state) {
        const std::string& event = words_.events[pop.event];
        warn(pop.line, pop.event,
             event + " pops to " + words_.states[state] +
                 ", which doesn't hear it; give that a public on_answer(const " + event +
                 "&), or have another state push " + words_.states[pop.from]);
    }

    // A state with a template for on_answer hears every event, and expects none in particular.
    void find_never_heard(StateId state) {
        const std::vector<EventId>& heard = words_.types[state].hears;
        if (heard.size() == words_.events.size()) return;
        for (const EventId event : heard) {
            const auto first = heard_.lower_bound({event, 0});
            if (first != heard_.end() && first->first == event) continue;
            warn(
                nodes_[state].line, event,
                words_.states[state] + " hears " + words_.events[event] +
                    ", but no pop brings it; push the state that raises it, or hear another event");
        }
    }

    // The first finding about an event is the one that knows most of its cause.
    void warn(int line, EventId event, const std::string& message) {
        if (reported_.insert(event).second) report_.warning(line, "lost-answer", message);
    }

    const std::vector<FlowNode>& nodes_;
    const Vocabulary& words_;
    Report& report_;
    std::set<std::pair<EventId, StateId>> heard_;
    std::vector<std::pair<const FlowEdge*, StateId>> dropped_; // with the state that it pops to
    std::set<EventId> reported_;
};

} // namespace fsm::detail
