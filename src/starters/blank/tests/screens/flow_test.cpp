// The real program, driven by scripts.
#include "support/program.hpp"

using namespace support;

namespace {

Script in_menu() {
    return Script{}.tap("Return");
}

Script in_play() {
    return in_menu().choose("New game");
}

} // namespace

TEST_CASE("the shipped files have no findings") {
    const Result result = run({"--check"});
    CHECK(result.err == "");
    CHECK(result.status == 0);
}

TEST_CASE("the menu covers the game, which hears nothing until it is resumed") {
    Script script = in_play().tap("Space Escape");
    CHECK(play(script).fact("stack") == "Playing,Menu");
    CHECK(play(script.select("Resume").tap("Space")).fact("uses") == "1"); // the menu's Space
    CHECK(play(script.tap("Space")).fact("uses") == "2");
}

TEST_CASE("a rebound key is kept, and a recording carries it") {
    const Folder folder;
    const std::string data = folder.path.string(), recording = folder / "run.txt";
    play(in_menu().choose("Options").choose("Use").tap("K"), {"--data-dir", data});
    const Result first =
        play(in_play().tap("K K Space"), {"--data-dir", data, "--record", recording});
    CHECK(first.fact("uses") == "2");
    CHECK(run({"--headless", "--trace", "--play", recording}).out == first.out);
}

TEST_CASE("exploring reaches every screen, and finds no fault" * doctest::test_suite("slow") *
          doctest::skip(!can_explore)) {
    const std::string unreached = check_by_exploring();
    CHECK(unreached == "");
}
