// The game's files, and the checker's messages about them.
#include "support/program.hpp"

using namespace support;

TEST_CASE("the shipped files have no findings") {
    const Result result = run({"--check"});
    CHECK(result.err == "");
    CHECK(result.status == 0);
}

TEST_CASE("each kind of finding has its file, line and level; only an error stops the game") {
    const Folder folder;
    const std::string shipped = read(assets_dir / "flow.toml");
    const std::vector<std::array<std::string, 3>> cases{
        {R"("Menu")", R"("Meun")",
         ":9: error: unknown: no state is named 'Meun'; did you mean 'Menu'?"},
        {"Start =", "Strat =",
         ":9: error: unknown: no event is named 'Strat'; did you mean 'Start'?"},
        {R"("swap")", R"("swop")",
         ":6: error: unknown: no operation is named 'swop'; did you mean 'swap'?"},
        {"fade = 10", "faed = 10",
         ":9: error: unknown: no key is named 'faed'; did you mean 'fade'?"},
        {R"("Menu")", R"("Score")", ":9: error: payload: Score can't be built from Start"},
        {R"("Demo")", R"("HighScores")",
         ": warning: unreachable: no sequence of events makes Demo active"},
        {R"("push", to = "Demo")", R"("swap", to = "Demo")",
         ":10: warning: trap: no quit can be reached from Demo after Loaded, Idle"},
        {R"(Back = { do = "pop")", R"(Back = { do = "swap", to = "Title")",
         ":10: warning: stack-leak: the stack grows each time that Title goes round Idle, Back"},
        {"[Demo]", "[Demo]\nPause = { do = \"pop\" }",
         ": warning: unused-row: Demo never raises Pause"},
        {"Retry =", "# Retry =", "warning: no-row: Score raises Retry"}};
    for (const auto& each : cases) {
        const std::string flow = folder.write("flow.toml", replaced(shipped, each[0], each[1]));
        const Result result = run({"--check", "--flow", flow});
        CHECK_MESSAGE(
            (result.status == 1 && result.err.starts_with(flow) && has(result.err, each[2])),
            result.err);
        CHECK(run({"--headless", "--steps", "1", "--flow", flow}).status ==
              (has(each[2], "error") ? 1 : 0));
    }
}

TEST_CASE("a flow of format 1 opens whole, also as people save it") {
    const Folder folder;
    const std::string flow =
        as_saved_by_hand(read(source_dir / "tests/fixtures/format-1/flow.toml"));
    const Result result = run({"--graph", "csv", "--flow", folder.write("flow.toml", flow)});
    CHECK(result.out.starts_with("state,event,do,to\nLoading,Loaded,swap,Title\n"));
    CHECK(std::count(result.out.begin(), result.out.end(), '\n') == 23);
}

TEST_CASE("a recording of format 1 plays to its end, and warns that the rules are others") {
    const fs::path file = source_dir / "tests/fixtures/format-1/recording.txt";
    const Result result = run({"--headless", "--trace", "--play", file.string()});
    CHECK((result.status == 0 && result.fact("step") == "3000"));
    CHECK(result.events().starts_with("Loaded Start NewGame Pause Back"));
    CHECK(has(result.err, "recorded under other game rules"));
}

TEST_CASE("a missing or damaged asset is named by --check, and stops the program") {
    for (const std::string name : {"art/ui/backdrop.svg", "art/ui/trophy.svg", "sounds/ui/back.wav",
                                   "sounds/music.wav", "font/Play-Bold.ttf", "flow.toml"}) {
        const Folder copy;
        install(copy);
        const auto is_refused = [&](const Words& flags) {
            const Result result = run(flags, "", &copy);
            return result.status == 1 && has(result.err, fs::path{name}.filename().string());
        };
        copy.write("assets/" + name, copy.read("assets/" + name).substr(0, 100));
        CHECK_MESSAGE((is_refused({"--check"}) && is_refused({"--headless", "--steps", "40"})),
                      name);
        fs::remove(copy.path / "assets" / name);
        CHECK_MESSAGE((is_refused({"--check"}) && is_refused({"--headless", "--steps", "40"})),
                      name);
    }
}

TEST_CASE("a picture that SDL can't draw in full fails --check, and only warns in play") {
    const Folder copy;
    install(copy);
    copy.edit("assets/art/ui/trophy.svg", "</svg>", "<text>1</text></svg>");
    const Result checked = run({"--check"}, "", &copy);
    const Result played = run({"--headless", "--steps", "40"}, "", &copy);
    CHECK((checked.status == 1 && has(checked.err, "can't draw <text>")));
    CHECK((played.status == 0 && played.err == checked.err));
}
