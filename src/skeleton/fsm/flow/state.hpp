// The base classes of a state. `State` has the hooks and a tick count, and `Raises` adds `raise`.
#pragma once

#include "fsm/flow/event.hpp"
#include "fsm/flow/wiring.hpp"
#include "fsm/table.hpp"
#include "fsm/types.hpp"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace fsm {

using Ticks = std::int64_t;

// Gives a state an `on_tick` that takes whatever the `tick` signal carries: `on_tick()` for a
// `Signal<>`, and `on_tick(float)` for a `Signal<float>`.
template <class TickSignal>
class TickHook;

template <class... Values>
class TickHook<Signal<Values...>> {
public:
    virtual ~TickHook() = default;
    virtual void on_tick(Values... /*values*/) {}
};

// `SignalSet` is the program's own struct of signals. It needs one named `tick`.
template <class SignalSet>
class State : public TickHook<decltype(SignalSet::tick)> {
public:
    using Signals = SignalSet;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    // Connects handlers to signals. Called each time that the state becomes active.
    virtual void connect(Signals& /*signals*/, Wiring& /*wiring*/) {}

    virtual void on_enter() {}
    virtual void on_exit() {}
    virtual void on_pause() {}
    virtual void on_resume() {}

    // An overlay lets the state beneath it show.
    [[nodiscard]] virtual bool is_overlay() const { return false; }

    // How many ticks this state has received. It doesn't go up while the state is covered.
    [[nodiscard]] Ticks ticks() const { return ticks_; }

    // Whether a state lies beneath this one. It isn't known yet in the constructor.
    [[nodiscard]] bool covers_another() const { return covers_another_; }

private:
    template <class Base>
    friend class Stack;
    template <class Base, class... Events>
    friend class Raises;

    Ticks ticks_ = 0;
    bool covers_another_ = false;

    // The stack fills these in. `send_` takes the event's index in the state's `Raises` list.
    StateId id_ = 0;
    std::function<void(std::size_t, std::unique_ptr<const Payload>)> send_;
    std::function<bool(std::string_view)> ask_;
};

// Declares the events that a state can raise: `class Title : public Raises<Base, Start, Idle>`.
// The checker relies on this list, so raising any other event is a compile error.
template <class Base, class... Events>
class Raises : public Base {
    static_assert(
        requires { typename Base::Signals; },
        "a base must derive publicly from State, as in `class Screen : public fsm::State<...>`");

public:
    using Base::Base;
    using Raised = fsm::Events<Events...>;

protected:
    // Says what happened. If the table has a row for it, the stack changes once the handler that
    // is running has returned.
    template <class Event>
    void raise(const Event& event) {
        static_assert((std::is_same_v<Event, Events> || ...),
                      "this state doesn't declare that event: add it to Raises<...>");
        const State<typename Base::Signals>& self = *this;
        if (!self.send_) throw std::logic_error{"a constructor can't raise an event; use on_enter"};
        self.send_(Raised::template index<Event>, std::make_unique<PayloadOf<Event>>(event));
    }

    // Whether raising the event would do anything now. Always false in a constructor.
    template <class Event>
    [[nodiscard]] bool can_raise() const {
        const State<typename Base::Signals>& self = *this;
        return self.ask_ && self.ask_(name_of<Event>());
    }
};

// For a state that is compiled apart from the others. As further bases, these declare the events
// that its constructors take, and the answers that its `on_answer` hears:
//
//     class Menu : public Raises<Base, Ask>, public Takes<Pause>, public Hears<Answer>
template <class... List>
struct Takes {
    using Taken = Events<List...>;
};

template <class... List>
struct Hears {
    using Heard = Events<List...>;
};

} // namespace fsm
