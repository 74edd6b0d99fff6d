// Finds what is wrong with a chart as a whole. It assumes that any guard can hold.
#include "fsm/chart/chart_run.hpp"

#include <set>

namespace fsm {
namespace {

using Row = ChartTable::Row;

constexpr int most_steps = 100'000; // in the search for loops

// The rows that a state can take. One without a guard hides those after it.
std::vector<const Row*> rows_from(const ChartTable& chart, StateId leaf) {
    std::vector<const Row*> rows;
    for (EventId event = 0; event < chart.listeners.size(); ++event) {
        for (const std::size_t index : chart.table.at(leaf, event)) {
            rows.push_back(&chart.rows[index]);
            if (!rows.back()->guard && event != chart.timeout && event != chart.done) break;
        }
    }
    return rows;
}

// An actor may stay for ever in a state where it still does something.
bool keeps_acting(const ChartTable& chart, StateId leaf) {
    const std::vector<const Row*> rows = rows_from(chart, leaf);
    const auto acts = [&](const Row* row) {
        const bool repeats = row->ticks == 0 || !row->targets.empty();
        const bool enters = !row->targets.empty() &&
                            (chart.states[leaf].enter || (chart.exiting & only(leaf)) != 0);
        return repeats && (row->action || !row->raise.empty() || enters);
    };
    return (chart.ticking & chart.states[leaf].path) != 0 ||
           std::any_of(rows.begin(), rows.end(), acts);
}

// History only returns to where an actor has been or would start, but shallow history enters the
// child afresh.
void check_reach(const ChartTable& chart, Report& report) {
    StateSet reached = chart.active({chart.initial}), can_leave = 0, entered_afresh = 0;
    for (const ChartTable::State& state : chart.states) {
        if (state.history == History::shallow) entered_afresh |= state.children;
    }
    for (StateSet before = 0; before != reached;) {
        before = reached;
        for_each_state(before & ~chart.parents, [&](StateId leaf) {
            for (const Row* row : rows_from(chart, leaf)) {
                for (const ChartTable::Target& target : row->targets) {
                    reached |= target.entered;
                    if ((target.scope & ~target.entered & only(leaf)) != 0) can_leave |= only(leaf);
                    for (const ChartTable::Aim& aim : target.aims) {
                        if (aim.history == History::shallow)
                            entered_afresh |= chart.states[aim.state].children;
                    }
                }
            }
        });
        for_each_state(reached & entered_afresh,
                       [&](StateId state) { reached |= chart.states[state].descent.set; });
    }
    for (StateId id = 0; id < chart.states.size(); ++id) {
        const StateSpec& spec = chart.states[id].spec;
        if ((reached & only(id)) == 0) {
            report.warning(spec.line, "unreachable",
                           "no sequence of events makes " + spec.name +
                               " active; add a row that leads to it");
        } else if (((chart.parents | can_leave | chart.finished) & only(id)) == 0 &&
                   !keeps_acting(chart, id)) {
            report.warning(spec.line, "trap",
                           "no row leads out of " + spec.name + "; add one, or set final = true");
        }
    }
}

// Runs the chart with no C++ behind it, and notes when the outcome last hung on something that only
// a real run could know: a guard, a draw, or an action that may raise.
class DryRun final : ChartObserver, public ChartRun {
public:
    DryRun(const ChartTable& chart, const ChartWords& words, StateSet& chosen, Random& random,
           std::span<std::uint16_t> clocks)
        : ChartRun{chart, chosen, clocks, random, this}, words_{words} {}

    using ChartRun::steps;

    // Takes the row, or with none starts. Returns whether the actor then comes to rest.
    bool comes_to_rest(const Row* row, const ChartTable::Target* target) {
        try {
            const Move move{row, target};
            row != nullptr ? take({&move, 1}) : start();
            settle();
            return true;
        } catch (const EndlessLoop&) {
            return false;
        }
    }

    // The states of the loop, if nothing could have ended it.
    [[nodiscard]] StateSet certain_loop() const { return last_doubt_ * 2 < steps() ? lately() : 0; }

private:
    void act(std::size_t action) override {
        if (action >= words_.first_raising) last_doubt_ = steps();
    }
    bool holds(const Row& /*row*/) override {
        last_doubt_ = steps();
        return false;
    }
    void on_row(const StateSpec& /*source*/, const RowSpec& row, const StateSpec* /*to*/) override {
        if (row.to.size() > 1) last_doubt_ = steps();
    }

    const ChartWords& words_;
    int last_doubt_ = 0;
};

// Takes each row from each place at which an actor can rest, and sees whether it rests again.
void check_loops(const ChartTable& chart, const ChartWords& words, Report& report) {
    std::vector<StateSet> places;
    std::set<StateSet> seen;
    StateSet loop = 0;
    int steps = 0;
    const auto attempt = [&](StateSet chosen, const Row* row, const ChartTable::Target* target) {
        if (loop != 0 || steps > most_steps) return;
        std::array<std::uint16_t, max_chart_states> clocks{};
        Random random{1};
        DryRun run{chart, words, chosen, random, clocks};
        if (!run.comes_to_rest(row, target)) {
            loop = run.certain_loop();
        } else if (seen.insert(chosen).second) {
            places.push_back(chosen);
        }
        steps += run.steps();
    };
    attempt(0, nullptr, nullptr);
    for (std::size_t at = 0; at < places.size() && steps <= most_steps; ++at) {
        for_each_state(chart.leaves({places[at]}), [&](StateId leaf) {
            for (const Row* row : rows_from(chart, leaf)) {
                if (row->event >= chart.done) continue; // only the chart itself sets it off
                if (row->targets.empty()) attempt(places[at], row, nullptr);
                for (const ChartTable::Target& to : row->targets) attempt(places[at], row, &to);
            }
        });
    }
    if (loop == 0) return;
    std::string names;
    for_each_state(loop, [&](StateId state) {
        names += (names.empty() ? "" : ", ") + chart.states[state].spec.name;
    });
    report.error(chart.states[first_of(loop)].spec.line, "loop",
                 "the rows of " + names +
                     " follow each other for ever; give one a guard, or an "
                     "event from outside");
}

} // namespace

void check_chart(const ChartTable& chart, const ChartWords& words, Report& report) {
    check_reach(chart, report);
    if (chart.moves_by_itself()) check_loops(chart, words, report);
}

} // namespace fsm
