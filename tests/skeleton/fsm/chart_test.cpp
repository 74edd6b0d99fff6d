// The expected orders follow sections 3.1 and 3.13 and appendix D of the W3C's SCXML.
#include "fsm/charts.hpp"
#include "fsm/diagram/diagram.hpp"

#include <algorithm>
#include <map>

using namespace charts;

static_assert(sizeof(fsm::ChartState) <= 16 && std::is_trivially_copyable_v<fsm::ChartState>);

TEST_CASE("exits run up to the common ancestor, then the action, then entries down from it") {
    Rig rig{"A(B(CD)E(FG))", {{"C", go("X", "G")}, {"G", go("X", "F")}}};
    CHECK(rig.started == "+A +B +C ");
    CHECK(rig.send('X') == "-C -B ** +E +G ");
    CHECK(rig.send('X') == "-G ** +F ");
    CHECK(rig.chart.is_in(rig.actor, "E"));
    CHECK_FALSE(rig.chart.is_in(rig.actor, "B"));
}

TEST_CASE("a parent's row applies to its children, unless a child has its own") {
    Rig rig{"A(BC)D", {{"A", go("X", "D")}, {"B", go("X", "C")}}};
    CHECK(rig.send('X') == "-B ** +C ");
    CHECK(rig.send('X') == "-C -A ** +D ");
    CHECK(rig.send('X').empty());
}

TEST_CASE("a self-transition exits and enters, and a row that stays does neither") {
    Rig rig{"A(BC)",
            {{"B", go("X", "B")},
             {"A", go("Y", "A")},
             {"A", go("W", "C")},
             {"B", {.event = "Z", .op = "stay", .action = "act"}}}};
    rig.tick(5);
    CHECK(rig.send('Z') == "** ");
    CHECK(rig.chart.ticks(rig.actor) == 5);
    CHECK(rig.send('X') == "-B ** +B ");
    CHECK(rig.chart.ticks(rig.actor) == 0);
    CHECK(rig.send('Y') == "-B -A ** +A +B ");
    CHECK(rig.send('W') == "-B -A ** +A +C "); // external, as SCXML's default is
}

TEST_CASE("regions enter in document order and exit in reverse") {
    Rig rig{"P[A(BC)D(EF)]G",
            {{"B", go("X", "C")}, {"E", go("X", "F")}, {"P", go("Y", "G")}, {"G", go("Z", "F")}}};
    CHECK(rig.started == "+P +A +B +D +E ");
    CHECK(rig.send('X') == "-E -B ** ** +C +F ");
    CHECK(rig.send('Y') == "-F -D -C -A -P ** +G ");
    CHECK(rig.send('Z') == "-G ** +P +A +B +D +F ");
}

TEST_CASE("where regions' rows conflict the first wins, unless the second is nested in it") {
    Rig first{"P[A(BC)D(EF)]G", {{"B", go("X", "G")}, {"E", go("X", "F")}}};
    first.send('X');
    CHECK(first.where() == "G");
    Rig nested{"P[A(BC)D(EF)]G", {{"P", go("X", "G")}, {"E", go("X", "F")}}};
    nested.send('X');
    CHECK(nested.where() == "B+F");
}

TEST_CASE("deep history returns to the innermost state, and shallow history to the child") {
    const std::map<std::string, std::string> expected{
        {"deep", "-G ** +A +C +E "}, {"shallow", "-G ** +A +C +D "}, {"", "-G ** +A +B "}};
    for (const auto& [history, calls] : expected) {
        Rig rig{"A(BC(DE))G",
                {{"B", go("X", "E")}, {"A", go("Y", "G")}, {"G", go("Y", "A", history)}}};
        rig.send('X');
        rig.send('Y');
        CHECK(rig.send('Y') == calls);
    }
}

TEST_CASE("history of a state never visited is its initial child") {
    Rig rig{"GA(BC)", {{"G", go("X", "A", "deep")}}};
    CHECK(rig.send('X') == "-G ** +A +B ");
}

TEST_CASE("a row whose guard fails gives way to the next, and then to the parent's") {
    Rig rig{"A(BC)D",
            {{"B", {.event = "X", .to = {{"C"}}, .guard = "allowed"}}, {"A", go("X", "D")}}};
    for (const bool allowed : {true, false}) {
        rig.chart.start(rig.actor, rig.self);
        rig.self.allowed = allowed;
        rig.send('X');
        CHECK(rig.where() == (allowed ? "C" : "D"));
    }
}

TEST_CASE("a timeout counts its own state's ticks, whatever its children do") {
    Rig rig{"A(BC)D",
            {{"A", {.event = "after", .to = {{"D"}}, .ticks = 10}},
             {"B", {.event = "after", .to = {{"C"}}, .ticks = 3}}}};
    CHECK(rig.tick(2).empty());
    CHECK(rig.tick(1) == "-B +C ");
    CHECK(rig.tick(6).empty());
    CHECK(rig.tick(1) == "-C -A +D ");
}

TEST_CASE("weighted choice repeats from a seed and matches its weights") {
    const auto draw = [](std::uint64_t seed) {
        Rig rig{"P(ABC)", {{"P", {.event = "X", .to = {{"A", 6}, {"B", 3}, {"C", 1}}}}}};
        rig.random = fsm::Random{seed};
        std::string drawn;
        while (drawn.size() < 20000) {
            rig.send('X');
            drawn += rig.where();
        }
        return drawn;
    };
    const std::string drawn = draw(7);
    CHECK(drawn == draw(7));
    CHECK(drawn != draw(8));
    for (const auto& [state, expected] :
         std::map<char, int>{{'A', 12000}, {'B', 6000}, {'C', 2000}}) {
        CHECK(std::abs(std::count(drawn.begin(), drawn.end(), state) - expected) < 280); // 4 sigma
    }
}

TEST_CASE("an actor moves to a reloaded chart by name, or to the start if its state is gone") {
    Rig old{"A(BC)D", {{"B", go("X", "C")}}};
    old.send('X');
    old.tick(4);
    const Rig reordered{"DA(EBC)", {}}, without{"A(BE)", {}};
    const fsm::ChartState kept = reordered.chart.adopt(old.chart, old.actor);
    CHECK(reordered.chart.describe(kept) == "C");
    CHECK(reordered.chart.ticks(kept) == 4);
    CHECK(without.chart.describe(without.chart.adopt(old.chart, old.actor)) == "B");
}

TEST_CASE("the checker finds a chart's unreachable states and dead ends") {
    const Rig rig{"ABC", {{"A", go("X", "B")}}};
    REQUIRE(rig.findings.size() == 2);
    CHECK(rig.findings[0].kind == "trap");
    CHECK(rig.findings[1].kind == "unreachable");
}

TEST_CASE("a state that keeps acting is no trap, though it is never left") {
    const fsm::RowSpec again{.event = "after", .to = {{"B"}}, .ticks = 9};
    const fsm::RowSpec once{.event = "after", .op = "stay", .action = "act", .ticks = 9};
    const fsm::RowSpec answers{.event = "Y", .op = "stay", .action = "act"};
    CHECK(Rig{"AB", {{"A", go("X", "B")}, {"B", again}}}.findings.empty());
    CHECK(Rig{"AB", {{"A", go("X", "B")}, {"B", answers}}}.findings.empty());
    CHECK(Rig{"AB", {{"A", go("X", "B")}, {"B", once}}}.findings.at(0).kind == "trap");
    fsm::Spec ticking = spec_of("AB", {{"A", go("X", "B")}});
    ticking.states[1].tick = "act";
    CHECK(Rig{ticking}.findings.empty());
}

TEST_CASE("a chart that SCXML can't express is refused") {
    fsm::Spec spec = tree("P[Q[AB]]");
    CHECK_FALSE(fsm::to_scxml(spec).empty());
    spec.states[1].history = "deep";
    CHECK_THROWS_AS((void)fsm::to_scxml(spec), fsm::NoScxml);
}

TEST_CASE("states deep inside a parent that isn't the initial one count as reachable") {
    const Rig rig{
        "AB(CDE)",
        {{"A", go("X", "B")}, {"C", go("X", "D")}, {"D", go("X", "E")}, {"E", go("X", "A")}}};
    CHECK(rig.findings.empty());
}

TEST_CASE("no state that random events reach is called unreachable") {
    const std::string letters = "ABCDPEFGQH";
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        CAPTURE(seed);
        fsm::Random random{seed};
        const auto any = [&](const std::string& of) {
            return of.substr(static_cast<std::size_t>(random.below(static_cast<int>(of.size()))),
                             1);
        };
        Rows rows(7);
        for (auto& row : rows) row = {any(letters), go(any("XYZW"), any(letters))};
        Rig rig{"AB(CD)P[E(FG)Q(H)]", rows};
        std::string entered;
        for (int step = 0; step < 60; ++step) entered += rig.send(any("XYZW")[0]);
        for (const fsm::Finding& finding : rig.findings) {
            if (finding.kind != "unreachable") continue;
            CHECK(entered.find("+" + finding.message.substr(finding.message.find("makes ") + 6,
                                                            1)) == std::string::npos);
        }
    }
}

TEST_CASE("diagrams show nesting and regions, and the spreadsheet lists inherited rows") {
    const fsm::Spec spec = spec_of("P[A(B)C(D)]E", {{"P", go("X", "E")}, {"B", go("X", "B")}});
    CHECK(fsm::to_csv(spec) == "state,event,do,to\nB,X,go,B\nD,X,go,E\n");
    CHECK(fsm::to_dot(spec).find("subgraph \"cluster_A\"") != std::string::npos);
    CHECK(fsm::to_mermaid(spec).find("        --\n") != std::string::npos);
}
