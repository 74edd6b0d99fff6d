// A statechart with its names and nesting resolved, and the few bytes that each actor keeps.
//
// States are numbered in document order, parents before their children, and a set of states is a
// 64-bit mask. An actor has one such mask, in which a bit means "my parent has chosen me". A state
// is active when it and all its ancestors are chosen. The choices beneath a parent that was left
// stay as they were, and that is all there is to history.
#pragma once

#include "fsm/findings.hpp"
#include "fsm/random.hpp"
#include "fsm/spec.hpp"
#include "fsm/table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace fsm {

using StateSet = std::uint64_t;

inline constexpr std::size_t max_chart_states = 64;
// Innermost states count their ticks, and so do parents with a timeout or a tick function. A
// ChartState has room for this many of them at once. If more regions than that are active, only the
// states with a timeout or a tick function count, and `ticks` gives 0 for the others.
inline constexpr std::size_t max_clocks = 4;
inline constexpr int max_ticks = 65535; // a count stops here, after 18 minutes

constexpr StateSet only(StateId state) {
    return StateSet{1} << state;
}
constexpr StateId first_of(StateSet states) {
    return static_cast<StateId>(std::countr_zero(states));
}
constexpr StateId last_of(StateSet states) {
    return static_cast<StateId>(63 - std::countl_zero(states));
}

// Calls `visit` on each state of the set, in document order.
template <class Visit>
void for_each_state(StateSet states, Visit visit) {
    for (; states != 0; states &= states - 1) visit(first_of(states));
}

// All that one actor knows of its chart: 16 bytes.
struct ChartState {
    StateSet chosen = 0;
    std::array<std::uint16_t, max_clocks> clocks{};

    bool operator==(const ChartState&) const = default;
};

// For a chart in which more states count their ticks at once: use Chart<Self, WideChartState<8>>.
template <std::size_t Clocks>
struct WideChartState {
    StateSet chosen = 0;
    std::array<std::uint16_t, Clocks> clocks{};

    operator ChartState() const { return {chosen}; } // for questions that aren't about time
    bool operator==(const WideChartState&) const = default;
};

// An actor's state by its states' names, which stays true after the chart is edited. It can be
// saved.
struct NamedChartState {
    std::vector<std::string> active, history;
    std::map<std::string, int> ticks;

    bool operator==(const NamedChartState&) const = default;
};

// What a chart may use.
struct ChartWords {
    Names events, tags, actions, guards;
    std::size_t first_raising = SIZE_MAX; // the actions from this one on can raise events
    std::size_t clocks = max_clocks;
};

enum class History : std::uint8_t { none, shallow, deep };

class ChartObserver;

// Lets a debugger hear one actor's steps, though the code that runs it passes no observer.
struct ChartWatch {
    const StateSet* actor = nullptr; // the address of its `chosen`
    ChartObserver* observer = nullptr;
};

struct ChartTable {
    // A change to an actor's choices.
    struct Choice {
        StateSet clear = 0, set = 0;
        [[nodiscard]] StateSet apply(StateSet chosen) const { return (chosen & ~clear) | set; }
        [[nodiscard]] Choice then(const Choice& next) const {
            return {clear | next.clear, next.apply(set)};
        }
    };

    struct State {
        StateSpec spec;
        std::optional<StateId> parent;
        StateSet path = 0; // itself and its ancestors
        StateSet children = 0;
        StateSet below = 0; // all its descendants
        Choice descent;     // chooses initial children all the way down
        std::size_t clock = 0;
        std::optional<std::size_t> enter, tick, exit;
        int soonest = max_ticks + 1; // of its timeouts
        std::optional<StateId> initial, history_default;
        History history = History::none;
        std::vector<EventId> raise_on_enter, raise_on_exit;
    };

    struct Aim {
        StateId state = 0;
        History history = History::none;
    };

    struct Arrival {
        Choice choice;
        StateSet entered = 0;
        bool by_history = false; // so it isn't the same each time
    };

    struct Target {
        StateId state = 0;
        int weight = 1;
        StateSet scope = 0; // what is beneath the common ancestor: active ones exit, new ones enter
        Choice choice;      // as at a first visit, and so are the next two
        StateSet entered = 0;
        bool by_history = false;
        StateSet among = 0;    // that ancestor's children
        std::vector<Aim> aims; // `state`, and any in other regions
    };

    struct Row {
        StateId source = 0;
        std::optional<std::size_t> guard, action;
        int ticks = 0;
        History history = History::none;
        int total_weight = 0;
        std::vector<Target> targets; // one is drawn by weight; none for a row that stays
        std::vector<EventId> raise;
        EventId event = 0;
        std::size_t written = 0; // its place among the rows of its source's spec

        // A timeout that stays fires once, as the count reaches it. One that leaves waits for its
        // guard.
        [[nodiscard]] bool is_due(int waited, StateSet just_counted) const {
            if (!targets.empty()) return waited >= ticks;
            return waited == ticks && (just_counted & only(source)) != 0;
        }
        // The place of a target, by the weights.
        [[nodiscard]] std::size_t draw(Random& random) const {
            int left = random.below(total_weight);
            std::size_t passed = 0;
            for (const Target& target : targets) {
                left -= target.weight;
                passed += left >= 0 ? 1 : 0;
            }
            return passed;
        }
    };

    struct Level {
        StateSet parents = 0, below = 0;
    };

    // A cell lists the rows to try: the innermost state's own, then each ancestor's.
    using Cell = std::vector<std::size_t>;

    Spec spec;
    std::vector<State> states;
    std::vector<Row> rows;
    Table<Cell> table;
    // The columns after the last event's. Events that only the chart itself raises come last.
    EventId timeout = 0, always = 0, done = 0;
    StateSet parents = 0, clocked = 0, finals = 0;
    StateSet exiting = 0;         // the states that do something on exit
    std::vector<StateSet> tagged; // for each tag
    StateSet initial = 0;
    StateSet top = 0;
    Aim first;                       // where an actor starts
    StateSet ticking = 0;            // the states that have a tick function
    StateSet finished = 0;           // the final states, and all inside them
    std::vector<StateSet> listeners; // for each column, the innermost states with a row in it
    std::vector<Level> levels;       // the parents, by depth
    mutable std::shared_ptr<const ChartWatch> watch;

    [[nodiscard]] bool is_watching(const StateSet& chosen) const {
        return watch && watch->actor == &chosen;
    }

    // A parent's descendants are the bits just above its own, so they are a run of ones in `below`.
    // Adding one at the foot of a run carries through it, and clears it. So one sum hides the
    // descendants of all the unchosen parents of a level, with no branch to be guessed wrong.
    [[nodiscard]] StateSet active(const ChartState& actor) const {
        StateSet active = actor.chosen;
        if (parents == 0) return active;
        for (const Level& level : levels) {
            const StateSet feet = (level.parents & ~actor.chosen) << 1U;
            const StateSet still_shown = level.below + feet;
            active &= ~level.below | still_shown;
        }
        return active;
    }

    // The innermost active states: one for each region.
    [[nodiscard]] StateSet leaves(const ChartState& actor) const {
        return active(actor) & ~parents;
    }

    // Whether the actor is in the state or, for a parent, anywhere inside it.
    [[nodiscard]] bool is_in(const ChartState& actor, StateId state) const {
        return (actor.chosen & states[state].path) == states[state].path;
    }
    [[nodiscard]] bool is_in(const ChartState& actor, std::string_view name) const;
    // Whether every region has reached a final state.
    [[nodiscard]] bool is_final(const ChartState& actor) const {
        return (leaves(actor) & ~finished) == 0 && actor.chosen != 0;
    }

    template <class Tag>
    [[nodiscard]] bool has(const ChartState& actor, Tag tag) const {
        const auto index = static_cast<std::size_t>(tag);
        return index < tagged.size() && (active(actor) & tagged[index]) != 0;
    }

    // How long an active state that counts its ticks has been active; without one, the first leaf.
    template <class Actor = ChartState>
    [[nodiscard]] int ticks(const Actor& actor, StateId state) const {
        const std::size_t clock = states[state].clock;
        return (clocked & only(state)) != 0 && clock < actor.clocks.size() ? actor.clocks[clock]
                                                                           : 0;
    }
    template <class Actor = ChartState>
    [[nodiscard]] int ticks(const Actor& actor) const {
        return ticks(actor, first_of(leaves(actor)));
    }

    // The count at which the first leaf's soonest timeout comes, if it has one.
    [[nodiscard]] std::optional<int> timeout_of(const ChartState& actor) const {
        const int soonest = states[first_of(leaves(actor))].soonest;
        return soonest <= max_ticks ? std::optional{soonest} : std::nullopt;
    }

    // What is entered on the way to the aims, from among some siblings, by an actor that has
    // `chosen` for its history.
    [[nodiscard]] Arrival arrive(StateSet among, std::span<const Aim> aims, StateSet chosen) const;

    // Whether one step can set off another, with no help from C++.
    [[nodiscard]] bool moves_by_itself() const;

    [[nodiscard]] std::optional<StateId> find(std::string_view name) const;

    // The innermost active states' names, as in "Pacing+Aiming".
    [[nodiscard]] std::string describe(const ChartState& actor) const;

    template <class Actor = ChartState>
    [[nodiscard]] NamedChartState by_names(const Actor& actor) const {
        NamedChartState named = names_of(actor.chosen);
        for_each_state(active(actor) & clocked, [&](StateId state) {
            named.ticks[states[state].spec.name] = ticks(actor, state);
        });
        return named;
    }

    // Runs no action. Where a state is gone, the actor is in its parent's initial child.
    template <class Actor = ChartState>
    [[nodiscard]] Actor from_names(const NamedChartState& named) const {
        Actor actor{.chosen = choices_of(named)};
        for_each_state(active(actor) & clocked, [&](StateId state) {
            const auto count = named.ticks.find(states[state].spec.name);
            if (count == named.ticks.end()) return;
            actor.clocks[states[state].clock] =
                static_cast<std::uint16_t>(std::clamp(count->second, 0, max_ticks));
        });
        return actor;
    }

    // Brings an actor over from an earlier version of this chart.
    template <class Actor = ChartState>
    [[nodiscard]] Actor adopt(const ChartTable& old, const Actor& actor) const {
        return from_names<Actor>(old.by_names(actor));
    }

    // The parts of those that don't depend on the number of clocks.
    [[nodiscard]] NamedChartState names_of(StateSet chosen) const;
    [[nodiscard]] StateSet choices_of(const NamedChartState& named) const;

    // For a chart of plain rows and nothing else: the next state for each state and event, so
    // that an actor is one byte. Any other chart gives nothing.
    [[nodiscard]] std::optional<Table<std::uint8_t>> flatten() const;
};

// Resolves and checks a chart. Any error gives no chart; warnings give one all the same.
[[nodiscard]] std::optional<ChartTable> compile_chart(const Spec& spec, const ChartWords& words,
                                                      Findings& findings);

// Two parts of that. The second looks for unreachable states, dead ends and endless loops.
void assign_clocks(ChartTable& chart, std::size_t room, Report& report);
void check_chart(const ChartTable& chart, const ChartWords& words, Report& report);

} // namespace fsm
