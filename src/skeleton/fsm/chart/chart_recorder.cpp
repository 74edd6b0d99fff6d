#include "fsm/chart/chart_recorder.hpp"

namespace fsm {
namespace {

using Question = RecordedStep::Question;
using Answers = std::vector<std::size_t>;

constexpr std::size_t most_steps_recorded = 128;

// Gives the answers that it has, and writes down the steps from the last of them to the next
// question.
class Recorder final : public ChartRun {
public:
    Recorder(const ChartTable& chart, const ChartWords& words, StateSet& chosen,
             std::span<std::uint16_t> clocks, Random& random, const Answers& answers)
        : ChartRun{chart, chosen, clocks, random, nullptr}, table_{chart}, words_{words},
          answers_{answers} {}

    std::vector<RecordedStep> steps{1};
    std::size_t ways = 0; // that the question can be answered; 0 if the call ended without one
    ChartTable::Choice outcome;
    bool may_raise = false;

private:
    void change(const ChartTable::Choice& choice, StateSet entered) override {
        ChartRun::change(choice, entered);
        outcome = outcome.then(choice);
        if (!is_writing()) return;
        RecordedStep& step = step_without_action();
        step.choice = step.choice.then(choice);
        step.entered |= entered;
    }
    void act(std::size_t action) override {
        may_raise = may_raise || action >= words_.first_raising;
        if (is_writing()) step_without_action().action = action;
    }
    bool holds(const ChartTable::Row& row) override { return ask(Question::guard, row, 2) == 1; }
    // The clocks show the least that they can, so a row that is due by them is always due.
    bool is_due(const ChartTable::Row& row) override {
        return ChartRun::is_due(row) || ask(Question::timeout, row, 2) == 1;
    }
    std::size_t draw(const ChartTable::Row& row) override {
        return ask(Question::draw, row, row.targets.size());
    }

    std::size_t ask(Question question, const ChartTable::Row& row, std::size_t possible) {
        if (asked_ < answers_.size()) return answers_[asked_++];
        if (is_writing()) {
            steps.back().question = question;
            steps.back().row = static_cast<std::size_t>(&row - table_.rows.data());
            ways = possible;
        }
        return 0;
    }

    [[nodiscard]] bool is_writing() const { return asked_ == answers_.size() && ways == 0; }
    RecordedStep& step_without_action() {
        return steps.back().action ? steps.emplace_back() : steps.back();
    }

    const ChartTable& table_;
    const ChartWords& words_;
    const Answers& answers_;
    std::size_t asked_ = 0;
};

} // namespace

// It runs the call once for each series of answers, the shortest first.
Recording record(const ChartTable& chart, const ChartWords& words, StateSet chosen, StateSet due,
                 const std::function<bool(ChartRun&)>& call) {
    Recording recording{.steps = {{}}};
    std::vector<RecordedStep>& steps = recording.steps;
    std::vector<std::pair<std::size_t, Answers>> branches{{0, {}}}; // each with its first step
    for (std::size_t done = 0; done < branches.size(); ++done) {
        auto [at, answers] = branches[done];
        StateSet actor = chosen;
        std::array<std::uint16_t, max_chart_states> clocks{};
        for_each_state(due, [&](StateId id) {
            clocks[chart.states[id].clock] = static_cast<std::uint16_t>(chart.states[id].soonest);
        });
        Random unused;
        Recorder run{chart, words, actor, clocks, unused, answers};
        try {
            const bool taken = call(run);
            run.steps.back().taken = taken;
        } catch (const EndlessLoop&) {
            recording.is_whole = false;
        }
        recording.outcomes.push_back(run.outcome);
        if (run.may_raise || steps.size() > most_steps_recorded) recording.is_whole = false;
        if (steps.size() > most_steps_recorded) break;

        for (std::size_t index = 0; index + 1 < run.steps.size(); ++index) {
            steps[at] = run.steps[index];
            steps[at].next = steps.size();
            at = steps.size();
            steps.emplace_back();
        }
        steps[at] = run.steps.back();
        steps[at].next = run.ways > 0 ? steps.size() : 0;
        for (std::size_t answer = 0; answer < run.ways; ++answer) {
            branches.emplace_back(steps.size(), answers).second.push_back(answer);
            steps.emplace_back();
        }
    }
    return recording;
}

} // namespace fsm
