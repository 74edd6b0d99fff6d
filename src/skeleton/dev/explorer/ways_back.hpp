// Tells a Back that is broken from one that only rests, as a main menu's does until a game lies
// beneath.
#pragma once

#include "fsm/flow/flow.hpp"

#include <deque>
#include <set>

namespace explorer {

// Whether the flow first reaches this state with nothing beneath it, and can later put it on
// another.
inline bool is_meant_as_bottom(const fsm::Flow& flow, const fsm::Vocabulary& words,
                               fsm::StateId state) {
    using Stop = std::pair<fsm::StateId, bool>; // a state, and whether it is at the bottom
    std::set<Stop> seen{{flow.initial, true}};
    std::optional<bool> first_at_bottom;
    for (std::deque<Stop> open{seen.begin(), seen.end()}; !open.empty(); open.pop_front()) {
        const auto [from, at_bottom] = open.front();
        if (from == state && !first_at_bottom) first_at_bottom = at_bottom;
        for (const fsm::EventId event : words.types[from].raises) {
            const fsm::Row& row = flow.table.at(from, event);
            const Stop next{row.to,
                            row.op == fsm::Op::reset || (row.op == fsm::Op::swap && at_bottom)};
            if (fsm::has_target(row.op) && seen.insert(next).second) open.push_back(next);
        }
    }
    return first_at_bottom == true && seen.contains({state, false});
}

} // namespace explorer
