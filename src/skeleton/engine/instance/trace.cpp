#include "engine/instance/trace.hpp"

namespace engine {
namespace {

std::string or_dash(const std::string& text) {
    return text.empty() ? "-" : text;
}

} // namespace

std::string verdict_of(const fsm::Decision& decision) {
    if (decision.outcome == fsm::Outcome::done) return std::string{name_of(decision.row.op)};
    return decision.outcome == fsm::Outcome::ignored ? "ignore" : "drop";
}

std::string trace_line(const Screens& screens, Step step, const fsm::Decision& decision) {
    const fsm::Vocabulary& words = screens.vocabulary();
    return "step=" + std::to_string(step) + " from=" + words.states[decision.from] +
           " event=" + words.events[decision.event] + " do=" + verdict_of(decision) +
           " stack=" + or_dash(screens.names()) + "\n";
}

std::string last_trace_line(const Screens& screens, Step step) {
    const std::string ticks = fsm::joined(screens.layers(), ",", [](const Screens::Layer& layer) {
        return std::to_string(layer.state->ticks());
    });
    std::string facts;
    for (const Screens::Layer& layer : screens.layers()) {
        for (const Fact& fact : layer.state->facts()) facts += " " + fact.name + "=" + fact.value;
    }
    return "end step=" + std::to_string(step) + " stack=" + or_dash(screens.names()) +
           " ticks=" + or_dash(ticks) + facts + "\n";
}

fsm::Finding refusal_of(const Screens& screens, const fsm::Decision& decision) {
    const std::string& from = screens.vocabulary().states[decision.from];
    const std::string& event = screens.vocabulary().events[decision.event];
    fsm::Finding finding{.file = screens.flow().spec.file,
                         .message = event + " was refused: " + std::string{decision.reason}};
    for (const fsm::StateSpec& state : screens.flow().spec.states) {
        for (const fsm::RowSpec& row : state.rows) {
            if (state.name == from && row.event == event) finding.line = row.line;
        }
    }
    return finding;
}

} // namespace engine
