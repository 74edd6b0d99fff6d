// Seeded random charts, with regions, history, guards, raised events, rows with no event and
// finals.
#pragma once

#include "fsm/chart.hpp"

#include <algorithm>

namespace charts {

inline constexpr std::size_t most_states = 24, row_actions = 8, guards = 3, events = 4;

// Each hook writes its name down, and the guards go by how many have.
struct Log {
    std::vector<std::string> calls;
};

template <char Kind, std::size_t Number>
void write_down(Log& log) {
    log.calls.push_back(Kind + std::to_string(Number));
}

template <char Kind, std::size_t Number>
std::string_view hook_name() {
    static const std::string name = Kind + std::to_string(Number);
    return name;
}

// State N enters by iN and exits by oN. A row runs aN.
inline fsm::Behaviour<Log> logging_behaviour() {
    return []<std::size_t... N>(std::index_sequence<N...>) {
        return fsm::Behaviour<Log>{
            .events = {"E0", "E1", "E2", "E3"},
            .actions = {{hook_name<'i', N>(), write_down<'i', N>}...,
                        {hook_name<'o', N>(), write_down<'o', N>}...,
                        {hook_name<'a', N>(), write_down<'a', N>}...},
            .guards = {{"g0", [](const Log& log) { return log.calls.size() % 3 == 0; }},
                       {"g1", [](const Log& log) { return log.calls.size() % 3 == 1; }},
                       {"g2", [](const Log& log) { return log.calls.size() % 3 == 2; }}}};
    }(std::make_index_sequence<most_states>{});
}

// Each of these interpreters departs from the W3C's algorithm in some corners, and a chart for it
// stays out of those. Between them they cover every feature.
enum class Peer : std::uint8_t {
    none,
    // It exits less for a row between regions, forgets a final state in a deep history, announces
    // `done` late and more than once, and runs actions in the file's order.
    scion,
    qt // Of two regions' rows for one event, it puts the deeper first.
};

// It keeps to what SCXML can say in the same way: see src/skeleton/fsm/README.md.
class RandomChart {
public:
    explicit RandomChart(std::uint64_t seed, Peer peer = Peer::none)
        : random_{seed}, peer_{peer}, for_scion_{peer == Peer::scion}, finals_{seed % 2 == 1},
          odd_finals_{seed % 4 == 1} {
        hooks_ = 30 + 35 * random_.below(3);
        while (spec.states.size() < 5 || chance(30)) add_state("", false, 0);
        spec.initial = any_inside("");
        for (fsm::StateSpec& state : spec.states) add_starts(state);
        for (fsm::StateSpec& state : spec.states) {
            for (int rows = state.final && !odd_finals_ ? 0 : random_.below(4); rows > 0; --rows)
                add_row(state);
        }
    }

    fsm::Spec spec{.file = "random"};

private:
    bool chance(int percent) { return random_.below(100) < percent; }
    std::size_t below(std::size_t limit) {
        return static_cast<std::size_t>(random_.below(static_cast<int>(limit)));
    }
    std::string any(const std::string& prefix, std::size_t count) {
        return prefix + std::to_string(below(count));
    }
    std::vector<std::string> raised(int percent) {
        if (!chance(percent)) return {};
        if (chance(75)) return {any("E", events)};
        return {any("E", events), any("E", events)};
    }
    std::string any_history() { return (for_scion_ && finals_) || chance(50) ? "shallow" : "deep"; }

    void add_state(const std::string& parent, bool is_region, int depth) {
        if (spec.states.size() == most_states) return;
        const std::size_t id = spec.states.size();
        const std::string number = std::to_string(id);
        const bool nests = depth < 3 && id + 2 < most_states && chance(is_region ? 80 : 45);
        const bool parallel = nests && chance(is_region ? 15 : 45);
        spec.states.push_back(
            {.name = "S" + number,
             .parent = parent,
             .parallel = parallel,
             .final = finals_ && !nests && (odd_finals_ || !is_region) && depth > 0 && chance(35),
             .enter = chance(hooks_) ? "i" + number : "",
             .exit = chance(hooks_) ? "o" + number : "",
             .raise_on_enter = raised(for_scion_ && finals_ ? 0 : 6),
             .raise_on_exit = raised(4)});
        for (int left = nests ? random_.between(2, parallel && chance(20) ? 6 : 3) : 0; left > 0;
             --left)
            add_state("S" + number, parallel, depth + 1);
    }

    [[nodiscard]] const fsm::StateSpec& named(const std::string& name) const {
        return spec.states[std::stoul(name.substr(1))];
    }
    [[nodiscard]] bool is_inside(const std::string& name, const std::string& parent) const {
        return !name.empty() &&
               (named(name).parent == parent || is_inside(named(name).parent, parent));
    }
    template <class Test>
    [[nodiscard]] bool holds_any(const std::string& parent, Test test) const {
        return std::any_of(spec.states.begin(), spec.states.end(),
                           [&](const fsm::StateSpec& state) {
                               return is_inside(state.name, parent) && test(state);
                           });
    }
    [[nodiscard]] bool is_parent(const std::string& name) const {
        return holds_any(name, [](const fsm::StateSpec& /*state*/) { return true; });
    }

    // Most often a child.
    std::string any_inside(const std::string& parent) {
        const bool deeper = chance(30);
        for (;;) {
            const fsm::StateSpec& state = spec.states[below(spec.states.size())];
            if (deeper ? is_inside(state.name, parent) : state.parent == parent) return state.name;
        }
    }

    void add_starts(fsm::StateSpec& state) {
        if (!is_parent(state.name)) return;
        if (chance(25)) state.history_default = any_inside(state.name);
        if (!state.parallel) state.initial = any_inside(state.name);
        if (chance(state.parallel ? 30 : 10)) state.history = any_history();
    }

    fsm::TargetSpec target(const std::string& name, const std::string& source) {
        const bool resumes = is_parent(name) && !is_inside(source, name) && chance(40);
        return {.state = name, .history = resumes ? any_history() : ""};
    }

    void add_row(fsm::StateSpec& state) {
        fsm::RowSpec row{.event = any("E", events),
                         .action = chance(hooks_) ? any("a", row_actions) : "",
                         .guard = chance(25) ? any("g", guards) : "",
                         .raise = raised(10)};
        const auto is_regions = [](const fsm::StateSpec& each) { return each.parallel; };
        const auto ends_it = [&](const fsm::StateSpec& each) {
            return each.final && (each.parent == state.name ||
                                  (state.parallel && named(each.parent).parent == state.name));
        };
        const bool has_regions = holds_any(state.name, is_regions);
        if (chance(6)) row.event = fsm::no_event, row.guard = any("g", guards);
        if (holds_any(state.name, ends_it) && !(state.parallel && (has_regions || for_scion_)) &&
            chance(50))
            row.event = fsm::done_event;

        if (chance(10)) {
            row.op = "stay";
        } else if (!state.parent.empty() && !named(state.parent).parallel && chance(10)) {
            row.to = {{.state = state.parent,
                       .history = is_parent(state.name) ? "shallow" : any_history()}};
            if (peer_ == Peer::none || suits_peer(state, row)) state.rows.push_back(row);
            return;
        } else {
            row.to = {target(chance(50) ? any_inside(state.parent) : any("S", spec.states.size()),
                             state.name)};
        }
        if (const std::string to = row.to.empty() ? "" : row.to[0].state;
            !to.empty() && named(to).parallel && chance(60)) {
            row.to.clear();
            for (const fsm::StateSpec& region : spec.states) {
                if (region.parent != to || (!row.to.empty() && chance(30))) continue;
                const bool inside = is_parent(region.name) && chance(75);
                (row.to.empty() ? row.to : row.also)
                    .push_back(target(inside ? any_inside(region.name) : region.name, state.name));
            }
        }
        if (peer_ == Peer::none || suits_peer(state, row)) state.rows.push_back(row);
    }

    // The nearest state that has both inside it, or "".
    [[nodiscard]] std::string around(const std::string& one, const std::string& other) const {
        std::string name = named(one).parent;
        while (!name.empty() && !is_inside(other, name)) name = named(name).parent;
        return name;
    }

    [[nodiscard]] bool suits_peer(const fsm::StateSpec& source, const fsm::RowSpec& row) const {
        for (const fsm::TargetSpec& to : fsm::targets_of(row)) {
            const std::string name = around(source.name, to.state);
            if (for_scion_ && !name.empty() && (named(name).parallel || !row.also.empty()))
                return false;
        }
        for (const fsm::StateSpec& other : spec.states) {
            const bool nested =
                is_inside(other.name, source.name) || is_inside(source.name, other.name);
            const std::string name = around(source.name, other.name);
            const bool beside =
                &other != &source && !nested && !name.empty() && named(name).parallel;
            for (const fsm::RowSpec& rival : other.rows) {
                const bool one_stays = row.to.empty() || rival.to.empty();
                if (rival.event == row.event && ((beside && !for_scion_) || (nested && one_stays)))
                    return false;
            }
        }
        return true;
    }

    fsm::Random random_;
    Peer peer_;
    bool for_scion_, finals_;
    bool odd_finals_; // they may have rows, and be regions
    int hooks_;       // percent; where some are missing, more steps can be planned at load
};

} // namespace charts
