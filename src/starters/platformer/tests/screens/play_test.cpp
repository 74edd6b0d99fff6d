// The real program, driven by scripts.
#include "support/program.hpp"

using namespace support;

namespace {

// It plays so many steps of the way to the end.
Result play_on(const Folder& data, const std::string& steps) {
    const std::string way = (source_dir / "tests/recordings/to_the_end.txt").string();
    return run({"--headless", "--trace", "--play", way, "--steps", steps, "--data-dir",
                data.path.string()});
}

Script at_levels() {
    return Script{}.pad("a").wait(20).pad("a a").wait(20);
}

} // namespace

TEST_CASE("the shipped files have no findings") {
    const Result result = run({"--check"});
    CHECK(result.err == "");
    CHECK(result.status == 0);
}

TEST_CASE("the game can be played to its end, and the next start remembers") {
    const Folder data;
    CHECK(play_on(data, "4000").fact("stack") == "Title,Join,Levels,Credits");
    CHECK(play(at_levels(), {"--data-dir", data.path.string()}).fact("cleared") == "3");
}

TEST_CASE("a lantern is kept until the level is restarted") {
    const Folder data;
    const Words flags{"--data-dir", data.path.string()};
    const std::string lantern = play_on(data, "520").fact("lantern");
    CHECK(lantern != "0");
    Script again = at_levels().tap("Return").wait(8);
    CHECK(play(again, flags).fact("lantern") == lantern);
    CHECK(std::stoi(play(again, flags).fact("x1")) > 600);
    CHECK(play(again.tap("Escape").choose("Restart"), flags).fact("x1") == "40");
    CHECK(play(again.tap("Escape").choose("Levels"), flags).fact("stack") == "Title,Join,Levels");
}

TEST_CASE("exploring reaches every screen, and finds no fault" * doctest::test_suite("slow") *
          doctest::skip(!can_explore)) {
    const std::string unreached = check_by_exploring();
    CHECK(unreached == "");
}
