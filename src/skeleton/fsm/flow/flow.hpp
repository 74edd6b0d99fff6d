// The flow: the table that tells the manager what each event does to the stack.
#pragma once

#include "fsm/findings.hpp"
#include "fsm/flow/event.hpp"
#include "fsm/spec.hpp"
#include "fsm/table.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace fsm {

enum class Op : std::uint8_t { none, swap, push, pop, reset, quit };

[[nodiscard]] std::string_view name_of(Op op);
[[nodiscard]] constexpr bool has_target(Op op) {
    return op == Op::swap || op == Op::push || op == Op::reset;
}

// How the old picture leaves. The direction is the one in which it moves, or its edge does.
enum class Effect : std::uint8_t {
    fade,
    slide_left,
    slide_right,
    slide_up,
    slide_down,
    wipe_left,
    wipe_right,
    wipe_up,
    wipe_down,
    iris
};

inline constexpr int max_fade = 120,
                     usual_fade = 20; // ticks; the second is for an effect that gives none

struct Row {
    Op op = Op::none;
    std::uint8_t fade = 0;
    std::uint16_t to = 0;
    std::optional<std::uint16_t> action;
    Effect effect = Effect::fade;
};

// A state's type, as a plain value.
struct StateInfo {
    std::string_view name, full_name;
    bool needs_event = false; // it has no constructor from the context alone
    std::vector<EventInfo> raises, takes, hears;
};

// What the program's C++ offers to a flow. `Factory::describe` works it out from the types.
struct Vocabulary {
    struct StateType {
        std::vector<EventId> raises;
        std::vector<EventId> built_from; // it has a constructor for each of these
        bool needs_event = false;        // and none from the context alone
        std::vector<EventId> hears;      // and an on_answer for each of these
    };

    // A flow knows a type by its short name alone, so these throw if another type has that.
    void add(const StateInfo& state);
    EventId add(const EventInfo& event);
    [[nodiscard]] bool has_data(EventId event) const {
        return event < event_types.size() && event_types[event].has_data;
    }

    Names states;
    Names events;
    Names actions;
    std::vector<StateType> types;             // one for each of `states`
    std::vector<std::string_view> full_names; // likewise
    std::vector<EventInfo> event_types;
    // What a message says to do about a state that the flow names, and the program lacks.
    std::string advice_for_new_state = "If it is new, add it to the states in fsm::Manager<...>.";
};

struct Flow {
    Spec spec;
    StateId initial = 0;
    Table<Row> table;
};

// Resolves and checks a flow. Any error gives no flow; warnings give one all the same.
[[nodiscard]] std::optional<Flow> compile_flow(const Spec& spec, const Vocabulary& vocabulary,
                                               Findings& findings);

// To standard error, for a program that doesn't listen for refusals itself.
void print_refusal(const std::string& state, const std::string& event, const std::string& reason);

} // namespace fsm
