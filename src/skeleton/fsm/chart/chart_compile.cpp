// Compiles a chart: orders its states, resolves its names, and works out where each row leads.
#include "fsm/chart/chart_table.hpp"

#include <algorithm>
#include <set>

namespace fsm {
namespace {

constexpr int max_weight = 1000;

class ChartCompiler {
public:
    ChartCompiler(const Spec& spec, const ChartWords& words, Findings& findings)
        : spec_{spec}, words_{words}, report_{spec.file, findings} {}

    std::optional<ChartTable> compile() {
        chart_.spec = spec_;
        chart_.tagged.resize(words_.tags.size());
        build_tree();
        if (report_.failed()) return std::nullopt;

        number_events();
        for (StateId state = 0; state < states_.size(); ++state) resolve_state(state);
        const auto first =
            state_among(~StateSet{0}, spec_.initial, spec_.initial_line, "the chart");
        if (!first || report_.failed()) return std::nullopt;
        choose_at_birth(*first);
        assign_clocks(chart_, words_.clocks, report_);

        chart_.table = {states_.size(), events_.size()};
        chart_.listeners.resize(events_.size());
        for (StateId state = states_.size(); state-- > 0;) { // inner states' rows come first
            for (std::size_t row = 0; row < states_[state].spec.rows.size(); ++row)
                add_row(state, row);
        }
        if (!report_.failed()) check_chart(chart_, words_, report_);
        if (report_.failed()) return std::nullopt;
        return std::move(chart_);
    }

private:
    void build_tree() {
        if (spec_.states.size() > max_chart_states) {
            return report_.error(spec_.states[max_chart_states].line, "invalid",
                                 "a chart holds at most 64 states");
        }
        Names written;
        for (const StateSpec& state : spec_.states) {
            if (state.name.empty() || written.find(state.name)) {
                return report_.error(state.line, "invalid", "each state needs a name of its own");
            }
            written.add(state.name);
        }
        add_children("", std::nullopt);
        for (const StateSpec& state : spec_.states) {
            if (names_.find(state.name)) continue;
            const int line = line_of(state, "parent");
            if (!report_.resolve(written, state.parent, line, "state")) continue;
            report_.error(line, "invalid",
                          "the parents of " + state.name +
                              " never reach the top: they form a cycle, or one is unknown");
        }
    }

    void add_children(const std::string& name, std::optional<StateId> parent) {
        for (const StateSpec& spec : spec_.states) {
            if (spec.parent != name) continue;
            const StateId id = states_.size();
            const StateSet above = parent ? states_[*parent].path : 0;
            states_.push_back({.spec = spec, .parent = parent, .path = above | only(id)});
            names_.add(spec.name);
            (parent ? states_[*parent].children : chart_.top) |= only(id);
            chart_.parents |= above;
            for_each_state(above, [&](StateId ancestor) { states_[ancestor].below |= only(id); });
            add_children(spec.name, id);
        }
    }

    // An event that the chart both raises and hears needs no name in C++.
    void number_events() {
        events_ = words_.events;
        chart_.timeout = events_.size();
        chart_.always = chart_.timeout + 1;
        chart_.done = chart_.timeout + 2;
        for (const char* name : {timeout_event, no_event, done_event}) events_.add(name);

        std::set<std::string> raised, heard;
        for (const StateSpec& state : spec_.states) {
            raised.insert(state.raise_on_enter.begin(), state.raise_on_enter.end());
            raised.insert(state.raise_on_exit.begin(), state.raise_on_exit.end());
            for (const RowSpec& row : state.rows) {
                raised.insert(row.raise.begin(), row.raise.end());
                heard.insert(row.event);
            }
        }
        for (const std::string& name : raised) {
            if (heard.contains(name) && !events_.find(name)) events_.add(name);
        }
    }

    template <class StateOrRow>
    std::vector<EventId> events_to_raise(const std::vector<std::string>& names,
                                         const StateOrRow& spec, std::string_view key) {
        std::vector<EventId> events;
        for (const std::string& name : names) {
            const int line = line_of(spec, key, name);
            const auto event = report_.resolve(events_, name, line, "event");
            if (event && *event >= chart_.timeout && *event <= chart_.done)
                report_.error(line, "invalid",
                              "'" + name + "' isn't an event, so it can't be raised");
            if (event) events.push_back(*event);
        }
        return events;
    }

    void resolve_state(StateId id) {
        ChartTable::State& state = states_[id];
        const StateSpec& spec = state.spec;
        state.enter = function(words_.actions, spec.enter, line_of(spec, "enter"), "action");
        state.tick = function(words_.actions, spec.tick, line_of(spec, "tick"), "action");
        state.exit = function(words_.actions, spec.exit, line_of(spec, "exit"), "action");
        state.raise_on_enter = events_to_raise(spec.raise_on_enter, spec, "raise_on_enter");
        state.raise_on_exit = events_to_raise(spec.raise_on_exit, spec, "raise_on_exit");
        state.history = history_of(id, spec.history, line_of(spec, "history"));
        for (const std::string& name : spec.tags) {
            const auto tag = report_.resolve(words_.tags, name, line_of(spec, "tags", name), "tag");
            if (tag) chart_.tagged[*tag] |= only(id);
        }
        for (const RowSpec& row : spec.rows) {
            if (row.event == timeout_event) state.soonest = std::min(state.soonest, row.ticks);
        }
        if (spec.final) chart_.finals |= only(id);
        if (spec.final) chart_.finished |= only(id) | state.below;
        if (state.exit || !state.raise_on_exit.empty()) chart_.exiting |= only(id);
        if (state.tick) chart_.ticking |= only(id);
        if (state.children != 0) {
            const auto depth = static_cast<std::size_t>(std::popcount(state.path));
            chart_.levels.resize(std::max(chart_.levels.size(), depth));
            chart_.levels[depth - 1].parents |= only(id);
            chart_.levels[depth - 1].below |= state.below;
        }

        if (spec.parallel && (state.children == 0 || !spec.initial.empty())) {
            report_.error(line_of(spec, "parallel"), "invalid",
                          spec.name + " is parallel, so it needs children and takes no 'initial'");
        } else if (!spec.parallel && (state.children != 0 || !spec.initial.empty())) {
            state.initial =
                state_among(state.below, spec.initial, line_of(spec, "initial"), spec.name);
        }
        if (spec.history_default.empty()) return;
        state.history_default =
            state_among(state.below, spec.history_default, line_of(spec, "history_default"),
                        spec.name, "history_default");
    }

    std::optional<StateId> state_among(StateSet inside, const std::string& name, int line,
                                       const std::string& owner,
                                       const std::string& key = "initial") {
        if (!name.empty()) {
            const auto state = report_.resolve(names_, name, line, "state");
            if (!state || (inside & only(*state)) != 0) return state;
        }
        report_.error(line, "invalid",
                      owner + " needs " + key +
                          " = \"...\", naming a child of its own or a state inside that");
        return std::nullopt;
    }

    History history_of(StateId state, const std::string& name, int line) {
        const auto kind = function({"shallow", "deep"}, name, line, "history");
        if (kind && states_[state].children == 0) {
            report_.error(line, "invalid",
                          states_[state].spec.name + " has no children, so it has no history");
        }
        return !kind ? History::none : *kind == 0 ? History::shallow : History::deep;
    }

    // A parent with no child chosen has never been visited. Where that can make no difference, it
    // starts with its initial child chosen, which the hashes in recordings count on.
    void choose_at_birth(StateId first) {
        chart_.first = {first};
        chart_.initial = chart_.arrive(chart_.top, {&chart_.first, 1}, 0).choice.set;
        StateSet usual = 0;
        bool visits_matter = false;
        for (StateId id = 0; id < states_.size(); ++id) {
            ChartTable::State& state = states_[id];
            const ChartTable::Aim itself{id};
            const ChartTable::Choice choice = chart_.arrive(only(id), {&itself, 1}, 0).choice;
            state.descent = {choice.clear & state.below, choice.set & state.below};
            if ((chart_.initial & only(id)) == 0) usual |= state.descent.set;
            visits_matter = visits_matter || state.history_default ||
                            (state.initial && states_[*state.initial].parent != id);
        }
        if (!visits_matter) chart_.initial |= usual;
    }

    void add_row(StateId source, std::size_t written) {
        const RowSpec& spec = states_[source].spec.rows[written];
        const bool waits = spec.event == timeout_event;
        const auto event =
            waits ? chart_.timeout
                  : report_.resolve(events_, spec.event, line_of(spec, "event"), "event");
        if (waits ? spec.ticks < 1 || spec.ticks > max_ticks : spec.ticks != 0) {
            report_.error(line_of(spec, "ticks"), "invalid",
                          "'after' takes 1 to 65535 ticks; other rows take none");
        }
        if (!spec.op.empty())
            report_.resolve({"go", "stay"}, spec.op, line_of(spec, "do"), "operation");
        if ((spec.op == "stay") != spec.to.empty() || (spec.to.empty() && !spec.also.empty())) {
            report_.error(spec.line, "invalid", "a row needs either a 'to' or do = \"stay\"");
        }
        if (event == chart_.done && (states_[source].below & chart_.finals) == 0) {
            report_.error(spec.line, "invalid",
                          states_[source].spec.name +
                              " is never done: it has no final state inside");
        }

        ChartTable::Row row{
            .source = source,
            .guard = function(words_.guards, spec.guard, line_of(spec, "guard"), "guard"),
            .action = function(words_.actions, spec.action, line_of(spec, "action"), "action"),
            .ticks = spec.ticks,
            .raise = events_to_raise(spec.raise, spec, "raise"),
            .event = event.value_or(0),
            .written = written};
        if (const auto kind =
                function({"shallow", "deep"}, spec.history, line_of(spec, "history"), "history"))
            row.history = *kind == 0 ? History::shallow : History::deep;
        if (spec.history.empty() || row.history != History::none) {
            for (const TargetSpec& target : spec.to) add_target(row, target, spec);
        }
        if (!event) return;

        const StateSet leaves = (only(source) | states_[source].below) & ~chart_.parents;
        for_each_state(leaves, [&](StateId leaf) {
            chart_.table.at(leaf, *event).push_back(chart_.rows.size());
        });
        chart_.listeners[*event] |= leaves;
        chart_.rows.push_back(row);
    }

    void add_target(ChartTable::Row& row, const TargetSpec& drawn, const RowSpec& spec) {
        if (drawn.weight < 1 || drawn.weight > max_weight)
            return report_.error(line_of(spec, "to", drawn.state), "invalid",
                                 drawn.state + " needs a weight from 1 to 1000");
        ChartTable::Target target{
            .weight = drawn.weight, .scope = ~StateSet{0}, .among = chart_.top};
        StateSet common = states_[row.source].path & ~only(row.source);
        for (const TargetSpec& each : targets_of({.to = {drawn}, .also = spec.also})) {
            const int line = line_of(spec, "to", each.state);
            const auto to = report_.resolve(names_, each.state, line, "state");
            if (!to || !can_join(target.aims, *to, line)) return;
            const std::string& history = each.history.empty() ? spec.history : each.history;
            const int history_line =
                each.history.empty() ? line_of(spec, "history") : line_of(spec, "to", history);
            target.aims.push_back({*to, history_of(*to, history, history_line)});
            // The history of a state stands for what is inside it, so a row from in there stays in.
            common &= states_[*to].path & (history.empty() ? ~only(*to) : ~StateSet{0});
        }

        // As in SCXML, a row works inside the nearest parent of all its ends that isn't parallel.
        for_each_state(common, [&](StateId ancestor) {
            if (states_[ancestor].spec.parallel) return;
            target.scope = states_[ancestor].below;
            target.among = states_[ancestor].children;
        });
        const ChartTable::Arrival arrival = chart_.arrive(target.among, target.aims, 0);
        target.state = target.aims.front().state;
        target.choice = arrival.choice;
        target.entered = arrival.entered;
        target.by_history = arrival.by_history;
        row.total_weight += drawn.weight;
        row.targets.push_back(target);
    }

    bool can_join(const std::vector<ChartTable::Aim>& aims, StateId state, int line) {
        for (const ChartTable::Aim& aim : aims) {
            const StateSet common = states_[aim.state].path & states_[state].path;
            const bool nested = (common & (only(aim.state) | only(state))) != 0;
            if (!nested && common != 0 && states_[last_of(common)].spec.parallel) continue;
            report_.error(line, "invalid",
                          states_[aim.state].spec.name + " and " + states_[state].spec.name +
                              " aren't in different regions, so one row can't lead to both");
            return false;
        }
        return true;
    }

    // Resolves a name that may be left out.
    std::optional<std::size_t> function(const Names& names, const std::string& name, int line,
                                        std::string_view what) {
        return name.empty() ? std::nullopt : report_.resolve(names, name, line, what);
    }

    const Spec& spec_;
    const ChartWords& words_;
    Report report_;
    ChartTable chart_;
    std::vector<ChartTable::State>& states_ = chart_.states;
    Names names_, events_;
};

} // namespace

std::optional<ChartTable> compile_chart(const Spec& spec, const ChartWords& words,
                                        Findings& findings) {
    return ChartCompiler{spec, words, findings}.compile();
}

} // namespace fsm
