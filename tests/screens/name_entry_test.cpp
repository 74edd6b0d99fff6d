// A high score's name.
#include "screens/last_life.hpp"

using namespace support;

TEST_CASE_FIXTURE(LastLife, "a name has at most 12 letters, and a default") {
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

TEST_CASE_FIXTURE(LastLife, "the game's keys type nothing while they are still being pressed") {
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

TEST_CASE_FIXTURE(LastLife,
                  "the table then shows, with the new entry lit" * doctest::test_suite("slow")) {
    Script script = asked_for_a_name().tap("Return").wait(30);
    const std::string saved = folder.read("run.toml"), lit = picture(script, flags);
    folder.write("run.toml", saved);
    fs::remove(folder / "scores.toml");
    CHECK(play(script, flags).fact("stack") == "Score,HighScores");
    folder.write("settings.toml", "format = 1\ndifficulty = 'hard'\n");
    CHECK((picture(Script{}.tap("Return").choose("High scores").wait(30), flags) != lit));
}

TEST_CASE_FIXTURE(LastLife, "a name that begins with the game's own keys can be typed at once") {
    Script script = Script{}.tap("Return Return Escape").choose("End run").choose("Yes").wait(250);
    script.tap("Return").wait(16);
    for (const char letter : std::string{"Dawson"})
        script.line(std::string{"key down "} + letter)
            .wait(-1)
            .line(std::string{"text "} + letter)
            .line(std::string{"key up "} + letter);
    play(script.tap("Return"), flags);
    CHECK(has(folder.read("scores.toml"), "name = \"Dawson\""));
}
