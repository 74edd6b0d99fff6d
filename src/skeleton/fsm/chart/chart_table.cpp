// Questions about a compiled chart that are asked too seldom to belong in its header.
#include "fsm/chart/chart_table.hpp"

#include "fsm/text.hpp"

namespace fsm {
namespace {

// Walks down from where a row begins to enter, choosing each state on the way.
struct Arriver {
    using Aims = std::span<const ChartTable::Aim>;

    void head_for(Aims aims, StateSet siblings, bool parallel) {
        StateSet paths = 0;
        for (const ChartTable::Aim& aim : aims) paths |= chart.states[aim.state].path;
        for_each_state(choose(siblings, parallel ? siblings : siblings & paths),
                       [&](StateId state) { go_inside(state, aims); });
    }

    void go_inside(StateId id, Aims aims) {
        const ChartTable::State& state = chart.states[id];
        if (state.children == 0) return;
        History history = state.history;
        for (const ChartTable::Aim& aim : aims) {
            if ((state.below & only(aim.state)) != 0)
                return head_for(aims, state.children, state.spec.parallel);
            if (aim.state == id && aim.history != History::none) history = aim.history;
        }
        std::optional<StateId> first = state.initial;
        if (history != History::none) {
            arrival.by_history = true;
            if (was_visited(state)) return resume(state, history);
            if (state.history_default) first = state.history_default;
        }
        const ChartTable::Aim aim{first.value_or(0)};
        head_for({&aim, first ? 1U : 0U}, state.children, state.spec.parallel);
    }

    void resume(const ChartTable::State& state, History history) {
        const StateSet last = state.children & (state.spec.parallel ? state.children : chosen);
        for_each_state(choose(state.children, last), [&](StateId child) {
            const bool deeper = history == History::deep && was_visited(chart.states[child]);
            deeper ? resume(chart.states[child], history) : go_inside(child, {});
        });
    }

    [[nodiscard]] bool was_visited(const ChartTable::State& state) const {
        return (chosen & state.children) != 0;
    }

    StateSet choose(StateSet siblings, StateSet picked) {
        arrival.choice.clear |= siblings;
        arrival.choice.set |= picked;
        arrival.entered |= picked;
        return picked;
    }

    const ChartTable& chart;
    StateSet chosen;
    ChartTable::Arrival arrival;
};

} // namespace

bool ChartTable::moves_by_itself() const {
    bool raises = (listeners[always] | listeners[done]) != 0;
    for (const Row& row : rows) raises = raises || !row.raise.empty();
    for (const State& state : states)
        raises = raises || !state.raise_on_enter.empty() || !state.raise_on_exit.empty();
    return raises;
}

std::optional<StateId> ChartTable::find(std::string_view name) const {
    for (StateId state = 0; state < states.size(); ++state) {
        if (states[state].spec.name == name) return state;
    }
    return std::nullopt;
}

bool ChartTable::is_in(const ChartState& actor, std::string_view name) const {
    const auto state = find(name);
    return state && is_in(actor, *state);
}

std::string ChartTable::describe(const ChartState& actor) const {
    std::vector<std::string_view> names;
    for_each_state(leaves(actor), [&](StateId leaf) { names.push_back(states[leaf].spec.name); });
    return joined(names, "+");
}

ChartTable::Arrival ChartTable::arrive(StateSet among, std::span<const Aim> aims,
                                       StateSet chosen) const {
    Arriver arriver{*this, chosen};
    const bool is_inside_aim = !aims.empty() && states[aims[0].state].children == among;
    is_inside_aim ? arriver.go_inside(aims[0].state, aims) : arriver.head_for(aims, among, false);
    return arriver.arrival;
}

// A choice that the actor was born with isn't history.
NamedChartState ChartTable::names_of(StateSet chosen) const {
    NamedChartState named;
    const StateSet now = active({chosen});
    for_each_state(now, [&](StateId state) { named.active.push_back(states[state].spec.name); });
    for_each_state(chosen & ~initial & ~now,
                   [&](StateId state) { named.history.push_back(states[state].spec.name); });
    return named;
}

StateSet ChartTable::choices_of(const NamedChartState& named) const {
    StateSet adopted = initial;
    const auto choose = [&](StateId state) {
        const auto parent = states[state].parent;
        if (!parent || !states[*parent].spec.parallel)
            adopted &= ~(parent ? states[*parent].children : top);
        adopted |= only(state);
    };
    // History first, so that what is active has the last word.
    for (const std::string& name : named.history) {
        if (const auto state = find(name)) choose(*state);
    }
    for (const std::string& name : named.active) {
        if (const auto state = find(name)) for_each_state(states[*state].path, choose);
    }
    // A new parent may have no choice yet.
    const Aim where{first_of(adopted & top), History::deep};
    return arrive(top, {&where, 1}, adopted).choice.apply(adopted);
}

std::optional<Table<std::uint8_t>> ChartTable::flatten() const {
    if (parents != 0 || (listeners[timeout] | listeners[always]) != 0) return std::nullopt;
    Table<std::uint8_t> flat{states.size(), timeout};
    for (StateId state = 0; state < states.size(); ++state) {
        const State& from = states[state];
        if (from.enter || from.tick || (exiting & only(state)) != 0 || !from.raise_on_enter.empty())
            return {};
        for (EventId event = 0; event < timeout; ++event) {
            StateId next = state;
            if (const Cell& cell = table.at(state, event); !cell.empty()) {
                const Row& row = rows[cell.front()];
                if (row.guard || row.action || !row.raise.empty() || row.targets.size() > 1)
                    return std::nullopt;
                if (!row.targets.empty()) next = row.targets.front().state;
            }
            flat.at(state, event) = static_cast<std::uint8_t>(next);
        }
    }
    return flat;
}

} // namespace fsm
