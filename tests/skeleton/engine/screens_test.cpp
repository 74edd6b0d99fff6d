// What the engine does for a game's screens, on the testbed's.
#include "fsm/random.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

Script in_shop() {
    return Script{}.choose("Play").tap("E");
}

} // namespace

TEST_CASE("a shop over the game changes the gold that the game shows") {
    const Script bought = in_shop().choose("Buy").wait(30);
    CHECK(play(bought).fact("stack") == "Field,Shop");
    CHECK(play(bought).fact("gold") == "90");
    CHECK((picture(bought) != picture(in_shop().wait(33))));
}

// The sanitizers would catch a reference that dangles.
TEST_CASE("shared data outlives the screens under any flow") {
    const Words states{"Menu", "Field", "Shop", "Grid"}, ways{"swap", "push", "reset", "pop"};
    const std::vector<Words> events{
        {"Back", "Play", "OpenGrid", "Exit"}, {"Pause", "OpenShop"}, {"Back"}, {"Back"}};
    fsm::Random random{8};
    const auto any = [&](const Words& words) {
        return words[static_cast<std::size_t>(random.below(static_cast<int>(words.size())))];
    };
    const Folder folder;
    std::string seen;
    for (int turn = 0; turn < 20; ++turn) {
        std::string flow = "initial = \"" + any(states) + "\"\n";
        for (std::size_t state = 0; state < states.size(); ++state) {
            flow += "[" + states[state] + "]\n";
            for (const std::string& event : events[state]) {
                const std::string way = any(ways);
                flow += event + " = { do = \"" + way +
                        (way == "pop" ? "" : "\", to = \"" + any(states)) + "\" }\n";
            }
        }
        Script script;
        for (int press = 0; press < 30; ++press) script.tap(any({"Return", "Escape", "E", "Down"}));
        const Result result = play(script, {"--flow", folder.write("flow.toml", flow)});
        REQUIRE_MESSAGE(result.status == 0, flow, result.err);
        seen += result.end();
    }
    CHECK((has(seen, "Shop") && has(seen, "gold=")));
}

TEST_CASE("a screen gets the game's own actions, held and pressed") {
    Script script = Script{}.choose("Play").line("key down D").wait(9).line("key up D");
    CHECK(play(script).fact("x") == "110");
    CHECK(play(script.pad("a")).fact("walker") == "Hopping");
}

TEST_CASE("a key that stays down through a pause is still held") {
    Script script = Script{}.choose("Play").line("key down D").tap("Escape Escape").wait(7);
    CHECK(play(script).fact("x") == "110");
}

TEST_CASE("a click in the bars hits nothing, but its button keeps its meaning") {
    const Script grid = Script{}.choose("A grid").line("point a");
    CHECK(play(Script{grid}.click(-20, 226)).fact("chosen").empty());
    CHECK(play(Script{grid}.click(-20, 226, "right")).fact("stack") == "Menu");
}

TEST_CASE("a script reaches any item from any other by its label") {
    Script by_keys = Script{}.choose("A grid"), by_mouse = by_keys;
    std::string chosen;
    for (const char from : std::string{"abcdefg"}) {
        for (const char to : std::string{"abcdefg"}) {
            by_keys.choose({from}).choose({to});
            by_mouse.click({from}).click({to});
            chosen += {from, to};
        }
    }
    CHECK(play(by_keys).fact("chosen") == chosen);
    CHECK(play(by_mouse).fact("chosen") == chosen);
}

TEST_CASE("a label or a fact that isn't there fails a test") {
    CHECK_THROWS_WITH(
        play(in_shop().choose("Sell")),
        doctest::Contains("script.txt:6: error: Shop has no item 'Sell'; it has Buy, Save"));
    CHECK_THROWS_WITH(play(Script{}.choose("Play").select("Buy")),
                      doctest::Contains("it has none"));
    CHECK_THROWS_WITH(static_cast<void>(play(Script{}).fact("gold")),
                      doctest::Contains("no fact is named gold"));
}

TEST_CASE("a recording carries the game's settings and records, and leaves the real ones be") {
    const Folder folder;
    const std::string data = folder.path.string(), recording = folder / "run.txt";
    folder.write("slot-2.toml", "format = 1\ncoins = 70\nnames = [\"" + std::string(1500, '#') +
                                    std::string(1500, ' ') + "\"]\n");
    play(Script{}.choose("Pace"), {"--data-dir", data});
    const Script script = in_shop().choose("Buy").choose("Save").tap("Escape D");
    const Result first = play(script, {"--data-dir", data, "--record", recording});
    CHECK(has(first.end(), "x=103 gold=60"));

    const std::string saved = folder.read("slot-2.toml");
    fs::remove(folder / "settings.toml");
    const Result again = run({"--headless", "--trace", "--play", recording, "--data-dir", data});
    CHECK(again.out == first.out);
    CHECK(again.err == "");
    CHECK(folder.read("slot-2.toml") == saved);

    folder.write("other.txt", "#! recording 1\n#! slot-3 format = 1\n");
    CHECK(has(run({"--headless", "--play", folder / "other.txt"}).err,
              "other.txt:2: error: this game has no file named 'slot-3'"));
}

TEST_CASE("the pointer is known whatever keys are down, and from a screen's first tick") {
    Script script = Script{}.line("mouse move 10 20").choose("Play");
    CHECK(play(script).fact("pointer") == "10");
    script.line("key down D").tap("Space");
    CHECK(play(script).fact("pointer") == "10");
    CHECK(play(script.line("mouse move 11 20")).fact("pointer") == "11");
}

TEST_CASE("an action is as strong as its stick's tilt, and a recording keeps that exactly") {
    const auto effort_of = [](const std::string& input) {
        return play(Script{}.choose("Play").line(input).wait(9)).fact("effort");
    };
    CHECK(effort_of("key down D") == "10.000000");
    CHECK(effort_of("pad axis leftx 19000") == "5.000000");
    CHECK(effort_of("pad axis leftx 5000") == "0.000000");
    CHECK(effort_of("pad axis leftx -32768") == "0.000000");

    const Folder folder;
    fsm::Random random{5};
    Script script = Script{}.choose("Play");
    for (int move = 0; move < 200; ++move) {
        script.line(std::string{move % 2 == 0 ? "pad axis leftx " : "pad axis lefty "} +
                    std::to_string(random.between(-32768, 32767)));
    }
    const Result first = play(script, {"--record", folder / "run.txt"});
    CHECK(first.fact("effort") != "0.000000");
    CHECK(run({"--headless", "--trace", "--play", folder / "run.txt"}).out == first.out);
}
