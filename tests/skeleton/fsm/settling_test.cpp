// What an actor does by itself: raised events, rows with no event, `done`, and timeouts.
#include "fsm/charts.hpp"

#include <algorithm>

using namespace charts;

namespace {

fsm::RowSpec raising(fsm::RowSpec row, const std::vector<std::string>& events) {
    row.raise = events;
    return row;
}

fsm::RowSpec guarded(fsm::RowSpec row) {
    row.guard = "allowed";
    return row;
}

fsm::RowSpec stay_after(int ticks) {
    return {.event = "after", .op = "stay", .action = "act", .ticks = ticks};
}

fsm::RowSpec go_after(int ticks, const std::string& to) {
    return {.event = "after", .to = {{to}}, .ticks = ticks};
}

std::string errors_of(const fsm::Spec& spec) {
    fsm::Findings findings;
    if (fsm::Chart<Self>::compile(spec, behaviour(), findings)) return "";
    return findings.back().kind + ": " + findings.back().message;
}

std::size_t count_of(const std::string& log, char mark) {
    return static_cast<std::size_t>(std::count(log.begin(), log.end(), mark));
}

} // namespace

TEST_CASE("raised events wait for the step to end, and are handled oldest first") {
    fsm::Spec spec = spec_of("ABCDE", {{"A", raising(go("X", "B"), {"Z"})},
                                       {"B", go("Y", "C")},
                                       {"C", go("Z", "D")},
                                       {"D", go("Own", "E")}});
    spec.states[0].raise_on_exit = {"Y"};
    spec.states[1].raise_on_enter = {"Own"}; // which has no name in C++
    Rig rig{spec};
    CHECK(rig.send('X') == "-A ** +B -B ** +C -C ** +D -D ** +E ");
}

TEST_CASE("an action or a tick function can raise an event from C++") {
    fsm::Spec spec = spec_of("ABC", {{"A", {.event = "X", .op = "stay", .action = "raise_y"}},
                                     {"A", go("Y", "B")},
                                     {"B", go("Y", "C")}});
    spec.states[1].tick = "raise_y";
    Rig rig{spec};
    CHECK(rig.send('X') == "-A ** +B ");
    CHECK(rig.tick(1) == "-B ** +C ");
}

TEST_CASE("a row with no event is taken as soon as its guard holds, before any raised event") {
    Rig rig{"ABCD",
            {{"A", raising(go("X", "B"), {"Y"})},
             {"B", go("Y", "A")},
             {"B", go("always", "C")},
             {"C", guarded(go("always", "D"))}}};
    CHECK(rig.send('X') == "-A ** +B -B ** +C ");
    CHECK(rig.tick(3).empty());
    rig.self.allowed = true;
    CHECK(rig.tick(1) == "-C ** +D ");
}

TEST_CASE("a parent is done, and an actor is final, only when every region is") {
    fsm::Spec spec =
        spec_of("P[A(BC)D(EF)]G", {{"B", go("X", "C")},
                                   {"E", go("Y", "F")},
                                   {"P", guarded(go("done", "G"))},
                                   {"A", {.event = "done", .op = "stay", .action = "act"}}});
    spec.states[3].final = spec.states[6].final = true;
    for (const bool leaves : {false, true}) {
        Rig rig{spec};
        rig.self.allowed = leaves;
        CHECK(rig.send('X') == "-B ** +C ** ");
        CHECK_FALSE(rig.chart.is_final(rig.actor));
        rig.send('Y');
        CHECK(rig.where() == (leaves ? "G" : "C+F"));
        CHECK(rig.chart.is_final(rig.actor) == !leaves);
    }
    CHECK(errors_of(spec_of("A(B)C", {{"A", go("done", "C")}}))
              .starts_with("invalid: A is never done"));
}

TEST_CASE("the checker finds a loop that nothing can end") {
    const std::string found = "loop: the rows of B, C follow each other for ever";
    CHECK(errors_of(
              spec_of("ABC",
                      {{"A", go("X", "B")}, {"B", go("always", "C")}, {"C", go("always", "B")}}))
              .starts_with(found));
    CHECK(errors_of(spec_of("ABC", {{"A", raising(guarded(go_after(5, "B")), {"Y"})},
                                    {"B", raising(go("Y", "C"), {"Z"})},
                                    {"C", raising(go("Z", "B"), {"Y"})}}))
              .starts_with(found));
    CHECK(errors_of(spec_of("A", {{"A", raising(go("X", "A"), {"X", "X"})}})).starts_with("loop"));
}

TEST_CASE("a loop that hangs on a guard is stopped as it runs, by name, and the actor goes on") {
    Rig rig{"ABC",
            {{"A", go("X", "B")},
             {"B", guarded(go("always", "C"))},
             {"C", go("always", "B")},
             {"B", go("Y", "A")}}};
    rig.self.allowed = true;
    CHECK_THROWS_WITH_AS(rig.send('X'), doctest::Contains{"through B, C;"}, fsm::EndlessLoop);
    rig.self.allowed = false;
    rig.send('Y');
    CHECK(rig.where() == "A");
}

TEST_CASE("a child's timeouts never hide its parent's") {
    Rig swapping{"A(BC)",
                 {{"A", stay_after(60)}, {"B", go_after(30, "C")}, {"C", go_after(30, "B")}}};
    CHECK(count_of(swapping.tick(59), '*') == 0);
    CHECK(swapping.tick(1) == "-C +B ** ");
    CHECK(count_of(swapping.tick(600), '*') == 0);

    Rig looping{"P[A(B)C(D)]E",
                {{"P", go_after(10, "E")}, {"B", go_after(1, "B")}, {"D", go_after(1, "D")}}};
    looping.tick(10);
    CHECK(looping.where() == "E");
}

TEST_CASE("a timeout that stays fires once, even where the count stops") {
    Rig rig{"A", {{"A", stay_after(fsm::max_ticks)}}};
    CHECK(rig.tick(fsm::max_ticks + 10) == "** ");
}

TEST_CASE("an observer hears each row taken and each guard that refused, once") {
    struct Ear : fsm::ChartObserver {
        void on_row(const fsm::StateSpec& from, const fsm::RowSpec& row,
                    const fsm::StateSpec* to) override {
            heard +=
                from.name + " " + row.event + " " + (to != nullptr ? to->name : "stays") + "; ";
        }
        void on_refusal(const fsm::StateSpec& from, const fsm::RowSpec& row) override {
            heard += from.name + " not " + row.guard + "; ";
        }
        std::string heard;
    } ear;
    Rig rig{"P[AB]C", {{"P", guarded(go("X", "P"))}, {"P", go("X", "C")}, {"C", stay_after(1)}}};
    rig.chart.send(rig.actor, 0, rig.self, rig.random, &ear);
    rig.chart.tick(rig.actor, rig.self, rig.random, &ear);
    CHECK(ear.heard == "P not allowed; P X C; C after stays; ");
}
