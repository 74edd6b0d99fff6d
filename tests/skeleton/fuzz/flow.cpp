// A flow is refused with an error, or can be drawn.
#include "engine/data/machine_file.hpp"
#include "fsm/diagram/diagram.hpp"
#include "fuzz.hpp"

void read(const engine::Source& source) {
    fsm::Vocabulary words{.states = {"Menu", "Field", "Shop", "Grid"},
                          .events = {"Back", "Play", "OpenGrid", "Exit", "Pause", "OpenShop"},
                          .actions = {"ring"}};
    words.types.resize(words.states.size());
    for (fsm::EventId event = 0; event < words.events.size(); ++event) {
        for (fsm::Vocabulary::StateType& type : words.types) type.raises.push_back(event);
    }
    fsm::Findings findings;
    const auto flow = engine::read_flow(source, words, findings);
    require(flow.has_value() != fsm::has_error(findings));
    if (!flow) return;
    for (const auto write : {fsm::to_dot, fsm::to_mermaid, fsm::to_csv})
        require(!write(flow->spec).empty());
}
