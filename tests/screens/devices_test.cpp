// The whole game, by each device alone.
#include "screens/last_life.hpp"

#include <sstream>

using namespace support;

constexpr std::string_view whole_game =
    "Loaded Start OpenOptions Back Continue Pause Back GameOver "
    "NewRecord NameChosen ShowRecord Back Done Start OpenScores Back Exit";

TEST_CASE_FIXTURE(LastLife, "the whole game can be played by keyboard alone") {
    Script script = Script{}.tap("Return").choose("Options").select("Music").tap("Right Escape");
    script.choose("Continue from wave 2").tap("Escape Escape").wait(until_lost);
    script.line("text Zoë!").tap("Backspace Return Return").choose("Title screen").tap("Return");
    script.choose("High scores").tap("Escape").choose("Exit");
    CHECK(play(script, flags).events() == whole_game);
    CHECK(has(folder.read("scores.toml"), "\"Zoë\""));
    CHECK(has(folder.read("settings.toml"), "music_volume = 70"));
}

TEST_CASE_FIXTURE(LastLife, "the whole game can be played by mouse alone") {
    Script script = Script{}.click(480, 300).click("Options").click("Music").click("Back");
    script.click("Continue from wave 2").click(480, 300, "middle").click("Resume").wait(until_lost);
    script.click("A").click("Done").click(480, 460).click("Title screen").click(480, 150);
    script.click("High scores").click(480, 460).click("Exit");
    CHECK(play(script, flags).events() == whole_game);
    CHECK(has(folder.read("scores.toml"), "\"A\""));
    CHECK(has(folder.read("settings.toml"), "music_volume = 70"));
}

TEST_CASE_FIXTURE(LastLife, "the whole game can be played by touch alone") {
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
