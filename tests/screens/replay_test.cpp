// What a recording, an old flow or the bot does with the player's files.
#include "screens/last_life.hpp"

using namespace support;

TEST_CASE_FIXTURE(LastLife, "a flow of format 1, which lacks the newer rows, gives a whole game") {
    flags.insert(flags.end(),
                 {"--flow", (source_dir / "tests/fixtures/format-1/flow.toml").string()});
    Script script = asked_for_a_name().line("text Ann").tap("Return").choose("Play again");
    CHECK(play(script.tap("Escape").choose("Exit"), flags)
              .events()
              .ends_with("GameOver NewRecord NameChosen Retry Pause Exit"));
    CHECK(has(folder.read("scores.toml"), "Ann"));
}

TEST_CASE_FIXTURE(LastLife, "the bot's runs are not recorded and save nothing") {
    const std::string saved = folder.read("run.toml");
    flags.emplace_back("--autopilot");
    const Result result = play(Script{}.tap("Return").choose("New game").wait(40000), flags);
    CHECK(std::stoi(result.fact("wave")) > 1);
    CHECK_FALSE(has(result.events(), "NewRecord"));
    CHECK_FALSE(folder.has("scores.toml"));
    CHECK(folder.read("run.toml") == saved);
}

TEST_CASE_FIXTURE(
    LastLife,
    "a recording repeats its run whatever the player's files now hold, and leaves them be") {
    folder.write("settings.toml", "format = 1\n[keys]\njump = [\"K\"]\n");
    Script script = Script{}
                        .tap("Return Return")
                        .wait(200)
                        .tap("K")
                        .line("focus lost")
                        .tap("Escape")
                        .wait(until_lost);
    script.line("text a b").tap("Return Return Return").wait(200).tap("K").wait(10);
    const std::string recording = folder / "run.txt";
    const Result first = play(script, {flags[0], flags[1], "--seed", "77", "--record", recording});
    const std::string scores = folder.read("scores.toml");
    folder.write("settings.toml", "format = 1\ndifficulty = \"easy\"\n");

    const Result again = run({"--headless", "--trace", "--play", recording, flags[0], flags[1]});
    CHECK(again.out == first.out);
    CHECK(again.err.empty());
    CHECK(folder.read("scores.toml") == scores);

    const std::string whole = folder.read("run.txt");
    const Result cut =
        run({"--headless", "--trace", "--play",
             folder.write("cut.txt", whole.substr(0, whole.find("#! until 600") + 4))});
    CHECK((cut.status == 0 && cut.fact("step") == "540"));
    const Result other =
        run({"--headless", "--trace", "--play",
             folder.write("other.txt", replaced(whole, "#! rules ", "#! rules 0"))});
    CHECK(has(other.err, "other.txt:3: warning: this was recorded under other game rules"));
    CHECK(other.out == first.out);
}
