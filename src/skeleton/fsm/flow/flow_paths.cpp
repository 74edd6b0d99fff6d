// There are endlessly many stacks, yet these checks are exact and take linear time.
//
// A pop only ever returns to a stack that was there before, so it reaches nothing new and is on
// no shortest path. And all that the top state needs to know of the states beneath is one bit:
// whether they lead to a quit. So the search runs over pairs of a state and that bit.
#include "fsm/flow/flow_paths.hpp"

#include "fsm/flow/flow_answers.hpp"

#include "fsm/text.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <unordered_map>

namespace fsm {
namespace {

using Nodes = std::vector<FlowNode>;
using Path = std::vector<const FlowEdge*>;

bool keeps_stack(Op op) {
    return op == Op::swap || op == Op::push;
}

// A breadth-first search that remembers how it came to each place.
class Search {
public:
    explicit Search(std::size_t start) : order_{start}, came_{{start, {}}} {}

    void reach(std::size_t place, std::size_t from, const FlowEdge& edge) {
        if (came_.emplace(place, Step{from, &edge}).second) order_.push_back(place);
    }

    // Calls `visit` on each place reached, nearest first; `visit` reaches further ones.
    template <class Visit>
    void run(Visit visit) {
        for (std::size_t next = 0; next < order_.size();) visit(std::size_t{order_[next++]});
    }

    [[nodiscard]] bool reached(std::size_t place) const { return came_.contains(place); }
    [[nodiscard]] const std::vector<std::size_t>& places() const { return order_; }

    [[nodiscard]] Path path_to(std::size_t place) const {
        Path path;
        for (Step step = came_.at(place); step.edge != nullptr; step = came_.at(step.from)) {
            path.push_back(step.edge);
        }
        return {path.rbegin(), path.rend()};
    }

private:
    struct Step {
        std::size_t from = 0;
        const FlowEdge* edge = nullptr;
    };
    std::vector<std::size_t> order_;
    std::unordered_map<std::size_t, Step> came_;
};

class PathChecker {
public:
    PathChecker(const Nodes& nodes, StateId initial, const Vocabulary& words, Report& report)
        : nodes_{nodes}, initial_{initial}, words_{words}, report_{report}, into_(nodes.size()) {
        for (const FlowNode& node : nodes) {
            for (const FlowEdge& edge : node.edges) {
                if (has_target(edge.op)) into_[edge.to].push_back(&edge);
            }
        }
    }

    void check() {
        const Search all =
            search(initial_, [](const FlowEdge& edge) { return has_target(edge.op); });
        for (StateId state = 0; state < nodes_.size(); ++state) {
            if (all.reached(state)) continue;
            report_.warning(nodes_[state].line, "unreachable",
                            "no sequence of events makes " + words_.states[state] +
                                " active; add a row that leads to it");
        }
        find_traps();
        find_leaks(all);
        detail::AnswerChecker{nodes_, words_, report_}.check(all.places());
    }

private:
    template <class Follow>
    [[nodiscard]] Search search(StateId start, Follow follow) const {
        Search search{start};
        search.run([&](StateId state) {
            for (const FlowEdge& edge : nodes_[state].edges) {
                if (follow(edge)) search.reach(edge.to, state, edge);
            }
        });
        return search;
    }

    // The states that can come to a `goal` row along rows that `follow` accepts.
    template <class Follow>
    [[nodiscard]] std::vector<bool> leading_to(Op goal, Follow follow) const {
        std::vector<bool> leads(nodes_.size());
        std::vector<StateId> open;
        for (const FlowNode& node : nodes_) {
            for (const FlowEdge& edge : node.edges) {
                if (edge.op == goal) open.push_back(edge.from);
            }
        }
        while (!open.empty()) {
            const StateId state = open.back();
            open.pop_back();
            if (leads[state]) continue;
            leads[state] = true;
            for (const FlowEdge* edge : into_[state]) {
                if (follow(edge->op)) open.push_back(edge->from);
            }
        }
        return leads;
    }

    void find_traps() {
        const std::vector<bool> quits = leading_to(Op::quit, has_target);
        const std::vector<bool> pops = leading_to(Op::pop, [](Op op) { return op == Op::swap; });

        // A place is twice the state, plus one if something lies beneath. The search stops at a
        // trap, so whatever lies beneath is known to lead to a quit.
        Search places{initial_ * 2};
        places.run([&](std::size_t place) {
            const StateId state = place / 2;
            const bool beneath = place % 2 == 1;
            if (!quits[state] && !(beneath && pops[state])) {
                return report_trap(state, places.path_to(place));
            }
            for (const FlowEdge& edge : nodes_[state].edges) {
                const bool covers = edge.op == Op::push || (edge.op == Op::swap && beneath);
                if (has_target(edge.op)) places.reach(edge.to * 2 + (covers ? 1 : 0), place, edge);
            }
        });
    }

    void report_trap(StateId state, const Path& path) {
        report_.warning(path.empty() ? nodes_[state].line : path.back()->line, "trap",
                        "no quit can be reached from " + words_.states[state] +
                            (path.empty() ? " at the start" : " after " + events_of(path)) +
                            "; give it a way out");
    }

    // The stack grows without end where a push lies on a loop that no reset breaks.
    void find_leaks(const Search& all) {
        const std::vector<StateId> group = loop_groups();
        std::vector<bool> reported(nodes_.size());
        for (const FlowNode& node : nodes_) {
            for (const FlowEdge& push : node.edges) {
                if (push.op != Op::push || !all.reached(push.from)) continue;
                if (group[push.from] != group[push.to] || reported[group[push.to]]) continue;
                reported[group[push.to]] = true;
                Path loop = search(push.to, [&](const FlowEdge& edge) {
                                return keeps_stack(edge.op) && group[edge.to] == group[push.to];
                            }).path_to(push.from);
                loop.insert(loop.begin(), &push);
                report_.warning(push.line, "stack-leak",
                                "the stack grows each time that " + words_.states[push.from] +
                                    " goes round " + events_of(loop) +
                                    "; come back with a pop or a reset");
            }
        }
    }

    // Kosaraju's algorithm: two states share a group if swaps and pushes lead each to the other.
    [[nodiscard]] std::vector<StateId> loop_groups() const {
        std::vector<StateId> finished;
        std::vector<bool> seen(nodes_.size());
        const std::function<void(StateId)> forward = [&](StateId state) {
            if (seen[state]) return;
            seen[state] = true;
            for (const FlowEdge& edge : nodes_[state].edges) {
                if (keeps_stack(edge.op)) forward(edge.to);
            }
            finished.push_back(state);
        };
        for (StateId state = 0; state < nodes_.size(); ++state) forward(state);

        const StateId none = nodes_.size();
        std::vector<StateId> group(nodes_.size(), none);
        const std::function<void(StateId, StateId)> backward = [&](StateId state, StateId leader) {
            if (group[state] != none) return;
            group[state] = leader;
            for (const FlowEdge* edge : into_[state]) {
                if (keeps_stack(edge->op)) backward(edge->from, leader);
            }
        };
        std::for_each(finished.rbegin(), finished.rend(), [&](StateId s) { backward(s, s); });
        return group;
    }

    [[nodiscard]] std::string events_of(const Path& path) const {
        return joined(path, ", ",
                      [this](const FlowEdge* edge) { return words_.events[edge->event]; });
    }

    const Nodes& nodes_;
    StateId initial_;
    const Vocabulary& words_;
    Report& report_;
    std::vector<Path> into_;
};

} // namespace

void check_paths(const Nodes& nodes, StateId initial, const Vocabulary& vocabulary,
                 Report& report) {
    PathChecker{nodes, initial, vocabulary, report}.check();
}

} // namespace fsm
