#include "fsm/chart/chart_shortcuts.hpp"

#include <set>

namespace fsm {
namespace {

constexpr std::size_t most_places = 4096, most_shortcut_steps = 16'384;

// Adds the states that these rows look at: whether they are active, or were when they were left.
void depend_on(Trigger& trigger, const ChartTable& chart, const ChartTable::Row& row) {
    for (const ChartTable::Target& target : row.targets) {
        trigger.matters |= target.scope & chart.exiting;
        StateSet remembering = 0;
        for (const ChartTable::Aim& aim : target.aims) {
            if (aim.history != History::none) remembering |= only(aim.state);
        }
        for_each_state(target.entered, [&](StateId id) {
            if (chart.states[id].history != History::none) remembering |= only(id);
        });
        for_each_state(remembering, [&](StateId id) {
            trigger.resumed |= chart.states[id].path;
            trigger.matters |= chart.states[id].path | chart.states[id].below;
            for_each_state(chart.states[id].below, [&](StateId inner) {
                if (chart.states[inner].history != History::none)
                    trigger.resumed |= chart.states[inner].path;
            });
        });
    }
}

// Where one row can set another off, every state and every row matters.
Trigger trigger_for(const ChartTable& chart, EventId event, StateSet sources, StateSet heard) {
    const bool chains = chart.moves_by_itself();
    Trigger trigger{.heard = heard, .matters = chains ? ~StateSet{0} : heard};
    for (const ChartTable::Row& row : chart.rows) {
        if (chains || (row.event == event && (sources & only(row.source)) != 0))
            depend_on(trigger, chart, row);
    }
    return trigger;
}

std::vector<Trigger> triggers_of(const ChartTable& chart) {
    const StateSet restless = chart.listeners[chart.always], any = ~StateSet{0};
    std::vector<Trigger> triggers;
    triggers.reserve(chart.timeout + 1 + chart.states.size());
    for (EventId event = 0; event < chart.timeout; ++event)
        triggers.push_back(trigger_for(chart, event, any, chart.listeners[event] | restless));
    triggers.push_back(trigger_for(chart, chart.always, any, restless));
    for (StateId id = 0; id < chart.states.size(); ++id) {
        const bool waits = chart.states[id].soonest <= max_ticks;
        triggers.push_back(waits ? trigger_for(chart, chart.timeout, only(id), only(id))
                                 : Trigger{});
    }
    return triggers;
}

using Recordings = std::map<StateSet, Recording>; // by key

// Follows the recordings from the start, and so finds the places that an actor can be in.
std::vector<Recordings> record_all(const ChartTable& chart, const ChartWords& words,
                                   const std::vector<Trigger>& triggers) {
    Trigger all{.matters = ~StateSet{0}};
    for (const Trigger& trigger : triggers) all.resumed |= trigger.resumed;
    std::vector<StateSet> places;
    std::set<StateSet> seen;
    const auto go_on = [&](StateSet from, const Recording& recording) {
        for (const ChartTable::Choice& outcome : recording.outcomes) {
            const StateSet place = outcome.apply(from);
            if (seen.insert(all.key(chart, place, chart.active({place}))).second)
                places.push_back(place);
        }
    };
    go_on(chart.initial, record(chart, words, 0, 0, [](ChartRun& run) {
              run.start();
              return true;
          }));

    std::vector<Recordings> found(triggers.size());
    std::size_t steps = 0;
    for (std::size_t at = 0;
         at < std::min(places.size(), most_places) && steps < most_shortcut_steps; ++at) {
        const StateSet place = places[at], active = chart.active({place});
        for (std::size_t index = 0; index < triggers.size(); ++index) {
            if ((active & triggers[index].heard) == 0) continue;
            const auto [entry, is_new] =
                found[index].try_emplace(triggers[index].key(chart, place, active));
            if (is_new) {
                const StateSet due = index > chart.timeout ? triggers[index].heard : 0;
                entry->second = record(chart, words, place, due, [&](ChartRun& run) {
                    if (index < chart.timeout) return run.send(index);
                    run.time_out({.due = due});
                    return true;
                });
                steps += entry->second.steps.size();
            }
            go_on(place, entry->second);
        }
    }
    return found;
}

// A key that isn't in its own slot costs a wrong guess by the processor, so it tries some
// multipliers.
void choose_hash(Trigger& trigger, const Recordings& recordings, std::size_t slots) {
    Random random{1};
    std::size_t most_apart = 0;
    Trigger tried{.shift = static_cast<std::uint32_t>(64 - std::countr_zero(slots))};
    trigger.shift = tried.shift;
    for (int turn = 0; turn < 32 && most_apart < recordings.size(); ++turn) {
        tried.multiplier = random.next();
        std::vector<bool> used(slots);
        for (const auto& entry : recordings) used[tried.slot(entry.first)] = true;
        const auto apart = static_cast<std::size_t>(std::count(used.begin(), used.end(), true));
        if (apart > most_apart) trigger.multiplier = tried.multiplier;
        most_apart = std::max(most_apart, apart);
    }
}

void lay_out(Trigger& trigger, Recordings recordings, std::vector<Shortcuts::Step>& steps) {
    std::erase_if(recordings, [](const auto& entry) { return !entry.second.is_whole; });
    if (recordings.empty()) return; // its one slot is the gap at 0
    const std::size_t slots = std::bit_ceil(4 * recordings.size());
    choose_hash(trigger, recordings, slots);

    // The later steps go first, so that the table can spill over its end.
    std::vector<Shortcuts::Step> firsts;
    for (auto& [key, recording] : recordings) {
        const std::size_t offset = steps.size() - 1;
        for (RecordedStep& step : recording.steps) {
            if (step.next != 0) step.next += offset;
        }
        firsts.push_back({recording.steps.front(), key});
        for (const RecordedStep& step : std::span{recording.steps}.subspan(1))
            steps.push_back({step});
    }
    trigger.first_slot = static_cast<std::uint32_t>(steps.size());
    steps.resize(steps.size() + slots + 1);
    for (const Shortcuts::Step& first : firsts) {
        std::size_t slot = trigger.slot(first.key);
        while (steps[slot].key != 0) ++slot;
        steps[slot] = first;
        if (slot + 1 == steps.size()) steps.emplace_back();
    }
}

} // namespace

Shortcuts find_shortcuts(const ChartTable& chart, const ChartWords& words) {
    Shortcuts shortcuts{.triggers = triggers_of(chart), .steps = {{}}};
    std::vector<Recordings> found = record_all(chart, words, shortcuts.triggers);
    for (std::size_t index = 0; index < found.size(); ++index)
        lay_out(shortcuts.triggers[index], std::move(found[index]), shortcuts.steps);
    return shortcuts;
}

} // namespace fsm
