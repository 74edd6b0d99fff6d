// All the rules of a statechart, for one call on one actor. They are those of W3C SCXML.
//
// An event takes one step: pick a row for each region; exit, innermost first; run the rows'
// actions; enter, outermost first. Then the actor settles. It takes rows that need no event while
// there are any, then the oldest event that it has raised, and so on until neither is left.
#pragma once

#include "fsm/chart/chart_table.hpp"

#include <stdexcept>

namespace fsm {

inline constexpr int max_steps = 1000;        // in one call
inline constexpr std::size_t max_raised = 64; // events waiting at once

// A call went past one of those limits. The actor is left between two steps, and can go on.
struct EndlessLoop : std::runtime_error {
    EndlessLoop(const std::string& in_file, int at_line, const std::string& why)
        : runtime_error{in_file + ": " + why}, file{in_file}, cause{why}, line{at_line} {}

    std::string file, cause;
    int line; // of a row in the loop: one with a guard, if there is one
};

class ChartObserver {
public:
    virtual ~ChartObserver() = default;
    // Before the step's exits. `target` is the one that was drawn, or null for a row that stays.
    virtual void on_row(const StateSpec& /*source*/, const RowSpec& /*row*/,
                        const StateSpec* /*target*/) {}
    virtual void on_refusal(const StateSpec& /*source*/, const RowSpec& /*row*/) {} // by its guard
};

// An action raises events for its own actor through this.
class Raiser {
public:
    // Returns false for a number that is no event's.
    template <class Event>
    bool raise(Event event) {
        if (static_cast<EventId>(event) >= limit_) return false;
        push({static_cast<EventId>(event), ~StateSet{0}});
        return true;
    }

protected:
    struct Cue {
        EventId event;
        StateSet sources; // only these states' rows may take it
    };

    explicit Raiser(EventId limit) : limit_{limit} {}
    void push(Cue cue) { waiting_[raised_++ % max_raised] = cue; }

    std::array<Cue, max_raised> waiting_; // a ring
    std::size_t raised_ = 0, handled_ = 0;

private:
    EventId limit_;
};

// The states whose clocks have just moved on, and those that have waited long enough for a row.
struct Ticked {
    StateSet counted = 0, due = 0;
};

// A derived class calls the C++ that the chart's numbers stand for.
class ChartRun : public Raiser {
public:
    ChartRun(const ChartTable& chart, StateSet& chosen, std::span<std::uint16_t> clocks,
             Random& random, ChartObserver* observer);
    virtual ~ChartRun() = default;

    void start();
    bool send(EventId event);
    void tick(Ticked ticked);
    void time_out(Ticked ticked); // the part of a tick that follows the tick functions

protected:
    struct Move {
        const ChartTable::Row* row;
        const ChartTable::Target* target; // null for a row that stays
        [[nodiscard]] StateSet scope() const { return target != nullptr ? target->scope : 0; }
    };

    // All that the rules do to an actor, and all that they ask.
    virtual void change(const ChartTable::Choice& choice, StateSet entered);
    virtual void act(std::size_t action) = 0;
    virtual bool holds(const ChartTable::Row& row) = 0; // its guard
    virtual bool is_due(const ChartTable::Row& row);
    virtual std::size_t draw(const ChartTable::Row& row) { return row.draw(random_); }

    void take(std::span<const Move> moves);
    void settle();
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] StateSet lately() const { return lately_; }

private:
    StateSet step(Cue cue); // returns the sources of the rows that it took
    bool applies(const ChartTable::Row& row);
    const ChartTable::Target* target_of(const ChartTable::Row& row);
    std::size_t add(Move move, std::span<Move> moves, std::size_t count) const;
    void enter(StateSet entered);
    void announce_done(StateId final_state, StateSet still_to_enter);
    [[nodiscard]] bool is_done(StateId parent) const;
    void run(const std::optional<std::size_t>& action, const std::vector<EventId>& raised);

    const ChartTable& chart_;
    StateSet& chosen_;
    std::span<std::uint16_t> clocks_;
    Random& random_;
    ChartObserver* observer_;
    StateSet counted_ = 0;
    int steps_ = 0;
    StateSet lately_ = 0;                     // the sources of the rows taken, to name a loop by
    const ChartTable::Row* blamed_ = nullptr; // and the one to point at
};

} // namespace fsm
