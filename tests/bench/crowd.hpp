// Runs a crowd of actors on a chart, and on plain C++ that makes the same calls.
//
// A `Plain` class gives `spec` and `events` for the chart, and does the same by hand with `Actor`,
// `start`, `send` and `tick`. `sends` and `ticks` say which of those are timed.
#pragma once

#include "bench.hpp"
#include "fsm/chart.hpp"

namespace bench {

struct Calls {
    std::uint32_t sum = 1;
};
using Action = void (*)(Calls&);

// Both sides call through these, which are filled at run time, so the compiler can't see through a
// call.
struct Hooks {
    Hooks() {
        [this]<std::uint32_t... Number>(std::integer_sequence<std::uint32_t, Number...>) {
            actions = {[](Calls& calls) { calls.sum = calls.sum * 0x9e3779b1U + Number; }...};
        }(std::make_integer_sequence<std::uint32_t, 80>{});
        guards = {[](const Calls& calls) { return calls.sum >> 30U != 0; }}; // three times in four
    }
    std::vector<Action> actions;
    std::vector<bool (*)(const Calls&)> guards;
};

// What a Plain class has, unless it says otherwise. An action's name stands for the hook at its
// place.
struct PlainBase : Hooks {
    PlainBase() {
        for (std::size_t number = 0; number < actions.size(); ++number)
            action_names.push_back(std::to_string(number));
    }
    static constexpr bool sends = true, ticks = false;
    fsm::Spec spec;
    std::vector<std::string> events{"0", "1", "2", "3"}, action_names, guard_names{"guard"};
};

template <class Plain>
struct OnChart {
    using Actor = fsm::ChartState;
    static constexpr bool sends = Plain::sends, ticks = Plain::ticks;

    static fsm::Chart<Calls> compiled(const Plain& plain) {
        fsm::Behaviour<Calls> behaviour;
        for (const std::string& name : plain.events) behaviour.events.add(name);
        for (const char* tag : {"low", "diving", "armoured", "alert", "harmless"})
            behaviour.tags.add(tag);
        for (const std::string& name : plain.action_names)
            behaviour.actions.emplace_back(name, plain.actions[behaviour.actions.size()]);
        for (const std::string& name : plain.guard_names)
            behaviour.guards.emplace_back(name, plain.guards[0]);
        fsm::Findings findings;
        return fsm::Chart<Calls>::compile(plain.spec, behaviour, findings).value();
    }
    void start(Actor& actor, Calls& calls) const { chart.start(actor, calls); }
    void send(Actor& actor, std::size_t event, Calls& calls, fsm::Random& random) const {
        chart.send(actor, event, calls, random);
    }
    void tick(Actor& actor, Calls& calls, fsm::Random& random) const {
        chart.tick(actor, calls, random);
    }

    Plain plain;
    std::vector<std::string> events = plain.events;
    fsm::Chart<Calls> chart = compiled(plain);
};

template <class Machine>
struct Crowd {
    static constexpr std::size_t actors = 10'000, rounds = 10;

    // Each actor first goes its own way for a while, so that no two are in step.
    Crowd() {
        for (auto& actor : crowd) {
            machine.start(actor, calls);
            for (int left = random.below(200); left > 0; --left) {
                machine.send(actor, static_cast<std::size_t>(random.below(kinds)), calls, random);
                if constexpr (Machine::ticks) machine.tick(actor, calls, random);
            }
        }
    }
    std::uint32_t run() {
        const std::uint8_t* order = orders.data();
        for (std::size_t round = 0; round < rounds; ++round) {
            for (auto& actor : crowd) {
                if constexpr (Machine::sends) machine.send(actor, *order++, calls, random);
                if constexpr (Machine::ticks) machine.tick(actor, calls, random);
            }
        }
        return calls.sum;
    }

    Machine machine;
    int kinds = static_cast<int>(machine.events.size());
    std::vector<std::uint8_t> orders = random_events(actors * rounds, kinds);
    std::vector<typename Machine::Actor> crowd{actors};
    Calls calls;
    fsm::Random random{1};
};

template <class Plain>
void add_crowd(const std::string& name) {
    constexpr std::size_t items = Crowd<Plain>::actors * Crowd<Plain>::rounds;
    add<Crowd<Plain>>("rows: " + name + "/plain C++", items);
    add<Crowd<OnChart<Plain>>>("rows: " + name + "/ours", items);
}

} // namespace bench
