#include "game/playable.hpp"

#include "game/sim/enemies.hpp"
#include "game/sim/heroine.hpp"

#include <algorithm>
#include <climits>

namespace game {
namespace {

using fsm::ChartTable;
using fsm::StateId;
using fsm::StateSet;

void complain(const ChartTable& chart, int line, const std::string& what, fsm::Findings& findings) {
    fsm::Report{chart.spec.file, findings}.warning(line, "unplayable", what);
}

// She tries each move in an empty arena, since any row, action or tag on its way may be missing.
std::optional<std::string> move_she_lacks(Rules rules) {
    rules.arenas = {{}};
    rules.waves = {{.groups = {{.wait = INT_MAX}}}};
    World world{rules, {}};
    const Body& her = world.heroine.body;
    // Presses what the input holds, and holds it for a second or until `done`.
    const auto manages = [&](Input input, const auto& done) {
        input.jump_pressed = input.jump;
        input.down_pressed = input.down;
        for (int tick = 0; tick < 60 && !done(); ++tick) {
            world.tick(input);
            input.jump_pressed = input.down_pressed = false;
        }
        return done();
    };
    const auto jumps = [&] {
        manages({}, [] { return false; });
        return manages({.jump = true}, [&] { return her.y < floor_y - 130 * pixel; });
    };

    if (!manages({.move = 1}, [&] { return her.x > arena_width / 2 + 100 * pixel; }))
        return "she can't run: Run must lead to a state whose tick is 'steer'";
    if (!jumps()) return "she can't jump: Jump must lead to a state that enters with 'jump'";
    if (!manages({.down = true}, [&] { return has(world, Stance::diving); }))
        return "she can't strike: in the air, Down must lead to a state with the tag 'diving'";
    if (World copy = world; !send(copy, Move::bounce))
        return "she can't strike: a state with the tag 'diving' needs a row for Bounce";
    if (!jumps()) return "she can't jump after a dive: Land must lead back to the ground";
    manages({}, [] { return false; });
    if (!manages({.down = true}, [&] { return has(world, Stance::low); }))
        return "she can't duck: on the ground, Down must lead to a state with the tag 'low'";
    if (!jumps()) return "she can't jump after a duck: Release must lead out of it";
    return std::nullopt;
}

// Whether the event is sure to end in a final state, at once or by timeouts.
bool ends_it(const ChartTable& chart, StateId state, fsm::EventId event, StateSet seen = 0) {
    const auto is_fatal = [&](const ChartTable::Target& target) {
        const StateId leaf = fsm::last_of(target.entered);
        const StateSet been = seen | fsm::only(leaf);
        return (chart.finished & fsm::only(leaf)) != 0 ||
               (been != seen && (ends_it(chart, leaf, chart.timeout, been) ||
                                 ends_it(chart, leaf, chart.always, been)));
    };
    for (const std::size_t index : chart.table.at(state, event)) {
        const ChartTable::Row& row = chart.rows[index];
        if (row.targets.empty() || !std::all_of(row.targets.begin(), row.targets.end(), is_fatal))
            return false;
        if (!row.guard) return true;
    }
    return false;
}

struct Weakness {
    bool can_open = false;           // some state lets a dive through
    std::optional<StateId> survivor; // one that does, and that Die doesn't end
};

// Among siblings. Regions must all be open for a dive to count, and any of them may take the Die.
Weakness weakness_of(const ChartTable& chart, StateSet siblings, bool regions) {
    Weakness whole{.can_open = regions};
    bool one_dies = false;
    fsm::for_each_state(siblings, [&](StateId id) {
        const ChartTable::State& state = chart.states[id];
        const StateSet shut =
            chart.tagged[static_cast<std::size_t>(Trait::armoured)] | chart.finished;
        const bool is_shut = (shut & fsm::only(id)) != 0;
        Weakness part{.can_open = !is_shut};
        if (!is_shut && state.children != 0) {
            part = weakness_of(chart, state.children, state.spec.parallel);
        } else if (!is_shut && !ends_it(chart, id, static_cast<fsm::EventId>(Cue::die))) {
            part.survivor = id;
        }
        whole.can_open =
            regions ? whole.can_open && part.can_open : whole.can_open || part.can_open;
        one_dies = one_dies || !part.survivor;
        if (!whole.survivor) whole.survivor = part.survivor;
    });
    if (regions && one_dies) whole.survivor.reset();
    return whole;
}

} // namespace

void check_playable(const Rules& rules, fsm::Findings& findings) {
    const fsm::Spec& heroine = rules.heroine->spec;
    try {
        if (const auto lack = move_she_lacks(rules))
            complain(*rules.heroine, heroine.initial_line, *lack, findings);
    } catch (const fsm::EndlessLoop& loop) { // its guards kept it from the chart's own checker
        fsm::Report{heroine.file, findings}.error(loop.line, "loop", loop.cause);
    }
    for (const ChartTable& chart : rules.charts) {
        const Weakness weakness = weakness_of(chart, chart.top, false);
        if (weakness.survivor) {
            const fsm::StateSpec& state = chart.states[*weakness.survivor].spec;
            complain(chart, state.line,
                     "it can't be beaten in " + state.name + ": Die must lead to a final state",
                     findings);
        } else if (!weakness.can_open) {
            complain(chart, chart.spec.initial_line,
                     "it can't be beaten: it has the tag 'armoured' in every state", findings);
        }
    }
}

} // namespace game
