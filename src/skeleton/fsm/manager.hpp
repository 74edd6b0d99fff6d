// The state manager in its shortest form, for states that are all in view of one file:
//
//     using Screens = fsm::Manager<Context, Screen, Title, Menu, Playing>;
//
// Each state lists the events that it raises, so the states' list gives the events' list too. The
// work is done by Factory and Stack; this adds flows that are written in C++.
#pragma once

#include "fsm/flow/factory.hpp"
#include "fsm/types.hpp"

#include <stdexcept>
#include <type_traits>

namespace fsm {

// A row of a flow that is written in C++, as in `Swap<Title, Start, Menu>{}`.
template <Op Operation, class From, class Event, class To = void>
struct TypedRow {
    std::string action;
    int fade = 0;
};

template <class From, class Event, class To>
using Swap = TypedRow<Op::swap, From, Event, To>;
template <class From, class Event, class To>
using Push = TypedRow<Op::push, From, Event, To>;
template <class From, class Event, class To>
using Reset = TypedRow<Op::reset, From, Event, To>;
template <class From, class Event>
using Pop = TypedRow<Op::pop, From, Event>;
template <class From, class Event>
using Quit = TypedRow<Op::quit, From, Event>;

// The events that a state lists. A `class` that forgets `public` hides its list, and counts as
// having none, so that the compiler gets as far as the message in `Factory::kind_of`.
template <class S>
auto events_raised_by() {
    if constexpr (requires { typename S::Raised; }) {
        return typename S::Raised{};
    } else {
        return Events<>{};
    }
}

template <class... States>
using EventsOf = typename Union<Events<>, decltype(events_raised_by<States>())...>::Type;

template <class Context, class Base, class... States>
class Manager final : public Factory<Context, Base, EventsOf<States...>> {
    using Parent = Factory<Context, Base, EventsOf<States...>>;

public:
    using Actions = typename Parent::Actions;

    Manager(Context& context, typename Base::Signals& signals, Actions actions = {})
        : Parent{context, signals, kinds(), std::move(actions)} {}

    // What these states offer to a flow, for checking one without running it.
    static Vocabulary describe(const Actions& actions = {}) {
        return Parent::describe(kinds(), actions);
    }

    // Compiles a flow written in C++. A row that can't work is an error at compile time. A state
    // that is abstract has its own message, in mistakes.hpp.
    template <class Initial, class... Rows>
    [[nodiscard]] Flow make_flow(const Rows&... rows) const {
        Findings unread;
        return make_flow<Initial>(unread, rows...);
    }

    // The same, and adds the checker's warnings to the list.
    template <class Initial, class... Rows>
    [[nodiscard]] Flow make_flow(Findings& warnings, const Rows&... rows) const {
        static_assert(std::is_abstract_v<Initial> || std::is_constructible_v<Initial, Context&>,
                      "the first state needs a public constructor from (context)");
        Spec spec;
        spec.file = "C++";
        spec.initial = name_of<Initial>();
        ((spec.states.emplace_back().name = name_of<States>()), ...);
        (add_row(spec, rows), ...);
        Findings findings;
        if (auto flow = compile_flow(spec, this->vocabulary(), findings)) {
            warnings.insert(warnings.end(), findings.begin(), findings.end());
            return std::move(*flow);
        }
        std::erase_if(findings, [](const Finding& found) { return found.level != Level::error; });
        throw std::invalid_argument{findings.front().text()};
    }

private:
    static std::vector<typename Parent::Kind> kinds() {
        return {Parent::template kind_of<States>()...};
    }

    template <Op Operation, class From, class Event, class To>
    void add_row(Spec& spec, const TypedRow<Operation, From, Event, To>& typed) const {
        static_assert(index_of<From, States...>() < sizeof...(States),
                      "this row's state isn't in the manager's list of states");
        Vocabulary words = this->vocabulary(); // adding to it refuses a namesake
        words.add(info_of<Event>());
        RowSpec row;
        row.event = name_of<Event>();
        row.op = name_of(Operation);
        row.action = typed.action;
        row.fade = typed.fade;
        if constexpr (has_target(Operation)) {
            static_assert(std::is_abstract_v<To> || takes<To, Context, Event&> ||
                              takes<To, Context, Event> || std::is_constructible_v<To, Context&>,
                          "this row's target can't be built from its event: give the target a "
                          "public constructor from (context, const Event&) or from (context)");
            words.add(StateInfo{name_of<To>(), full_name_of<To>(), false, {}, {}, {}});
            row.to.emplace_back().state = name_of<To>();
        }
        spec.states[index_of<From, States...>()].rows.push_back(row);
    }
};

} // namespace fsm
