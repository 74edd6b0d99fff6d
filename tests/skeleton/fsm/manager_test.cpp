// The manager's rules, with the exact order of calls.
#include "fsm/probes.hpp"
#include "fsm/random.hpp"

using namespace probes;
using fsm::Phase;

TEST_CASE("only the active state hears signals") {
    Rig rig{"A X push B"};
    rig.order("X");
    rig.signals.tick.emit();
    CHECK(rig.order("") == "B.tick1 B.return ");
}

TEST_CASE("an event with no row is ignored") {
    Rig rig{"B X swap C"};
    CHECK(rig.order("X") == "A.return ");
    CHECK(rig.decisions == "X:ignored ");
}

TEST_CASE("a swap waits for the handler, then makes, exits, acts, destroys, connects and enters") {
    Rig rig{"A X swap B act"};
    CHECK(rig.order("X") == "A.return B.make A.exit action A.destroy B.connect B.enter ");
    CHECK(rig.manager.names() == "B");
}

TEST_CASE("a swap to the same state restarts it") {
    Rig rig{"A X swap A"};
    rig.signals.tick.emit();
    CHECK(rig.order("X") == "A.tick1 A.return A.make A.exit A.destroy A.connect A.enter ");
    CHECK(rig.manager.layers()[0].state->ticks() == 0);
}

TEST_CASE("a push pauses and a pop resumes") {
    Rig rig{"A X push B act; B X pop"};
    CHECK(rig.order("X") == "A.return B.make A.pause action B.connect B.enter ");
    CHECK(rig.order("X") == "B.return B.exit B.destroy A.connect A.resume ");
}

TEST_CASE("a pop with nothing beneath is ignored") {
    Rig rig{"A X pop"};
    CHECK(rig.order("X") == "A.return ");
    CHECK(rig.reason == "nothing lies beneath");
}

TEST_CASE("reset, quit and closing end the whole stack, top first") {
    Rig rig{"A X push B; B X reset C; B Y quit"};
    rig.order("X");
    SUBCASE("reset") {
        CHECK(rig.order("X") ==
              "B.return C.make B.exit A.exit B.destroy A.destroy C.connect C.enter ");
    }
    SUBCASE("quit") {
        CHECK(rig.order("Y") == "B.return B.exit A.exit B.destroy A.destroy ");
        CHECK(rig.manager.finished());
        CHECK(rig.order("X").empty());
    }
    SUBCASE("closing") {
        rig.manager.finish();
        CHECK(rig.context.take() == "B.exit A.exit B.destroy A.destroy ");
    }
}

TEST_CASE("an event's data reaches the new state's constructor, and a pop's the resumed state") {
    Rig rig{"A Data push B; B Data pop"};
    CHECK(rig.order("D") == "A.return B.make(hello) A.pause B.connect B.enter ");
    CHECK(rig.order("D") == "B.return B.exit B.destroy A.connect A.answer(hello) A.resume ");
}

TEST_CASE("a table can be written in C++, and replaced while the stack stands") {
    Rig rig{"A X push B"};
    rig.order("X");
    rig.manager.set_flow(rig.manager.make_flow<A>(fsm::Swap<B, Y, C>{}, fsm::Pop<C, Y>{}));
    rig.order("Y");
    CHECK(rig.manager.names() == "A,C");
    rig.order("Y");
    CHECK(rig.manager.names() == "A");
}

TEST_CASE("a resumed state sees its next tick and nothing more") {
    Rig rig{"A X push B; B X pop"};
    rig.signals.tick.emit();
    rig.order("X");
    for (int tick = 0; tick < 36000; ++tick) rig.signals.tick.emit();
    rig.order("X");
    rig.signals.tick.emit();
    CHECK(rig.context.take() == "A.tick2 ");
}

TEST_CASE("the tick that caused a transition doesn't reach the next state") {
    Rig rig{"A X swap B"};
    rig.context.orders["A.tick1"] = "X";
    rig.signals.tick.emit();
    CHECK(rig.manager.layers()[0].state->ticks() == 0);
}

TEST_CASE("what lies beneath an overlay is visible, down to the first that isn't one") {
    Rig rig{"A X push C; C X push B; B X push B"};
    for (const std::size_t visible : {1U, 2U, 3U}) {
        rig.order("X");
        CHECK(rig.manager.visible().size() == visible);
    }
}

TEST_CASE("a constructor that throws leaves the old state active and untouched") {
    Rig rig{"A X swap B; A Y swap C"};
    rig.context.orders["B.make"] = "!";
    CHECK(rig.order("X") == "A.return B.make ");
    CHECK(rig.reason == "B wasn't made: out of cheese");
    rig.order("Y");
    CHECK(rig.decisions == "X:failed Y:done ");
}

TEST_CASE("of two requests the first wins, and one that is ignored doesn't count") {
    Rig rig{"A X swap B; A Y swap C"};
    rig.order("ZYX");
    CHECK(rig.manager.names() == "C");
    CHECK(rig.decisions == "Z:ignored Y:done X:dropped ");
}

TEST_CASE("a request from an exit or pause hook is dropped") {
    for (const char* row : {"A X swap A", "A X push A"}) {
        Rig rig{row};
        rig.context.orders = {{"A.exit", "X"}, {"A.pause", "X"}};
        rig.order("X");
        CHECK(rig.decisions == "X:done X:dropped ");
    }
}

TEST_CASE("an event from an enter or resume hook is handled after the hook") {
    Rig rig{"A X push B; B Y pop; A Z swap C"};
    rig.context.orders = {{"B.enter", "Y"}, {"A.resume", "Z"}};
    CHECK(rig.order("X") == "A.return B.make A.pause B.connect B.enter B.exit B.destroy A.connect "
                            "A.resume C.make A.exit A.destroy C.connect C.enter ");
}

TEST_CASE("a chain past 64 transitions is refused by name, and the machine goes on") {
    Rig rig{"A X swap B; B X swap A; A Y swap C"};
    rig.context.orders = {{"A.enter", "X"}, {"B.enter", "X"}};
    rig.order("X");
    CHECK(rig.decisions.size() ==
          64 * std::string{"X:done "}.size() + std::string{"X:failed "}.size());
    CHECK(rig.reason.ends_with("through A,B"));
    rig.order("Y");
    CHECK(rig.manager.names() == "C");
}

TEST_CASE("a stack past 32 states is refused by name, and the machine goes on") {
    Rig rig{"A X push B; B X push B; B Y pop"};
    for (int push = 0; push < 32; ++push) rig.order("X");
    CHECK(rig.manager.layers().size() == 32);
    CHECK(rig.reason.starts_with("more than 32 states on the stack: A,B,B"));
    rig.order("Y");
    CHECK(rig.manager.layers().size() == 31);
}

TEST_CASE("one press acts once, and no state is left believing that it is held") {
    Rig rig{"A X push B; B X pop"};
    rig.context.orders["A.press"] = "X";
    for (const Phase phase : {Phase::press, Phase::repeat, Phase::release})
        rig.signals.key.emit({1, phase});
    CHECK(rig.context.take() == "A.press B.make A.release A.pause B.connect B.enter ");
    for (const Phase phase : {Phase::press, Phase::repeat, Phase::release})
        rig.signals.key.emit({1, phase});
    CHECK(rig.context.take() == "B.press B.repeat B.release ");
}

TEST_CASE("after 100 restarts a press fires once") {
    Rig rig{"A X swap A"};
    for (int restart = 0; restart < 100; ++restart) rig.order("X");
    rig.signals.key.emit({1, Phase::press});
    CHECK(rig.context.take() == "A.press ");
}

TEST_CASE("a state can ask whether an event would do anything now") {
    Rig rig{"A Y push B; B X pop; B Y reset B"};
    CHECK(rig.order("?") == "cannot A.return ");
    rig.order("Y");
    CHECK(rig.order("?") == "can B.return ");
    rig.order("Y");
    CHECK(rig.order("?") == "cannot B.return ");
}

namespace {

// The rules again, on a string with a letter for each state. Returns the calls to expect.
std::string apply_to_reference(std::string& stack, const std::string& op, char to) {
    if (stack.empty()) return "";
    const auto call = [](char state, const char* name) {
        return state + ("." + std::string{name} + " ");
    };
    std::string calls = call(stack.back(), "return");
    if (op == "none" || (op == "pop" && stack.size() == 1) || (op == "push" && stack.size() == 32))
        return calls;
    const bool makes = op != "pop" && op != "quit";
    if (makes) calls += call(to, "make");
    if (op == "push") calls += call(stack.back(), "pause");
    const std::size_t keep = op == "push"                  ? stack.size()
                             : op == "swap" || op == "pop" ? stack.size() - 1
                                                           : 0;
    for (const char* name : {"exit", "destroy"}) {
        for (std::size_t top = stack.size(); top > keep; --top) calls += call(stack[top - 1], name);
    }
    stack.resize(keep);
    if (makes) stack += to;
    if (stack.empty()) return calls;
    return calls + call(stack.back(), "connect") + call(stack.back(), makes ? "enter" : "resume");
}

} // namespace

TEST_CASE("random tables and events give the stack and the calls of a plain reference") {
    const std::array<std::string, 9> ops{"none", "swap", "swap",  "push", "push",
                                         "pop",  "pop",  "reset", "quit"};
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        CAPTURE(seed);
        fsm::Random random{seed};
        std::map<std::pair<char, char>, std::pair<std::string, char>> table;
        std::string rows;
        for (const char state : {'A', 'B', 'C'}) {
            for (const char event : {'X', 'Y', 'Z'}) {
                const std::string& op =
                    ops.at(static_cast<std::size_t>(random.below(seed % 4 == 0 ? 9 : 8)));
                const auto to = static_cast<char>('A' + random.below(3));
                table[{state, event}] = {op, to};
                if (op == "none") continue;
                rows += std::string{state, ' ', event, ' '} + op +
                        (op == "pop" || op == "quit" ? "" : std::string{' ', to}) + ";";
            }
        }
        Rig rig{rows};
        std::string stack = "A";
        for (int step = 0; step < 120 && !stack.empty(); ++step) {
            const auto event = static_cast<char>('X' + random.below(3));
            const auto& row = table[{stack.back(), event}];
            REQUIRE(rig.order({event}) == apply_to_reference(stack, row.first, row.second));
            std::string names = rig.manager.names();
            std::erase(names, ',');
            REQUIRE(names == stack);
        }
    }
}
