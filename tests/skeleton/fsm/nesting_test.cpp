// Where a row leads in a deep or wide chart, and how names are bound.
#include "fsm/charts.hpp"
#include "fsm/diagram/diagram.hpp"
#include "fsm/random_charts.hpp"

using namespace charts;

TEST_CASE("an initial state may lie deeper than a child") {
    fsm::Spec spec =
        spec_of("A(B(CD))E", {{"A", go("X", "E")}, {"E", go("X", "A")}, {"E", go("Y", "B")}});
    spec.initial = "E";
    spec.states[0].initial = "D";
    Rig rig{spec};
    CHECK(rig.send('X') == "-E ** +A +B +D ");
    rig.send('X');
    CHECK(rig.send('Y') == "-E ** +A +B +C ");
}

TEST_CASE("history leads to its default until the first visit, also after a reload") {
    for (const std::string kind : {"shallow", "deep"}) {
        const Rows rows{{"G", go("X", "A", kind)}, {"A", go("X", "G")}, {"E", go("Y", "B")}};
        fsm::Spec spec = spec_of("GA(BC(DE))", rows);
        spec.states[1].history_default = "E";
        Rig rig{spec};
        const Rig old{"GA(BC(DE))", rows};
        rig.actor = rig.chart.adopt(old.chart, old.actor);
        CHECK(rig.send('X') == "-G ** +A +C +E ");
        rig.send('Y');
        rig.send('X');
        CHECK(rig.send('X') == "-G ** +A +B ");
    }
}

TEST_CASE("a state with a history of its own resumes however it is entered") {
    fsm::Spec spec = spec_of(
        "P[A(BC)D(EF)]G",
        {{"B", go("X", "C")}, {"E", go("X", "F")}, {"P", go("Y", "G")}, {"G", go("Y", "P")}});
    spec.states[1].history = "shallow";
    Rig rig{spec};
    for (const char event : {'X', 'Y', 'Y'}) rig.send(event);
    CHECK(rig.where() == "C+E");
}

TEST_CASE("a row may have a target in each of several regions, and nowhere else") {
    const auto to = [](const std::string& first, const std::string& second) {
        return spec_of("GP[A(BC)D(EF)H]",
                       {{"G", {.event = "X", .to = {{first}}, .also = {{second}}}}});
    };
    CHECK(Rig{to("F", "C")}.send('X') == "-G +P +A +C +D +F +H ");
    CHECK(fsm::to_csv(to("F", "C")) == "state,event,do,to\nG,X,go,F\nG,X,go,C\n");
    for (const std::string other : {"B", "A", "C", "G", "P"}) {
        fsm::Findings findings;
        CHECK_FALSE(fsm::Chart<Self>::compile(to("C", other), behaviour(), findings));
    }
}

TEST_CASE("any number of regions fit 16 bytes, until more than four of them need a clock") {
    Rig rig{"P[ABCDE(FG)H]", {{"F", {.event = "after", .to = {{"G"}}, .ticks = 2}}}};
    rig.tick(2);
    CHECK(rig.where() == "A+B+C+D+G+H");

    Rows rows;
    for (const std::string state : {"A", "B", "C", "D", "E", "F"})
        rows.push_back(
            {state, {.event = "after", .op = "stay", .action = "act", .ticks = state[0]}});
    const fsm::Spec spec = spec_of("P[ABCDEF]", rows);
    fsm::Findings findings;
    CHECK_FALSE(fsm::Chart<Self>::compile(spec, behaviour(), findings));
    CHECK(findings.at(0).message.ends_with("WideChartState<6>"));

    const auto chart =
        fsm::Chart<Self, fsm::WideChartState<6>>::compile(spec, behaviour(), findings).value();
    fsm::WideChartState<6> actor;
    Self self;
    chart.start(actor, self);
    self.log.clear();
    for (int tick = 0; tick < 'F'; ++tick) chart.tick(actor, self, rig.random);
    CHECK(self.log == "** ** ** ** ** ** ");
    CHECK(chart.ticks(chart.adopt(chart, actor), chart.find("F").value()) == 'F');
    CHECK(chart.describe(actor) == "A+B+C+D+E+F");
}

TEST_CASE("events and tags go by their pairs, in any order, and other numbers are refused") {
    enum class Event : std::int8_t { off = 7, on = 2, unknown = 4, negative = -1 };
    enum class Tag : std::uint8_t { dark, lit };
    const fsm::Spec spec{
        .initial = "Off",
        .states = {{.name = "Off", .rows = {{"On", {{"On"}}}}},
                   {.name = "On",
                    .rows = {{"Off", {{"Off"}}}, {"after", {{"Off"}}, "", "", "", "", 1}},
                    .tags = {"lit"}}}};
    fsm::Findings findings;
    const auto chart = fsm::Chart<int>::compile(spec,
                                                {.events = {{"Off", Event::off}, {"On", Event::on}},
                                                 .tags = {{"lit", Tag::lit}, {"dark", Tag::dark}}},
                                                findings)
                           .value();
    fsm::ChartState actor;
    fsm::Random random{1};
    int self = 0;
    chart.start(actor, self);
    CHECK(chart.send(actor, Event::on, self, random));
    CHECK((chart.has(actor, Tag::lit) && !chart.has(actor, Tag::dark) && !chart.has(actor, 99)));
    for (const int number : {4, -1, 8, 9, 100000})
        CHECK_FALSE(chart.send(actor, number, self, random));
    CHECK(chart.send(actor, Event::off, self, random));

    CHECK_THROWS_WITH(fsm::Names({{"A", Event::on}, {"B", Event::on}}),
                      "'A' and 'B' have one value");
    CHECK_THROWS(fsm::Names({{"A", Event::on}, {"A", Event::off}}));
    CHECK_THROWS(fsm::Names({{"A", Event::negative}, {"B", Event::on}}));
}

namespace {

// The interpreters that share the random charts have no clock and no dice, so these are added here.
fsm::Spec with_time_and_chance(fsm::Spec spec, std::uint64_t seed) {
    fsm::Random random{seed};
    for (fsm::StateSpec& state : spec.states) {
        // A third of the charts never move by themselves, which lets a shortcut ignore more states.
        if (seed % 3 == 0) {
            state.raise_on_enter = state.raise_on_exit = {};
            std::erase_if(state.rows,
                          [](const fsm::RowSpec& row) { return !row.event.starts_with('E'); });
        }
        for (fsm::RowSpec& row : state.rows) {
            if (seed % 3 == 0) row.raise.clear();
            if (row.event.starts_with('E') && random.below(6) == 0) {
                row.event = fsm::timeout_event;
                row.ticks = random.between(1, 3);
            }
            if (!row.to.empty() && row.also.empty() && row.history.empty() && random.below(4) == 0)
                row.to.push_back({state.name, 2});
        }
    }
    return spec;
}

} // namespace

// With an observer every step goes by the rules, and without one most are played from a recording.
TEST_CASE("on random charts the shortcuts do what the rules do, and no state reached is called "
          "unreachable") {
    int steps = 0;
    for (std::uint64_t seed = 1; seed <= 600; ++seed) {
        CAPTURE(seed);
        fsm::Findings findings;
        const auto chart = fsm::Chart<Log>::compile(
            with_time_and_chance(RandomChart{seed}.spec, seed), logging_behaviour(), findings);
        if (!chart) continue;
        fsm::Random random{seed};
        fsm::ChartObserver observer;
        fsm::ChartState planned, ruled;
        Log planned_log, ruled_log;
        fsm::StateSet reached = 0;
        try {
            chart->start(planned, planned_log);
            chart->start(ruled, ruled_log);
            for (int step = 0; step < 40; ++step, ++steps) {
                const int event = random.below(events);
                fsm::Random same = random;
                const bool taken = chart->send(planned, event, planned_log, random);
                REQUIRE(taken == chart->send(ruled, event, ruled_log, same, &observer));
                REQUIRE((planned == ruled && planned_log.calls == ruled_log.calls));
                REQUIRE(chart->active(chart->adopt(*chart, planned)) == chart->active(planned));
                chart->tick(planned, planned_log, random);
                chart->tick(ruled, ruled_log, same, &observer);
                REQUIRE(
                    (planned == ruled && planned_log.calls == ruled_log.calls && random == same));
                reached |= chart->active(planned);
            }
        } catch (const fsm::EndlessLoop&) {
            continue;
        }
        for (const fsm::Finding& finding : findings) {
            fsm::for_each_state(reached, [&](fsm::StateId state) {
                CHECK(finding.message.find("makes " + chart->states[state].spec.name + " ") ==
                      std::string::npos);
            });
        }
    }
    CHECK(steps > 4000);
}
