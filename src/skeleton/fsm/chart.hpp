// Runs a statechart. One immutable chart serves every actor of a kind; each call is given the
// actor's own ChartState, and a `Self` to pass on to the guards and actions.
//
// ChartRun has all the rules. To be quick, a chart records at load what ChartRun would call and ask
// in each state, and `send` and `tick` play a recording back where there is one. These have none,
// and are several times slower: a raising action, `always` rows whose guards could form a loop, two
// timeouts in one tick, an observer, and whatever lies beyond the first 4,096 combinations of
// states.
#pragma once

#include "fsm/chart/chart_shortcuts.hpp"

#include <string_view>
#include <utility>
#include <vector>

namespace fsm {

// The C++ that a chart's names stand for, in pairs: `.events = {{"Jump", Move::jump}}`.
template <class Self>
struct Behaviour {
    using Action = void (*)(Self&);
    using Guard = bool (*)(const Self&);
    using RaisingAction = void (*)(Self&, Raiser&);

    Names events;
    Names tags;
    std::vector<std::pair<std::string_view, Action>> actions;
    std::vector<std::pair<std::string_view, Guard>> guards;
    // An action must not `send` its own actor an event. One of these can raise it.
    std::vector<std::pair<std::string_view, RaisingAction>> raising_actions;
};

template <class Self, class Actor = ChartState>
class Chart : public ChartTable {
public:
    static std::optional<Chart> compile(const Spec& written, const Behaviour<Self>& behaviour,
                                        Findings& findings) {
        ChartWords words{behaviour.events, behaviour.tags};
        for (const auto& action : behaviour.actions) words.actions.add(action.first);
        for (const auto& action : behaviour.raising_actions) words.actions.add(action.first);
        for (const auto& guard : behaviour.guards) words.guards.add(guard.first);
        words.first_raising = behaviour.actions.size();
        words.clocks = Actor{}.clocks.size();
        auto compiled = compile_chart(written, words, findings);
        if (!compiled) return std::nullopt;
        return Chart{std::move(*compiled), behaviour, words};
    }

    // These three throw EndlessLoop if the actor never comes to rest.
    void start(Actor& actor, Self& self, Random& random, ChartObserver* observer = nullptr) const {
        actor = {};
        Run{*this, actor, self, random, observer}.start();
    }
    void start(Actor& actor, Self& self) const { // for a chart that draws nothing as it starts
        Random random{0};
        start(actor, self, random);
    }

    // Returns whether any row took the event. A number that is no event's is refused.
    template <class Event>
    bool send(Actor& actor, Event event, Self& self, Random& random,
              ChartObserver* observer = nullptr) const {
        const auto id = static_cast<EventId>(event);
        if (id >= timeout) [[unlikely]]
            return false;
        const StateSet now = active(actor);
        if ((now & triggers_[id].heard) == 0) return false;
        const Step* const recorded = shortcut(triggers_[id], actor, now, observer);
        if (recorded == nullptr) [[unlikely]]
            return send_by_the_rules(actor, id, self, random, observer);
        return play(recorded, actor, self, random, 0);
    }

    // Counts a tick, runs the active states' tick functions, outermost first, then any timeouts.
    void tick(Actor& actor, Self& self, Random& random, ChartObserver* observer = nullptr) const {
        const StateSet now = active(actor);
        Ticked ticked;
        for_each_state(now & clocked, [&](StateId state) {
            const Timing& timing = timings_[state];
            std::uint16_t& clock = actor.clocks[timing.clock];
            if (clock < max_ticks) {
                ++clock;
                ticked.counted |= only(state);
            }
            if (clock >= timing.soonest) ticked.due |= only(state);
        });

        const Step* recorded = nullptr;
        if ((ticked.due | (now & restless_)) != 0) {
            const std::size_t trigger =
                ticked.due == 0 ? timeout : timeout + 1 + first_of(ticked.due);
            const bool has_several_causes =
                (ticked.due & ~triggers_[trigger].heard) != 0 || (now & raising_ticks_) != 0;
            if (!has_several_causes) recorded = shortcut(triggers_[trigger], actor, now, observer);
            if (recorded == nullptr) [[unlikely]]
                return tick_by_the_rules(actor, ticked, self, random, observer);
        }
        for_each_state(now & ticking, [&](StateId state) { timings_[state].tick(self); });
        if (recorded != nullptr) play(recorded, actor, self, random, ticked.counted);
    }

private:
    using Action = typename Behaviour<Self>::Action;
    using Question = RecordedStep::Question;

    // A recorded step with its functions looked up.
    struct Step {
        StateSet key = 0;
        Choice choice;
        decltype(Actor::clocks) kept{}; // a mask for each clock
        Action action = nullptr;
        typename Behaviour<Self>::Guard guard = nullptr;
        std::uint32_t row = 0, next = 0;
        Question question = Question::none;
        bool taken = false;
        bool is_gate = false; // it only asks a guard, and nothing happens if that fails
    };

    struct Timing {
        std::uint32_t clock = 0;
        int soonest = 0;
        Action tick = nullptr;
    };

    class Run final : public ChartRun {
    public:
        Run(const Chart& chart, Actor& actor, Self& self, Random& random, ChartObserver* observer)
            : ChartRun{chart, actor.chosen, actor.clocks, random, observer},
              code_{chart.behaviour_}, self_{self} {}

    private:
        void act(std::size_t action) override {
            if (action < code_.actions.size()) return code_.actions[action].second(self_);
            code_.raising_actions[action - code_.actions.size()].second(self_, *this);
        }
        bool holds(const Row& row) override { return code_.guards[*row.guard].second(self_); }

        const Behaviour<Self>& code_;
        Self& self_;
    };

    Chart(ChartTable compiled, Behaviour<Self> behaviour, const ChartWords& words)
        : ChartTable{std::move(compiled)}, behaviour_{std::move(behaviour)} {
        const Shortcuts shortcuts = find_shortcuts(*this, words);
        triggers_ = shortcuts.triggers;
        steps_.reserve(shortcuts.steps.size());
        for (const Shortcuts::Step& step : shortcuts.steps) steps_.push_back(bound(step));
        const auto is_idle = [](const Step& step) {
            return step.action == nullptr && step.choice.clear == 0;
        };
        for (Step& step : steps_) {
            const Step& otherwise = steps_[step.next];
            step.is_gate = step.guard != nullptr && is_idle(step) && is_idle(otherwise) &&
                           otherwise.next == 0 && !otherwise.taken;
        }
        for (StateId id = 0; id < states.size(); ++id) {
            const State& state = states[id];
            timings_[id] = {static_cast<std::uint32_t>(state.clock), state.soonest};
            if (state.tick && *state.tick >= words.first_raising) {
                raising_ticks_ |= only(id);
            } else if (state.tick) {
                timings_[id].tick = behaviour_.actions[*state.tick].second;
            }
        }
        restless_ = listeners[always] | raising_ticks_;
    }

    [[nodiscard]] Step bound(const Shortcuts::Step& recorded) const {
        Step step{.key = recorded.key,
                  .choice = recorded.choice,
                  .row = static_cast<std::uint32_t>(recorded.row),
                  .next = static_cast<std::uint32_t>(recorded.next),
                  .question = recorded.question,
                  .taken = recorded.taken};
        step.kept.fill(max_ticks);
        for_each_state(recorded.entered & clocked,
                       [&](StateId state) { step.kept[states[state].clock] = 0; });
        if (recorded.action) step.action = behaviour_.actions[*recorded.action].second;
        if (step.question == Question::guard)
            step.guard = behaviour_.guards[*rows[step.row].guard].second;
        return step;
    }

    // The first step of a recording, or null. An observer must hear the rules themselves.
    const Step* shortcut(const Trigger& trigger, const Actor& actor, StateSet now,
                         const ChartObserver* observer) const {
        if (observer != nullptr || is_watching(actor.chosen)) [[unlikely]]
            return nullptr;
        const StateSet key = trigger.key(*this, actor.chosen, now);
        const Step* step = &steps_[trigger.slot(key)];
        for (; step->key != key; ++step) {
            if (step->key == 0) return nullptr;
        }
        return step;
    }

    bool play(const Step* step, Actor& actor, Self& self, Random& random, StateSet counted) const {
        if (step->is_gate) { // the loop would do, but here the processor learns the answer sooner
            if (!step->guard(self)) return false;
            step = &steps_[step->next + 1];
        }
        for (;;) {
            actor.chosen = step->choice.apply(actor.chosen);
            auto clocks = actor.clocks; // a copy lets the compiler mask them all at once
            for (std::size_t at = 0; at < clocks.size(); ++at) clocks[at] &= step->kept[at];
            actor.clocks = clocks;
            if (step->action != nullptr) step->action(self);
            if (step->next == 0) return step->taken;
            step = &steps_[step->next + answer(*step, actor, self, random, counted)];
        }
    }

    std::size_t answer(const Step& step, const Actor& actor, const Self& self, Random& random,
                       StateSet counted) const {
        if (step.question == Question::none) return 0;
        if (step.question == Question::guard) return step.guard(self) ? 1 : 0;
        const Row& row = rows[step.row];
        if (step.question == Question::draw) return row.draw(random);
        return row.is_due(actor.clocks[states[row.source].clock], counted) ? 1 : 0;
    }

    bool send_by_the_rules(Actor& actor, EventId event, Self& self, Random& random,
                           ChartObserver* observer) const {
        return Run{*this, actor, self, random, observer}.send(event);
    }
    void tick_by_the_rules(Actor& actor, Ticked ticked, Self& self, Random& random,
                           ChartObserver* observer) const {
        Run{*this, actor, self, random, observer}.tick(ticked);
    }

    Behaviour<Self> behaviour_;
    std::vector<Trigger> triggers_;
    std::vector<Step> steps_;
    std::array<Timing, max_chart_states> timings_;
    StateSet raising_ticks_ = 0; // the states whose tick function can raise events
    StateSet restless_ = 0;      // those, and the states with a row that needs no event
};

} // namespace fsm
