// Turns a flow's names into a table, and finds the faults that show in a single row.
#include "fsm/flow/flow.hpp"

#include "fsm/flow/flow_paths.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>

namespace fsm {
namespace {

constexpr std::array<std::string_view, 6> op_names{"ignore", "swap",  "push",
                                                   "pop",    "reset", "quit"};

bool contains(const std::vector<EventId>& events, EventId event) {
    return std::find(events.begin(), events.end(), event) != events.end();
}

[[noreturn]] void refuse_namesakes(std::string_view first, std::string_view second,
                                   std::string_view name) {
    throw std::invalid_argument{
        first == second ? "two files each declare their own '" + std::string{name} +
                              "'; declare it once, in a header that both include"
                        : std::string{first} + " and " + std::string{second} + " are both '" +
                              std::string{name} + "' in a flow; rename one"};
}

class FlowCompiler {
public:
    FlowCompiler(const Spec& spec, const Vocabulary& vocabulary, Findings& findings)
        : words_{vocabulary}, report_{spec.file, findings},
          flow_{spec, 0, {vocabulary.states.size(), vocabulary.events.size()}},
          nodes_(vocabulary.states.size()) {
        for (std::size_t op = 1; op < op_names.size(); ++op) ops_.add(op_names[op]);
    }

    std::optional<Flow> compile() {
        resolve_initial();
        for (const StateSpec& state : flow_.spec.states) {
            const auto id = report_.resolve(words_.states, state.name, state.line, "state",
                                            words_.advice_for_new_state);
            if (!id) continue;
            nodes_[*id].line = state.line;
            for (const RowSpec& row : state.rows) add_row(*id, row);
        }
        if (report_.failed()) return std::nullopt;
        find_missing_rows();
        check_paths(nodes_, flow_.initial, words_, report_);
        return std::move(flow_);
    }

private:
    void resolve_initial() {
        const Spec& spec = flow_.spec;
        if (spec.initial.empty()) {
            report_.error(1, "unknown", "no first state; begin with initial = \"SomeState\"");
        } else if (const auto id = report_.resolve(words_.states, spec.initial, spec.initial_line,
                                                   "state", words_.advice_for_new_state)) {
            flow_.initial = *id;
            if (!words_.types[*id].needs_event) return;
            report_.error(spec.initial_line, "payload",
                          spec.initial + " can't come first: it is only built from an event");
        }
    }

    void add_row(StateId from, const RowSpec& spec) {
        const auto event =
            report_.resolve(words_.events, spec.event, line_of(spec, "event"), "event",
                            "If it is new, list it in the state that raises it.");
        const auto row = resolve_row(spec);
        if (!event || !row) return;

        const Vocabulary::StateType& target = words_.types[row->to];
        if (has_target(row->op) && target.needs_event && !contains(target.built_from, *event)) {
            report_.error(line_of(spec, "to"), "payload",
                          words_.states[row->to] + " can't be built from " + spec.event +
                              "; give it a public constructor from (context, const " + spec.event +
                              "&) or from (context), or choose another target");
        } else if (flow_.table.at(from, *event).op != Op::none) {
            report_.error(spec.line, "invalid",
                          words_.states[from] + " has a second row for " + spec.event);
        } else if (contains(words_.types[from].raises, *event)) {
            nodes_[from].edges.push_back({from, *event, row->op, row->to, spec.line});
        } else {
            report_.warning(spec.line, "unused-row",
                            words_.states[from] + " never raises " + spec.event +
                                "; remove the row, or raise the event there");
        }
        flow_.table.at(from, *event) = *row;
    }

    std::optional<Row> resolve_row(const RowSpec& spec) {
        if (spec.op.empty()) {
            report_.error(spec.line, "unknown",
                          "the row needs a 'do': swap, push, pop, reset or quit");
            return std::nullopt;
        }
        const auto op = report_.resolve(ops_, spec.op, line_of(spec, "do"), "operation");
        if (!op) return std::nullopt;
        Row row;
        row.op = static_cast<Op>(*op + 1);
        row.fade = static_cast<std::uint8_t>(spec.fade);

        if (spec.fade < 0 || spec.fade > max_fade) {
            report_.error(spec.line, "invalid", "a fade lasts from 0 to 120 ticks");
        }
        if (!spec.effect.empty()) {
            const Names effects{{"fade", Effect::fade},
                                {"slide-left", Effect::slide_left},
                                {"slide-right", Effect::slide_right},
                                {"slide-up", Effect::slide_up},
                                {"slide-down", Effect::slide_down},
                                {"wipe-left", Effect::wipe_left},
                                {"wipe-right", Effect::wipe_right},
                                {"wipe-up", Effect::wipe_up},
                                {"wipe-down", Effect::wipe_down},
                                {"iris", Effect::iris}};
            row.effect = static_cast<Effect>(
                report_.resolve(effects, spec.effect, line_of(spec, "effect"), "effect")
                    .value_or(0));
        }
        if (!spec.action.empty()) {
            const auto action =
                report_.resolve(words_.actions, spec.action, line_of(spec, "action"), "action");
            if (action) row.action = static_cast<std::uint16_t>(*action);
        }
        if (spec.to.size() != (has_target(row.op) ? 1 : 0)) {
            report_.error(spec.line, "unknown",
                          spec.op + (has_target(row.op)
                                         ? " needs one target: add to = \"SomeState\""
                                         : " takes no target: remove 'to'"));
            return std::nullopt;
        }
        if (spec.to.empty()) return row;
        const auto to = report_.resolve(words_.states, spec.to[0].state, line_of(spec, "to"),
                                        "state", words_.advice_for_new_state);
        if (!to) return std::nullopt;
        row.to = static_cast<std::uint16_t>(*to);
        return row;
    }

    void find_missing_rows() {
        for (StateId state = 0; state < nodes_.size(); ++state) {
            for (const EventId event : words_.types[state].raises) {
                if (flow_.table.at(state, event).op != Op::none) continue;
                report_.warning(nodes_[state].line, "no-row",
                                words_.states[state] + " raises " + words_.events[event] +
                                    ", which would be ignored; add a row under [" +
                                    words_.states[state] + "]");
            }
        }
    }

    const Vocabulary& words_;
    Report report_;
    Flow flow_;
    std::vector<FlowNode> nodes_;
    Names ops_;
};

} // namespace

std::string_view name_of(Op op) {
    return op_names[static_cast<std::size_t>(op)];
}

std::optional<Flow> compile_flow(const Spec& spec, const Vocabulary& vocabulary,
                                 Findings& findings) {
    return FlowCompiler{spec, vocabulary, findings}.compile();
}

void Vocabulary::add(const StateInfo& state) {
    if (const auto other = states.find(state.name); other && full_names[*other] != state.full_name)
        refuse_namesakes(full_names[*other], state.full_name, state.name);
    states.add(state.name);
    full_names.push_back(state.full_name);
    StateType type;
    type.needs_event = state.needs_event;
    for (const EventInfo& event : state.raises) type.raises.push_back(add(event));
    for (const EventInfo& event : state.takes) type.built_from.push_back(add(event));
    for (const EventInfo& event : state.hears) type.hears.push_back(add(event));
    types.push_back(type);
}

EventId Vocabulary::add(const EventInfo& event) {
    if (const auto known = events.find(event.name)) {
        if (event_types[*known] == event) return *known;
        refuse_namesakes(event_types[*known].full_name, event.full_name, event.name);
    }
    events.add(event.name);
    event_types.push_back(event);
    return events.size() - 1;
}

void print_refusal(const std::string& state, const std::string& event, const std::string& reason) {
    std::cerr << "error: " << state << "'s " << event << " was refused: " << reason << '\n';
}

} // namespace fsm
