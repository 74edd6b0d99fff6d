// What only the demo's screens do.
#include "support/program.hpp"

using namespace support;

TEST_CASE("the title's secret code switches the palette, after a third Up too") {
    const auto menu_after = [](const std::string& keys) {
        return picture(Script{}.tap(keys + " Return").wait(30));
    };
    const std::string code = "Up Up Down Down Left Right Left Right",
                      plain = menu_after("Up Up Down"), secret = menu_after(code);
    CHECK((secret != plain));
    CHECK((menu_after("Up " + code) == secret));
    CHECK((menu_after(code + " " + code) == plain));
}

TEST_CASE("a flow of release 2 gives a whole game, and a recording of it warns") {
    const fs::path old = source_dir / "tests/fixtures/release-2";
    const Script script = Script{}
                              .tap("Return Return")
                              .wait(9000)
                              .choose("Play again")
                              .tap("Escape")
                              .choose("Exit")
                              .choose("Yes");
    CHECK(play(script, {"--flow", (old / "flow.toml").string()}).events() ==
          "Loaded Start NewGame GameOver Retry Pause Ask Answer Exit");
    const Result result = run({"--headless", "--play", (old / "recording.txt").string()});
    CHECK((result.status == 0 && has(result.err, "recorded under other game rules")));
}

TEST_CASE("a recording of release 3 warns, and its challenge link still gives the ghost") {
    const fs::path old = source_dir / "tests/fixtures/release-3";
    const Result result =
        run({"--headless", "--trace", "--play", (old / "challenge.txt").string()});
    CHECK(has(result.err, "recorded under other game rules"));
    const std::string text = read(old / "challenge.txt"), marker = "--challenge ";
    const std::size_t start = text.find(marker) + marker.size();
    const std::string code = text.substr(start, text.find('\n', start) - start);
    const Result raced = play(Script{}.choose("Race the ghost").wait(1000), {"--challenge", code});
    CHECK(has(read(old / "challenge.trace"), " challenge=" + raced.fact("challenge") + "\n"));
    CHECK(raced.fact("race") == "lost");
}

TEST_CASE("a recording of release 4 plays with its host and its languages") {
    const fs::path file = source_dir / "tests/fixtures/release-4/recording.txt";
    CHECK(run({"--headless", "--trace", "--play", file.string()}).fact("stack") ==
          "Menu,HighScores");
}

TEST_CASE("the attract mode's bot sets no record" * doctest::test_suite("slow")) {
    const Folder folder;
    folder.write("scores.toml",
                 "format = 1\n[[scores]]\ndifficulty = 'normal'\nname = 'N'\nscore = 1\n");
    const Script demo = Script{}.wait(2000);
    CHECK((picture(demo, {"--data-dir", folder.path.string()}) == picture(demo)));
}
