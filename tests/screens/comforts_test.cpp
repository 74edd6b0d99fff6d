// Options, rebinding, high scores and Continue, in the real program.
#include "support/program.hpp"

#include <sstream>

using namespace support;

namespace {

// A saved run on its last life, so that standing still soon brings a high score.
struct Rig {
    Rig() {
        folder.write(
            "run.toml",
            "format = 1\ndifficulty = \"hard\"\nseed = 5\nwave = 2\nscore = 1234\nlives = 1\n");
    }

    Folder folder;
    Words flags{"--data-dir", folder.path.string()};
    const std::string whole_game =
        "Loaded Start OpenOptions Back Continue Pause Back GameOver "
        "NewRecord NameChosen ShowRecord Back Done Start OpenScores Back Exit";
};

constexpr int until_lost = 9000;

Script asked_for_a_name() {
    return Script{}.tap("Return Return").wait(until_lost);
}

} // namespace

TEST_CASE_FIXTURE(Rig, "the whole game can be played by keyboard alone") {
    Script script = Script{}.tap("Return").choose("Options").select("Music").tap("Right Escape");
    script.choose("Continue from wave 2").tap("Escape Escape").wait(until_lost);
    script.line("text Zoë!").tap("Backspace Return Return").choose("Title screen").tap("Return");
    script.choose("High scores").tap("Escape").choose("Exit");
    CHECK(play(script, flags).events() == whole_game);
    CHECK(has(folder.read("scores.toml"), "\"Zoë\""));
    CHECK(has(folder.read("settings.toml"), "music_volume = 70"));
}

TEST_CASE_FIXTURE(Rig, "the whole game can be played by mouse alone") {
    Script script = Script{}.click(480, 300).click("Options").click("Music").click("Back");
    script.click("Continue from wave 2").click(480, 300, "middle").click("Resume").wait(until_lost);
    script.click("A").click("Done").click(480, 460).click("Title screen").click(480, 150);
    script.click("High scores").click(480, 460).click("Exit");
    CHECK(play(script, flags).events() == whole_game);
    CHECK(has(folder.read("scores.toml"), "\"A\""));
    CHECK(has(folder.read("settings.toml"), "music_volume = 70"));
}

TEST_CASE_FIXTURE(Rig, "the whole game can be played by touch alone") {
    // `point` finds an item, and a finger then taps the place that the recording shows.
    Script script;
    const auto tap = [&](int x, int y) { script.touch(x, y).wait(30); };
    const auto tap_item = [&](const std::string& label) {
        const Folder trial;
        trial.write("run.toml", folder.read("run.toml"));
        play(Script{script}.line("point " + label),
             {"--data-dir", trial.path.string(), "--record", trial / "run.txt"});
        const std::string recording = trial.read("run.txt");
        std::istringstream place{recording.substr(recording.rfind("mouse move ") + 11)};
        int x = 0, y = 0;
        place >> x >> y;
        tap(x, y);
    };
    tap(480, 300), tap_item("Options"), tap(840, 206), tap(920, 88); // Music, back
    tap_item("Continue from wave 2"), tap(920, 88), tap(920, 88);    // pause, back
    script.wait(until_lost);
    tap_item("A"), tap_item("Done"), tap(480, 490), tap_item("Title screen");
    tap(480, 300), tap_item("High scores"), tap(920, 88);
    script.line("touch down 1 480 400")
        .line("touch move 1 480 200")
        .line("touch up 1")
        .wait(30); // the list may scroll
    tap_item("Exit");
    CHECK(play(script, flags).events() == whole_game);
    CHECK(has(folder.read("scores.toml"), "\"A\""));
    CHECK(has(folder.read("settings.toml"), "music_volume = 70"));
}

TEST_CASE_FIXTURE(Rig,
                  "four screens stack up and unwind in order, and the dialog's answer is used") {
    Script script = Script{}.tap("Return Return Escape").choose("Options").choose("Jump");
    CHECK(play(script, flags).fact("stack") == "Playing,Menu,Options,KeyPrompt");
    CHECK(play(Script{script}.tap("Escape"), flags).fact("stack") == "Playing,Menu,Options");
    CHECK_FALSE(folder.has("settings.toml"));
    CHECK(play(script.tap("K Escape Escape"), flags)
              .events()
              .ends_with("Rebind KeyChosen Back Back"));
    CHECK(has(folder.read("settings.toml"), " = [\"K\"]"));
}

TEST_CASE_FIXTURE(Rig, "a run keeps its difficulty when the setting changes") {
    play(Script{}
             .tap("Return Return Escape")
             .choose("Options")
             .select("Difficulty")
             .tap("Left Escape Escape")
             .wait(until_lost)
             .tap("Return"),
         flags);
    CHECK(has(folder.read("settings.toml"), "\"easy\""));
    CHECK(has(folder.read("scores.toml"), "\"hard\""));
}

TEST_CASE_FIXTURE(Rig, "a mouse button can be rebound, and a click on Cancel binds nothing") {
    const Script asked = Script{}.tap("Return").choose("Options").choose("Jump").wait(40);
    play(Script{asked}.click("Cancel"), flags);
    CHECK_FALSE(folder.has("settings.toml"));
    play(Script{asked}.click(100, 100, "right"), flags);
    CHECK(has(folder.read("settings.toml"), "jump = [\"right\"]\nduck = [\"left\"]"));
    const Script playing = Script{}.tap("Return Return").wait(200);
    CHECK(play(Script{playing}.click(480, 300, "right").wait(2), flags).fact("heroine") == "Jumping");
    CHECK(play(Script{playing}.click(480, 300, "right").wait(2)).fact("heroine") != "Jumping");
}

TEST_CASE_FIXTURE(Rig, "F11 toggles fullscreen, and defaults can be restored") {
    play(Script{}.tap("F11"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = true"));
    const Script asked = Script{}.tap("Return").choose("Options").choose("Restore defaults");
    play(Script{asked}.choose("No"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = true"));
    play(Script{asked}.choose("Yes"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = false"));
}

TEST_CASE_FIXTURE(Rig, "a player can choose not to pause on lost focus") {
    folder.write("settings.toml", "format = 1\npause_on_lost_focus = false\n");
    CHECK(play(Script{}.tap("Return Return").line("focus lost"), flags).fact("stack") == "Playing");
}

TEST_CASE_FIXTURE(Rig, "Continue carries the saved run into play, and a finished run is removed") {
    const Result result = play(Script{}.tap("Return Return"), flags);
    CHECK(has(result.end(), "score=1234 wave=2 lives=1"));
    CHECK(folder.has("run.toml"));
    play(asked_for_a_name(), flags);
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(Rig, "a new game asks before it gives up a saved run, whose score then counts") {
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

TEST_CASE_FIXTURE(Rig, "a run can be ended from the pause menu, and keeps its score") {
    const Result result =
        play(Script{}.tap("Return Return Escape").choose("End run").choose("Yes").wait(500), flags);
    CHECK(result.events().ends_with("GiveUp GameOver NewRecord"));
    CHECK(has(folder.read("scores.toml"), "score = 1234"));
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(Rig, "a name has at most 12 letters, and a default") {
    Script script = asked_for_a_name();
    std::string name = "Player";
    SUBCASE("none given") {
        script.tap("Return");
    }
    SUBCASE("only spaces") {
        script.line("space").tap("Return");
    }
    SUBCASE("the window is closed") {
        script.line("window close");
    }
    SUBCASE("too long") {
        script.line("text Жили-были дед да баба").tap("Return");
        name = "Жили-были де";
    }
    SUBCASE("Return picks from the grid once that is in use") {
        script.choose("Q").line("mouse wheel -1").tap("Return").choose("Done");
        name = "QQ";
    }
    SUBCASE("and accepts again after typing") {
        script.choose("Q").line("text u").tap("Return");
        name = "Qu";
    }
    SUBCASE("Space types, and confirms nothing") {
        script.tap("Space")
            .line("space")
            .line("text a")
            .tap("Space")
            .line("space")
            .line("text b")
            .tap("Return");
        name = "a b";
    }
    SUBCASE("an arrow after typing doesn't make Return pick") {
        script.line("text Ann").tap("Left Return");
        name = "Ann";
    }
    SUBCASE("the grid has small letters and accents") {
        script.choose("Z").choose("abc").choose("o").choose("ÀÁÂ").tap("Return").choose("ë").choose(
            "Done");
        name = "Zoë";
    }
    SUBCASE("an accent that is typed apart joins its letter") {
        script.line("text Nguye\u0302\u0303n").tap("Return");
        name = "Nguy\u1ec5n";
    }
    SUBCASE("the last one is offered") {
        folder.write("player.toml", "format = 1\nname = 'Ann'\n");
        script.tap("Return");
        name = "Ann";
    }
    SUBCASE("and typing replaces it") {
        folder.write("player.toml", "format = 1\nname = 'Ann'\n");
        script.line("text Bo").tap("Return");
        name = "Bo";
    }
    SUBCASE("letters that steer elsewhere") {
        script.line("key down W").line("text w").line("key up W").tap("Return");
        name = "w";
    }
    play(script, flags);
    CHECK(has(folder.read("scores.toml"), "name = \"" + name + "\"\nscore = 1"));
    if (name != "Player") CHECK(has(folder.read("player.toml"), name));
}

TEST_CASE_FIXTURE(Rig, "the game's keys type nothing while they are still being pressed") {
    const std::string saved = folder.read("run.toml");
    Script script = Script{}.tap("Return Return Escape").choose("End run").choose("Yes").wait(50);
    for (int round = 0; round < 20; ++round) {
        for (const std::string key : {"D", "Space", "A", "Left"})
            script.line("key down " + key)
                .wait(-1)
                .line(key.size() == 1  ? "text " + key
                      : key == "Space" ? "space"
                                       : "skip")
                .line("key up " + key)
                .wait(3);
    }
    play(Script{script}.tap("Return"), flags);
    CHECK(has(folder.read("scores.toml"), "name = \"Player\""));
    folder.write("run.toml", saved);
    play(script.wait(40).line("key down A").wait(-1).line("text A").line("key up A").tap("Return"),
         flags);
    CHECK(has(folder.read("scores.toml"), "name = \"A\""));
}

TEST_CASE_FIXTURE(Rig,
                  "the table then shows, with the new entry lit" * doctest::test_suite("slow")) {
    Script script = asked_for_a_name().tap("Return").wait(30);
    const std::string saved = folder.read("run.toml"), lit = picture(script, flags);
    folder.write("run.toml", saved);
    fs::remove(folder / "scores.toml");
    CHECK(play(script, flags).fact("stack") == "Score,HighScores");
    folder.write("settings.toml", "format = 1\ndifficulty = 'hard'\n");
    CHECK((picture(Script{}.tap("Return").choose("High scores").wait(30), flags) != lit));
}

TEST_CASE_FIXTURE(Rig, "from the last hit on, the files hold the score and no run to go back to" *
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

TEST_CASE_FIXTURE(Rig, "if the score can't be saved, the run's file stays") {
    folder.write("scores.toml", "format = 99\n");
    CHECK(has(play(asked_for_a_name(), flags).events(), "NewRecord"));
    CHECK(folder.has("run.toml"));
}

TEST_CASE_FIXTURE(Rig, "the pause menu has no Continue, and asks before progress is lost" *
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

TEST_CASE_FIXTURE(Rig, "a flow of format 1, which lacks the newer rows, gives a whole game") {
    flags.insert(flags.end(),
                 {"--flow", (source_dir / "tests/fixtures/format-1/flow.toml").string()});
    Script script = asked_for_a_name().line("text Ann").tap("Return").choose("Play again");
    CHECK(play(script.tap("Escape").choose("Exit"), flags)
              .events()
              .ends_with("GameOver NewRecord NameChosen Retry Pause Exit"));
    CHECK(has(folder.read("scores.toml"), "Ann"));
}

TEST_CASE_FIXTURE(Rig, "the bot's runs are not recorded and save nothing") {
    const std::string saved = folder.read("run.toml");
    flags.emplace_back("--autopilot");
    const Result result = play(Script{}.tap("Return").choose("New game").wait(40000), flags);
    CHECK(std::stoi(result.fact("wave")) > 1);
    CHECK_FALSE(has(result.events(), "NewRecord"));
    CHECK_FALSE(folder.has("scores.toml"));
    CHECK(folder.read("run.toml") == saved);
}

TEST_CASE_FIXTURE(Rig, "when it can't save, the game goes on and says so on the screen") {
    const Script script = Script{}.tap("Return").choose("Options").choose("Music").wait(30);
    const Words blocked{"--data-dir", folder / "run.toml/inside"};
    CHECK(has(play(script, blocked).err, "warning: couldn't save"));
    CHECK((picture(script, blocked) != picture(script)));
}

TEST_CASE_FIXTURE(
    Rig, "a recording repeats its run whatever the player's files now hold, and leaves them be") {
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
