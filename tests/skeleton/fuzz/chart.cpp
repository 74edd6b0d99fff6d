// A chart is refused with an error, or can be drawn and run, and is always in some state.
#include "fsm/chart.hpp"
#include "engine/data/machine_file.hpp"
#include "fsm/diagram/diagram.hpp"
#include "fuzz.hpp"

void read(const engine::Source& source) {
    const fsm::Behaviour<int> behaviour{
        .events = {"Press", "Smash"},
        .tags = {"lit"},
        .actions = {{"click", [](int& clicks) { ++clicks; }}},
        .guards = {{"stuck", [](const int& clicks) { return clicks % 3 == 0; }}}};
    fsm::Findings findings;
    const auto spec = engine::read_spec(source, engine::MachineKind::chart, findings);
    const auto chart = spec ? fsm::Chart<int>::compile(*spec, behaviour, findings) : std::nullopt;
    require(chart.has_value() != fsm::has_error(findings));
    if (!chart) return;
    for (const auto write : {fsm::to_dot, fsm::to_mermaid, fsm::to_csv})
        require(!write(*spec).empty());

    fsm::ChartState actor;
    fsm::Random random{1};
    int clicks = 0;
    try {
        require(!fsm::to_scxml(*spec).empty());
    } catch (const fsm::NoScxml& refusal) {
        require(refusal.finding.line > 0);
    }
    try {
        chart->start(actor, clicks);
        for (int tick = 0; tick < 200; ++tick) {
            if (const int event = random.below(8); event < 2)
                chart->send(actor, event, clicks, random);
            chart->tick(actor, clicks, random);
            require(chart->leaves(actor) != 0);
            require(chart->active(chart->adopt(*chart, actor)) == chart->active(actor));
        }
    } catch (const fsm::EndlessLoop&) {
        require(chart->leaves(actor) != 0);
    }
}
