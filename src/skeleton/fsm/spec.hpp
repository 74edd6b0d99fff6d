// A machine as its author wrote it, in a file or in C++: names and line numbers, nothing checked.
// A flow or a chart is compiled from one, and the diagrams are drawn from one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fsm {

// What a chart's row may wait for, in place of an event.
inline constexpr const char* timeout_event = "after"; // a number of ticks
inline constexpr const char* no_event = "always";     // nothing but its guard
inline constexpr const char* done_event = "done"; // a final state in each of its state's regions

// Where a file has a key of a state or a row, or a name under that key. `tags = ["low"]` gives two:
// one for the key, with no name, and one for "low". Without these, a finding gets the line of its
// state or row.
struct Mention {
    std::string key, name;
    int line = 0;
};

struct TargetSpec {
    std::string state;
    int weight = 1;      // a chart picks among several targets by weight
    std::string history; // in place of the row's
};

struct RowSpec {
    std::string event;
    std::vector<TargetSpec> to;
    std::string op;      // flow: swap, push, pop, reset or quit; chart: go (the default) or stay
    std::string action;  // runs between leaving and entering
    std::string guard;   // chart: the row applies only when this holds
    std::string history; // chart: "shallow" or "deep" re-enters the target where it was left
    int ticks = 0;       // chart: how long a timeout waits
    int fade = 0;        // flow: how many ticks the old picture takes to fade
    int line = 0;
    std::string effect;             // flow: how the old picture leaves
    std::vector<TargetSpec> also;   // chart: targets in other regions, entered together with `to`
    std::vector<std::string> raise; // chart: events for the actor itself, after the action
    std::vector<Mention> mentions;
};

struct StateSpec {
    std::string name;
    std::vector<RowSpec> rows;
    // The rest, but for `line`, is for charts.
    std::string parent;
    std::string initial;   // a child, or a state deeper inside
    bool parallel = false; // its children are regions, all active at once
    bool final = false;    // a dead end on purpose
    std::string enter, tick, exit;
    std::vector<std::string> tags;
    int line = 0;
    std::string history;         // "shallow" or "deep": it always goes on from where it was left
    std::string history_default; // where history leads before the first visit; else `initial`
    std::vector<std::string> raise_on_enter, raise_on_exit;
    std::vector<Mention> mentions;
};

struct Spec {
    std::string file;
    std::string initial;
    std::vector<StateSpec> states;
    int initial_line = 1;
};

// The line of a key, or of a name under it. If there is none, it is the state's or row's own line.
template <class StateOrRow>
int line_of(const StateOrRow& spec, std::string_view key, std::string_view name = "") {
    for (const Mention& mention : spec.mentions) {
        if (mention.key == key && mention.name == name) return mention.line;
    }
    return spec.line;
}

// Every state that a row names.
inline std::vector<TargetSpec> targets_of(const RowSpec& row) {
    std::vector<TargetSpec> all = row.to;
    all.insert(all.end(), row.also.begin(), row.also.end());
    return all;
}

} // namespace fsm
