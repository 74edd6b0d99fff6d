// Continuing and ending a saved run.
#include "screens/last_life.hpp"

using namespace support;

TEST_CASE_FIXTURE(LastLife,
                  "Continue carries the saved run into play, and a finished run is removed") {
    const Result result = play(Script{}.tap("Return Return"), flags);
    CHECK(has(result.end(), "score=1234 wave=2 lives=1"));
    CHECK(folder.has("run.toml"));
    play(asked_for_a_name(), flags);
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(LastLife,
                  "a new game asks before it gives up a saved run, whose score then counts") {
    const std::string saved = folder.read("run.toml");
    Script script = Script{}.tap("Return");
    SUBCASE("from the main menu") {}
    SUBCASE("from the pause menu") {
        script.tap("Return Escape");
    }
    CHECK(play(Script{script}.choose("New game").tap("Return"), flags)
              .events()
              .ends_with("Ask Answer"));
    CHECK(folder.read("run.toml") == saved);
    CHECK(play(script.choose("New game").choose("Yes"), flags).fact("wave") == "1");
    CHECK(has(folder.read("scores.toml"), "score = 1234"));
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(LastLife, "a run can be ended from the pause menu, and keeps its score") {
    const Result result =
        play(Script{}.tap("Return Return Escape").choose("End run").choose("Yes").wait(500), flags);
    CHECK(result.events().ends_with("GiveUp GameOver NewRecord"));
    CHECK(has(folder.read("scores.toml"), "score = 1234"));
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(LastLife,
                  "from the last hit on, the files hold the score and no run to go back to" *
                      doctest::test_suite("slow")) {
    const std::string saved = folder.read("run.toml");
    // A run that is stopped writes nothing as it ends, so this is what a kill would leave.
    const auto holds_the_score = [&](const Script& script) {
        folder.write("run.toml", saved);
        fs::remove(folder / "scores.toml");
        const Result result = play(script, flags);
        const bool lives = has(result.end(), " lives=1 ");
        REQUIRE(folder.has("run.toml") == lives);
        REQUIRE(has(folder.read("scores.toml"), "score = 1") == !lives);
        return !lives;
    };
    int alive = 0, dead = until_lost;
    while (dead - alive > 1) {
        const int between = (alive + dead) / 2;
        (holds_the_score(Script{}.tap("Return Return").wait(between)) ? dead : alive) = between;
    }
    Script script = Script{}.tap("Return Return").wait(dead).tap("Escape");
    CHECK(holds_the_score(script));
    CHECK_THROWS(play(script.wait(300).tap("Escape Escape").select("Continue from wave 2"), flags));
}

TEST_CASE_FIXTURE(LastLife, "if the score can't be saved, the run's file stays") {
    folder.write("scores.toml", "format = 99\n");
    CHECK(has(play(asked_for_a_name(), flags).events(), "NewRecord"));
    CHECK(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(LastLife, "the pause menu has no Continue, and asks before progress is lost" *
                                doctest::test_suite("slow")) {
    const Script paused = Script{}.tap("Return Return").wait(20).tap("Escape");
    CHECK_THROWS(play(Script{paused}.select("Continue from wave 2"), flags));
    const std::vector<Words> ways{
        {"New game", "NewGame"}, {"Title screen", "ToTitle"}, {"Exit", "Exit"}};
    const std::string saved = folder.read("run.toml");
    for (const Words& way : ways) {
        folder.write("run.toml", saved);
        const Script asked = Script{paused}.choose(way[0]);
        CHECK(play(Script{asked}.tap("Return"), flags).fact("stack") == "Playing,Menu");
        CHECK(play(Script{asked}.tap("Escape"), flags).fact("stack") == "Playing,Menu");
        CHECK(play(Script{asked}.choose("Yes"), flags).events().ends_with("Ask Answer " + way[1]));
    }
}
