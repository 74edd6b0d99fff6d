// A Stack that can construct its states. Unlike Stack, it knows the states' and the events' types.
//
// `kind_of<State>()` puts everything that depends on one state's type into a Kind, which is a plain
// struct. So each state can be compiled in a file of its own, and sees only its own events.
#pragma once

#include "fsm/flow/mistakes.hpp"
#include "fsm/flow/stack.hpp"

#include <memory>
#include <stdexcept>
#include <type_traits>

namespace fsm {

// A state lists the events that it takes and hears, with Takes and Hears. If all the events are in
// view, as they are for Manager, `AllEvents` lists them, and each state is tried with each.
template <class Context, class Base, class AllEvents = Events<>>
class Factory : public Stack<Base> {
public:
    using ContextType = Context;
    // The functions that a row's `action` can name.
    using Actions = std::vector<std::pair<std::string_view, void (*)(Context&)>>;

    // Its two lists of functions go with `info.takes` and `info.hears`.
    struct Kind {
        StateInfo info;
        std::unique_ptr<Base> (*make)(Context&) = nullptr; // unless it needs an event
        std::vector<std::unique_ptr<Base> (*)(Context&, const Payload&)> make_from;
        std::vector<void (*)(Base&, const Payload&)> answer;
    };

    Factory(Context& context, typename Base::Signals& signals, std::vector<Kind> kinds,
            Actions actions = {})
        : Stack<Base>{signals, describe(kinds, actions)}, context_{context},
          kinds_{std::move(kinds)}, actions_{std::move(actions)} {}
    ~Factory() override {
        Attempts{}.run([this] { this->finish(); }); // a destructor must not throw
    }

    template <class S>
    static Kind kind_of() {
        Kind kind;
        if constexpr (is_sound_state<S, Context, Base, AllEvents>()) {
            kind.info = {
                name_of<S>(), full_name_of<S>(), !std::is_constructible_v<S, Context&>, {}, {}, {}};
            if constexpr (std::is_constructible_v<S, Context&>) kind.make = make_plain<S>;
            S::Raised::for_each(
                [&]<class Event>() { kind.info.raises.push_back(info_of<Event>()); });
            TakenBy<S, AllEvents>::for_each([&]<class Event>() { add_if_taken<S, Event>(kind); });
            HeardBy<S, AllEvents>::for_each([&]<class Event>() { add_if_heard<S, Event>(kind); });
        }
        return kind;
    }

    // The states, events and actions that a flow may name. The checker needs nothing more.
    static Vocabulary describe(const std::vector<Kind>& kinds, const Actions& actions) {
        Vocabulary vocabulary;
        for (const auto& action : actions) vocabulary.actions.add(action.first);
        AllEvents::for_each([&]<class Event>() { vocabulary.add(info_of<Event>()); });
        for (const Kind& kind : kinds) vocabulary.add(kind.info);
        return vocabulary;
    }

private:
    template <class S>
    static std::unique_ptr<Base> make_plain(Context& context) {
        return std::make_unique<S>(context);
    }

    template <class S, class Event>
    static void add_if_taken([[maybe_unused]] Kind& kind) {
        if constexpr (takes<S, Context, const Event&>) {
            kind.info.takes.push_back(info_of<Event>());
            kind.make_from.push_back([](Context& context, const Payload& payload) {
                return std::unique_ptr<Base>{
                    std::make_unique<S>(context, event_in<Event>(payload))};
            });
        }
    }

    template <class S, class Event>
    static void add_if_heard([[maybe_unused]] Kind& kind) {
        if constexpr (answers<S, const Event&>) {
            kind.info.hears.push_back(info_of<Event>());
            kind.answer.push_back([](Base& state, const Payload& payload) {
                static_cast<S&>(state).on_answer(event_in<Event>(payload));
            });
        }
    }

    // Uses the state's constructor that takes this event, if it has one. Otherwise it uses the
    // constructor that takes only the context.
    std::unique_ptr<Base> make(StateId id, const StoredEvent& cause) override {
        const Kind& kind = kinds_[id];
        if (const auto place = cause.place_in(this->vocabulary().types[id].built_from))
            return kind.make_from[*place](context_, *cause.payload);
        if (kind.make == nullptr) throw std::logic_error{"the flow was compiled for other states"};
        return kind.make(context_);
    }

    // After a pop, passes the event to the resumed state, if that hears it.
    void answer(Base& state, StateId id, const StoredEvent& cause) override {
        if (const auto place = cause.place_in(this->vocabulary().types[id].hears))
            kinds_[id].answer[*place](state, *cause.payload);
    }

    void run_action(std::size_t id) override { actions_[id].second(context_); }

    Context& context_;
    std::vector<Kind> kinds_;
    Actions actions_;
};

} // namespace fsm
