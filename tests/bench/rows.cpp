// Each kind of row, in charts of about 4 and 60 states. State N's entry calls hook N.
#include "crowd.hpp"

namespace bench {
namespace {

using std::to_string;
constexpr std::uint8_t no_row = 255;

// Event 0 leads round all the states. A third of the other cells have a row, to anywhere.
template <std::size_t States>
struct Rows : PlainBase {
    struct Actor {
        std::uint8_t state = 0, other = 0;
        std::uint16_t clock = 0;
    };

    explicit Rows(std::size_t used_events = 4) {
        fsm::Random random{States};
        spec.initial = "0";
        for (std::size_t state = 0; state < States; ++state) {
            spec.states.push_back({.name = to_string(state), .enter = to_string(state)});
            next[state].fill(no_row);
            for (std::size_t event = 0; event < used_events; ++event) {
                if (event > 0 && random.below(3) != 0) continue;
                next[state][event] = static_cast<std::uint8_t>(event == 0 ? (state + 1) % States
                                                                          : random.next() % States);
                spec.states.back().rows.push_back(
                    {to_string(event), {{to_string(next[state][event])}}});
            }
        }
    }
    void start(Actor& /*actor*/, Calls& calls) const { actions[0](calls); }
    void send(Actor& actor, std::size_t event, Calls& calls, fsm::Random& /*random*/) const {
        if (const std::uint8_t to = next[actor.state][event]; to != no_row) go(actor, to, calls);
    }
    void go(Actor& actor, std::uint8_t to, Calls& calls) const {
        actor.state = to;
        actor.clock = 0;
        actions[to](calls);
    }

    std::array<std::array<std::uint8_t, 4>, States> next{};
};

template <std::size_t States, class Base = Rows<States>>
struct Guarded : Base {
    Guarded() {
        for (fsm::StateSpec& state : this->spec.states) {
            for (fsm::RowSpec& row : state.rows) row.guard = "guard";
        }
    }
    void send(typename Base::Actor& actor, std::size_t event, Calls& calls,
              fsm::Random& /*random*/) const {
        const std::uint8_t to = this->next[actor.state][event];
        if (to != no_row && this->guards[0](calls)) this->go(actor, to, calls);
    }
};

// Each row goes back to state 0 one time in four.
template <std::size_t States, class Base = Rows<States>>
struct Drawn : Base {
    Drawn() {
        for (fsm::StateSpec& state : this->spec.states) {
            for (fsm::RowSpec& row : state.rows) row.to = {{row.to[0].state, 3}, {"0", 1}};
        }
    }
    void send(typename Base::Actor& actor, std::size_t event, Calls& calls,
              fsm::Random& random) const {
        const std::uint8_t to = this->next[actor.state][event];
        if (to != no_row) this->go(actor, random.below(4) < 3 ? to : 0, calls);
    }
};

// The states are shared among parents, which have entry and exit hooks of their own.
template <std::size_t States, std::size_t Parents, class Base = Rows<States>>
struct Nested : Base {
    static constexpr std::size_t each = States / Parents, entry = 60, exit = 70;

    Nested() {
        for (std::size_t state = 0; state < States; ++state)
            this->spec.states[state].parent = "P" + to_string(state / each);
        for (std::size_t parent = 0; parent < Parents; ++parent)
            this->spec.states.push_back({.name = "P" + to_string(parent),
                                         .initial = to_string(parent * each),
                                         .enter = to_string(entry + parent),
                                         .exit = to_string(exit + parent)});
    }
    void start(typename Base::Actor& actor, Calls& calls) const {
        this->actions[entry](calls);
        Base::start(actor, calls);
    }
    void send(typename Base::Actor& actor, std::size_t event, Calls& calls,
              fsm::Random& /*random*/) const {
        const std::uint8_t to = this->next[actor.state][event];
        if (to == no_row) return;
        if (to / each != actor.state / each) {
            this->actions[exit + actor.state / each](calls);
            this->actions[entry + to / each](calls);
        }
        this->go(actor, to, calls);
    }
};

// Two regions hear the same events. The second begins in its state 1.
template <std::size_t States, class Base = Rows<States>>
struct Parallel : Base {
    Parallel() {
        for (std::size_t state = 0; state < States; ++state) {
            this->spec.states[state].parent = "A";
            fsm::StateSpec twin = this->spec.states[state];
            twin.name += "b";
            twin.parent = "B";
            for (fsm::RowSpec& row : twin.rows) row.to[0].state += "b";
            this->spec.states.push_back(twin);
            // Without this, the two would fall into step.
            std::erase_if(this->spec.states[state].rows,
                          [](const fsm::RowSpec& row) { return row.event == "3"; });
        }
        this->spec.initial = "Both";
        this->spec.states.push_back({.name = "Both", .parallel = true});
        this->spec.states.push_back({.name = "A", .parent = "Both", .initial = "0"});
        this->spec.states.push_back({.name = "B", .parent = "Both", .initial = "1b"});
    }
    void start(typename Base::Actor& actor, Calls& calls) const {
        Base::start(actor, calls);
        this->actions[actor.other = 1](calls);
    }
    void send(typename Base::Actor& actor, std::size_t event, Calls& calls,
              fsm::Random& random) const {
        if (event != 3) Base::send(actor, event, calls, random);
        if (const std::uint8_t to = this->next[actor.other][event]; to != no_row)
            this->actions[actor.other = to](calls);
    }
};

// Event 3 leaves all the states for Away, and returns by history.
template <std::size_t States, class Base = Rows<States>>
struct Resumed : Base {
    Resumed() : Base{3} {
        for (fsm::StateSpec& state : this->spec.states) state.parent = "Here";
        this->spec.states.push_back({.name = "Here", .rows = {{"3", {{"Away"}}}}, .initial = "0"});
        this->spec.states.push_back({.name = "Away",
                                     .rows = {{.event = "3", .to = {{"Here"}}, .history = "deep"}},
                                     .enter = "60"});
    }
    void send(typename Base::Actor& actor, std::size_t event, Calls& calls,
              fsm::Random& random) const {
        const bool is_away = actor.other == 1;
        if (event == 3) {
            actor.other = is_away ? 0 : 1;
            this->actions[is_away ? actor.state : 60](calls);
        } else if (!is_away) {
            Base::send(actor, event, calls, random);
        }
    }
};

// Each state leads to the next after 2 to 8 ticks.
template <std::size_t States, class Base = Rows<States>>
struct Timed : Base {
    static constexpr bool sends = false, ticks = true;

    Timed() {
        for (std::size_t state = 0; state < States; ++state) {
            waits[state] = static_cast<int>(2 + state * 5 % 7);
            this->spec.states[state].rows.push_back({.event = "after",
                                                     .to = {{to_string(this->next[state][0])}},
                                                     .ticks = waits[state]});
        }
    }
    void tick(typename Base::Actor& actor, Calls& calls, fsm::Random& /*random*/) const {
        if (++actor.clock >= waits[actor.state]) this->go(actor, this->next[actor.state][0], calls);
    }
    std::array<int, States> waits{};
};

template <std::size_t States, class Base = Rows<States>>
struct Ticking : Base {
    static constexpr bool sends = false, ticks = true;

    Ticking() {
        for (fsm::StateSpec& state : this->spec.states) state.tick = state.name;
    }
    void tick(typename Base::Actor& actor, Calls& calls, fsm::Random& /*random*/) const {
        if (actor.clock < fsm::max_ticks) ++actor.clock;
        this->actions[actor.state](calls);
    }
};

} // namespace

void add_rows() {
    add_crowd<Rows<4>>("plain 4");
    add_crowd<Rows<60>>("plain 60");
    add_crowd<Guarded<4>>("guarded 4");
    add_crowd<Guarded<60>>("guarded 60");
    add_crowd<Nested<4, 2>>("nested 4");
    add_crowd<Nested<54, 6>>("nested 60");
    add_crowd<Parallel<2>>("parallel 4");
    add_crowd<Parallel<28>>("parallel 60");
    add_crowd<Timed<4>>("timed 4");
    add_crowd<Timed<60>>("timed 60");
    add_crowd<Drawn<4>>("random 4");
    add_crowd<Drawn<60>>("random 60");
    add_crowd<Resumed<4>>("history 4");
    add_crowd<Resumed<58>>("history 60");
    add_crowd<Ticking<4>>("ticks 4");
    add_crowd<Ticking<60>>("ticks 60");
}

} // namespace bench
