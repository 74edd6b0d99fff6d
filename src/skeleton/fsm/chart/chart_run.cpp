// Exits, actions, entries and raised events come in the order of SCXML's algorithm. These differ:
//
// - There is no data model, and events carry no data. Guards and actions are C++, and a row has at
//   most one of each.
// - A row has one event, which must match by its whole name. There is no *, prefix or list.
// - Time is counted in ticks, and after replaces a delayed <send>. If several timeouts are due at
//   once, the innermost goes first.
// - There is no <invoke>. Random targets and tags are additions.
// - No row is type="internal". Neither initial nor a history's default can have an action or more
//   than one target. A state has one default for both kinds of history.
// - A row from inside a state to that state's history doesn't leave the state. It returns to where
//   the actor just was, and not to where an earlier visit ended.
// - A final state may have rows and children. A final state at the top level doesn't stop the
//   chart.
// - A state gets only its own done event. A parallel state whose regions are themselves parallel
//   gets it too.
// - Rows with no event are also tried before each event and at each tick, because C++ code can
//   change a guard's answer between calls.
#include "fsm/chart/chart_run.hpp"

namespace fsm {
namespace {

constexpr StateSet any_state = ~StateSet{0};

} // namespace

ChartRun::ChartRun(const ChartTable& chart, StateSet& chosen, std::span<std::uint16_t> clocks,
                   Random& random, ChartObserver* observer)
    : Raiser{chart.timeout}, chart_{chart}, chosen_{chosen}, clocks_{clocks}, random_{random},
      observer_{observer == nullptr && chart.is_watching(chosen) ? chart.watch->observer
                                                                 : observer} {}

void ChartRun::start() {
    const StateSet entered = chart_.active({chart_.initial});
    change({any_state, chart_.initial}, entered);
    enter(entered);
    settle();
}

bool ChartRun::send(EventId event) {
    settle(); // a guard may have come to hold since the last call
    const bool taken = step({event, any_state}) != 0;
    settle();
    return taken;
}

void ChartRun::tick(Ticked ticked) {
    for_each_state(chart_.active({chosen_}) & chart_.ticking,
                   [&](StateId state) { act(*chart_.states[state].tick); });
    time_out(ticked);
}

// Each state's timeout is an event of its own, so an inner one only goes before an outer one, and
// never hides it. A state that has been entered again since is no longer due.
void ChartRun::time_out(Ticked ticked) {
    counted_ = ticked.counted;
    settle();
    for (StateSet taken = 0; ticked.due != 0; ticked.due &= ~taken) {
        taken = step({chart_.timeout, ticked.due});
        if (taken == 0) return;
        settle();
    }
}

void ChartRun::settle() {
    for (;;) {
        if (steps_ > max_steps || raised_ - handled_ > max_raised) {
            std::string names;
            for_each_state(lately_ != 0 ? lately_ : chart_.leaves({chosen_}), [&](StateId state) {
                names += (names.empty() ? "" : ", ") + chart_.states[state].spec.name;
            });
            const int line = blamed_ != nullptr
                                 ? chart_.states[blamed_->source].spec.rows[blamed_->written].line
                                 : chart_.spec.initial_line;
            throw EndlessLoop{
                chart_.spec.file, line,
                "the chart never comes to rest, through " + names +
                    "; the limits are 1000 steps in a row and 64 raised events waiting"};
        }
        if (chart_.listeners[chart_.always] != 0 && step({chart_.always, any_state}) != 0) continue;
        if (handled_ == raised_) return;
        step(waiting_[handled_++ % max_raised]);
    }
}

StateSet ChartRun::step(Cue cue) {
    std::array<Move, max_chart_states> moves; // one a region at most
    std::size_t count = 0;
    StateSet asked = 0; // a parent of several regions answers once, for the first
    for_each_state(chart_.active({chosen_}) & chart_.listeners[cue.event], [&](StateId leaf) {
        const StateSet answered = asked;
        for (const std::size_t index : chart_.table.at(leaf, cue.event)) {
            const ChartTable::Row& row = chart_.rows[index];
            if ((answered & only(row.source)) != 0) return;
            asked |= only(row.source);
            if ((cue.sources & only(row.source)) == 0 || !applies(row)) continue;
            count = add({&row, target_of(row)}, moves, count);
            return;
        }
    });
    StateSet sources = 0;
    for (std::size_t at = 0; at < count; ++at) sources |= only(moves[at].row->source);
    if (count > 0) take({moves.data(), count});
    return sources;
}

bool ChartRun::applies(const ChartTable::Row& row) {
    const ChartTable::State& source = chart_.states[row.source];
    if (row.ticks > 0 && !is_due(row)) return false;
    if (!row.guard || holds(row)) return true;
    if (observer_ != nullptr) observer_->on_refusal(source.spec, source.spec.rows[row.written]);
    return false;
}

bool ChartRun::is_due(const ChartTable::Row& row) {
    return row.is_due(clocks_[chart_.states[row.source].clock], counted_);
}

const ChartTable::Target* ChartRun::target_of(const ChartTable::Row& row) {
    if (row.targets.empty()) return nullptr;
    return &row.targets[row.targets.size() > 1 ? draw(row) : 0];
}

// Where two regions' rows would exit the same state, the first wins, unless the second belongs to
// a state nested inside the first's. Returns the new count.
std::size_t ChartRun::add(Move move, std::span<Move> moves, std::size_t count) const {
    const auto conflicts = [&](const Move& other) { return (other.scope() & move.scope()) != 0; };
    for (const Move& earlier : moves.first(count)) {
        const bool nested =
            (chart_.states[earlier.row->source].below & only(move.row->source)) != 0;
        if (conflicts(earlier) && !nested) return count;
    }
    std::size_t kept = 0;
    for (const Move earlier : moves.first(count)) {
        if (!conflicts(earlier)) moves[kept++] = earlier;
    }
    moves[kept] = move;
    return kept + 1;
}

void ChartRun::take(std::span<const Move> moves) {
    if (++steps_ == max_steps / 2) { // what came before the loop is forgotten
        lately_ = 0;
        blamed_ = nullptr;
    }
    StateSet scope = 0;
    for (const Move& move : moves) {
        scope |= move.scope();
        lately_ |= only(move.row->source);
        if (blamed_ == nullptr || (move.row->guard && !blamed_->guard)) blamed_ = move.row;
        if (observer_ == nullptr) continue;
        const StateSpec& source = chart_.states[move.row->source].spec;
        observer_->on_row(source, source.rows[move.row->written],
                          move.target != nullptr ? &chart_.states[move.target->state].spec
                                                 : nullptr);
    }
    for (StateSet left = chart_.active({chosen_}) & scope & chart_.exiting; left != 0;
         left &= ~only(last_of(left))) {
        const ChartTable::State& state = chart_.states[last_of(left)];
        run(state.exit, state.raise_on_exit);
    }
    for (const Move& move : moves) run(move.row->action, move.row->raise);

    StateSet entered = 0;
    for (const Move& move : moves) {
        if (move.target == nullptr) continue;
        const ChartTable::Target& to = *move.target;
        const auto arrival = to.by_history ? chart_.arrive(to.among, to.aims, chosen_)
                                           : ChartTable::Arrival{to.choice, to.entered};
        change(arrival.choice, arrival.entered);
        entered |= arrival.entered;
    }
    enter(entered);
}

void ChartRun::change(const ChartTable::Choice& choice, StateSet entered) {
    chosen_ = choice.apply(chosen_);
    for_each_state(entered & chart_.clocked,
                   [&](StateId state) { clocks_[chart_.states[state].clock] = 0; });
}

void ChartRun::enter(StateSet entered) {
    for (; entered != 0; entered &= entered - 1) {
        const StateId id = first_of(entered);
        const ChartTable::State& state = chart_.states[id];
        run(state.enter, state.raise_on_enter);
        if (state.spec.final && chart_.listeners[chart_.done] != 0)
            announce_done(id, entered & ~only(id) & ~state.below);
    }
}

// Its parent may be done now, and then so may each parallel state around that.
void ChartRun::announce_done(StateId final_state, StateSet still_to_enter) {
    for (auto id = chart_.states[final_state].parent; id; id = chart_.states[*id].parent) {
        const ChartTable::State& state = chart_.states[*id];
        const bool by_this = state.spec.parallel || id == chart_.states[final_state].parent;
        if (!by_this || !is_done(*id) || (still_to_enter & state.below) != 0) return;
        push({chart_.done, only(*id)});
    }
}

bool ChartRun::is_done(StateId parent) const {
    const ChartTable::State& state = chart_.states[parent];
    if (!state.spec.parallel) return (chosen_ & state.children & chart_.finals) != 0;
    bool all = true;
    for_each_state(state.children & ~chart_.finals,
                   [&](StateId region) { all = all && is_done(region); });
    return all;
}

void ChartRun::run(const std::optional<std::size_t>& action, const std::vector<EventId>& raised) {
    if (action) act(*action);
    for (const EventId event : raised) push({event, any_state});
}

} // namespace fsm
