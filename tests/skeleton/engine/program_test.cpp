// The flags, and starts that go wrong.
#include "support/program.hpp"

using namespace support;

TEST_CASE("bad flags exit with 2 and say why") {
    for (const Words& flags : std::vector<Words>{{"--headless"},
                                                 {"--wat"},
                                                 {"--steps", "-1"},
                                                 {"--seed", "x"},
                                                 {"--graph", "png"},
                                                 {"--graph", "csv", "--machine", "toaster"}}) {
        const Result result = run(flags);
        CHECK(result.status == 2);
        CHECK(has(result.err, ": error: "));
    }
    CHECK(has(run({"--help"}).out, "--headless"));
    CHECK(run({"--version"}).status == 0);
}

TEST_CASE("a bad script is refused before anything runs") {
    const Result result = play(Script{}.tap("Return").line("key down Nonsense"));
    CHECK(result.status == 1);
    CHECK(has(result.err, "script.txt:3: error: no key is named 'Nonsense'"));
    CHECK(result.out.empty());
}

TEST_CASE("a file that is missing, a folder or too large is refused by name") {
    const Folder folder;
    fs::resize_file(folder.write("huge.txt", ""), (std::uintmax_t{64} << 20U) + 1);
    for (const char* flag : {"--play", "--flow"}) {
        for (const std::string& file :
             {folder / "absent", folder.path.string(), folder / "huge.txt"}) {
            const Result result = run({"--headless", "--steps", "1", flag, file});
            CHECK_MESSAGE((result.status == 1 && result.err.starts_with(file + ": error: ")),
                          result.err);
        }
    }
}

#ifdef __linux__
TEST_CASE("with no display it says so, and doesn't run unseen") {
    const Result result =
        run({"--steps", "5"},
            "env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER");
    CHECK(result.status == 1);
    CHECK(has(result.err, "no display"));
}

TEST_CASE("with no audio device it plays silently") {
    const Folder folder;
    const Result result = run({"--steps", "25", "--trace", "--data-dir", folder.path.string()},
                              "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none");
    CHECK(result.status == 0);
    CHECK(result.fact("stack") == "Menu");
}

TEST_CASE("output that a full disk won't take is an error") {
    for (const std::string flags :
         {"--headless --steps 1 --screenshot /dev/full", "--graph dot >/dev/full",
          "--headless --steps 1 --trace >/dev/full", "--help >/dev/full"}) {
        const Result result = run({}, "sh -c '\"$0\" " + flags + "'");
        CHECK_MESSAGE((result.status == 1 && has(result.err, "error: can't write")), flags,
                      result.err);
    }
}

TEST_CASE("a script neither reads nor writes the player's own files") {
    const Folder home;
    const std::string at_home = "XDG_DATA_HOME=\"" + home.path.string() + '"';
    run({"--steps", "1"}, at_home + " SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy");
    const fs::path own = fs::directory_iterator {
        home.path
    } -> path(); // which a real run has made
    const std::string file = (own / "settings.toml").string(),
                      text = "format = 1\npace = 'brisk'\n";
    home.write(file, text);

    const Script script = Script{}.choose("Hints").choose("Play").tap("D");
    CHECK(play(script, {}, at_home).fact("x") == "101");
    CHECK(read(file) == text);
    CHECK(play(script, {"--data-dir", own.string()}).fact("x") == "103");
    CHECK(read(file) != text);
}
#endif
