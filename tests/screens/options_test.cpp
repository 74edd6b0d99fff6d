// Options and rebinding.
#include "screens/last_life.hpp"

using namespace support;

TEST_CASE_FIXTURE(LastLife,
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

TEST_CASE_FIXTURE(LastLife, "a run keeps its difficulty when the setting changes") {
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

TEST_CASE_FIXTURE(LastLife, "a mouse button can be rebound, and a click on Cancel binds nothing") {
    const Script asked = Script{}.tap("Return").choose("Options").choose("Jump").wait(40);
    play(Script{asked}.click("Cancel"), flags);
    CHECK_FALSE(folder.has("settings.toml"));
    play(Script{asked}.click(100, 100, "right"), flags);
    CHECK(has(folder.read("settings.toml"), "jump = [\"right\"]\nduck = [\"left\"]"));
    const auto hash_after = [&](const Script& press) {
        fs::remove(folder / "run.toml");
        return play(press, flags).fact("hash");
    };
    const Script playing = Script{}.tap("Return Return").wait(100).line("mouse move 480 300");
    CHECK(hash_after(Script{playing}.line("mouse down right").wait(9)) ==
          hash_after(Script{playing}.line("key down Space").wait(9)));
    CHECK(hash_after(Script{playing}.line("mouse down right").wait(9)) !=
          hash_after(Script{playing}.wait(11)));
}

TEST_CASE_FIXTURE(LastLife, "F11 toggles fullscreen, and defaults can be restored") {
    play(Script{}.tap("F11"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = true"));
    const Script asked = Script{}.tap("Return").choose("Options").choose("Restore defaults");
    play(Script{asked}.choose("No"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = true"));
    play(Script{asked}.choose("Yes"), flags);
    CHECK(has(folder.read("settings.toml"), "fullscreen = false"));
}

TEST_CASE_FIXTURE(LastLife, "a player can choose not to pause on lost focus") {
    folder.write("settings.toml", "format = 1\npause_on_lost_focus = false\n");
    CHECK(play(Script{}.tap("Return Return").line("focus lost"), flags).fact("stack") == "Playing");
}

TEST_CASE_FIXTURE(LastLife, "when it can't save, the game goes on and says so on the screen") {
    const Script script = Script{}.tap("Return").choose("Options").choose("Music").wait(30);
    const Words blocked{"--data-dir", folder / "run.toml/inside"};
    CHECK(has(play(script, blocked).err, "warning: couldn't save"));
    CHECK((picture(script, blocked) != picture(script)));
}
