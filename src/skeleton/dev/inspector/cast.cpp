#include "inspector/cast.hpp"

#include "fsm/diagram/diagram.hpp"

namespace inspector {

using engine::ActorInfo;

std::string label_of(const ActorInfo& actor) {
    return actor.chart != nullptr ? actor.chart->describe(actor.state) : actor.name;
}

std::optional<int> Cast::follow(const std::vector<ActorInfo>& actors, engine::Step step,
                                Breakpoints& breakpoints) {
    const bool is_first_look = !seen_;
    std::map<int, fsm::StateSet>& seen = is_first_look ? seen_.emplace() : *seen_;
    std::optional<int> caught;
    for (const ActorInfo& actor : actors) {
        if (actor.chart == nullptr) continue;
        const fsm::StateSet now = actor.chart->active(actor.state);
        const fsm::StateSet before = std::exchange(seen[actor.id], now);
        if (now != before) changes.add({step, actor.id, label_of(actor)});
        const auto enter = [&](const std::string& state) {
            if (!is_first_look && breakpoints[actor.chart->spec.file].contains(state))
                caught = actor.id;
        };
        fsm::for_each_state(now & ~before,
                            [&](fsm::StateId id) { enter(actor.chart->states[id].spec.name); });
        if (actor.id == selected_) std::for_each(entered_.begin(), entered_.end(), enter);
    }
    std::erase_if(seen, [&](const auto& each) {
        const auto is_it = [&](const ActorInfo& actor) { return actor.id == each.first; };
        const bool is_gone = std::none_of(actors.begin(), actors.end(), is_it);
        if (is_gone) changes.add({step, each.first});
        return is_gone;
    });
    entered_.clear();
    step_ = step;
    aim_watch(actors);
    return caught;
}

void Cast::select(std::optional<int> id, const std::vector<ActorInfo>& actors) {
    if (id != std::exchange(selected_, id)) heard_ = {};
    aim_watch(actors);
}

void Cast::forget() {
    seen_.reset();
    heard_ = {};
    *watch_ = {};
}

// At each step, since a reload makes a new chart and a list of actors may move.
void Cast::aim_watch(const std::vector<ActorInfo>& actors) {
    *watch_ = {};
    for (const ActorInfo& actor : actors) {
        if (actor.id != selected_ || actor.chart == nullptr) continue;
        *watch_ = {actor.state.home, this};
        actor.chart->watch = watch_;
    }
}

Highlights Cast::highlights(const ActorInfo& actor) const {
    Highlights lit = heard_;
    fsm::for_each_state(actor.chart->active(actor.state), [&](fsm::StateId state) {
        lit.active.insert(actor.chart->states[state].spec.name);
    });
    return lit;
}

void Cast::on_row(const fsm::StateSpec& source, const fsm::RowSpec& row,
                  const fsm::StateSpec* target) {
    if (target == nullptr && row.action.empty() && row.raise.empty()) return; // it did nothing
    if (target != nullptr) entered_.push_back(target->name);
    heard_.last_from = source.name;
    heard_.last_event = fsm::event_of(row);
    heard_.last_to = target != nullptr ? target->name : source.name;
}

void Cast::on_refusal(const fsm::StateSpec& source, const fsm::RowSpec& row) {
    heard_.refusal = row.guard + " refused " + fsm::event_of(row) + " in " + source.name +
                     " at step " + std::to_string(step_ + 1);
}

} // namespace inspector
