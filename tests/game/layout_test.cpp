#include "engine/data/machine_file.hpp"
#include "inspector/graph.hpp"
#include "platform/system.hpp"
#include "skeleton/inspector/layouts.hpp"
#include "support/program.hpp"

using inspector::Graph;

TEST_CASE(
    "in each state of each shipped machine, its rows are labelled and no label hides a head") {
    const platform::System system;
    const engine::Canvas canvas{nullptr, support::assets_dir};
    for (const auto& entry : std::filesystem::recursive_directory_iterator{support::assets_dir}) {
        const bool flow = entry.path().filename() == "flow.toml";
        if (!flow && entry.path().parent_path().filename() != "charts") continue;
        const auto kind = flow ? engine::MachineKind::flow : engine::MachineKind::chart;
        fsm::Findings findings;
        const fsm::Spec spec =
            engine::read_spec(engine::read_source(entry), kind, findings).value();
        check_layout(spec);

        const Graph graph{canvas, spec, {730, 152}};
        CHECK((graph.size() == engine::Point{730, 152}));
        for (const fsm::StateSpec& state : spec.states) {
            const std::vector<Graph::Arrow> arrows = graph.arrows(canvas, {.active = {state.name}});
            for (const Graph::Arrow& arrow : arrows) {
                if (arrow.weight == Graph::Weight::plain) continue;
                REQUIRE_MESSAGE(arrow.label_place, spec.file, " ", state.name, " ", arrow.label);
                for (const Graph::Arrow& other : arrows) {
                    if (other.weight != Graph::Weight::plain)
                        CHECK_FALSE(arrow.label_place->grown(5).contains(other.path.back()));
                }
            }
        }
    }
}
