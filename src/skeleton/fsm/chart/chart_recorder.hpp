// Runs the rules with no C++ behind them, and writes down what they would call and ask.
#pragma once

#include "fsm/chart/chart_run.hpp"

#include <functional>

namespace fsm {

// Change the actor, then run an action, then ask a question. Any of the three may be absent.
struct RecordedStep {
    enum class Question : std::uint8_t { none, guard, timeout, draw };

    ChartTable::Choice choice;
    StateSet entered = 0; // their clocks start again
    std::optional<std::size_t> action;
    Question question = Question::none;
    std::size_t row = 0;  // that the question is about
    std::size_t next = 0; // the answer is added to this. It is 0 in a last step
    bool taken = false;   // in a last step: what `send` returns
};

// Every way that one call can go, as a tree of steps whose root is the first.
struct Recording {
    std::vector<RecordedStep> steps;
    std::vector<ChartTable::Choice> outcomes; // what each way does to the actor, all in all
    // It isn't if an action can raise events, or if guards can keep the actor moving for long.
    bool is_whole = true;
};

// `due` is the state whose timeout has come, if the call is about one.
[[nodiscard]] Recording record(const ChartTable& chart, const ChartWords& words, StateSet chosen,
                               StateSet due, const std::function<bool(ChartRun&)>& call);

} // namespace fsm
