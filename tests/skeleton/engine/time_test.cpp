// Starting late, reloads in a recording, and saving the run so far.
#include "fsm/diagram/diagram.hpp"
#include "support/in_process.hpp"
#include "testbed/screens.hpp"

using namespace support;

namespace {

// The walker's chart, with a hop that lasts this long.
Script& reload(Script& script, int ticks) {
    for (const std::string& line :
         Words{"initial = 'Walking'", "[Walking]", "Hop = { to = 'Hopping' }", "[Hopping]",
               "after = { ticks = " + std::to_string(ticks) + ", to = 'Walking' }"})
        script.line("edit " + line).wait(-1);
    return script.line("reload walker");
}

Result replay(const std::string& file, Words more = {}) {
    more.insert(more.end(), {"--headless", "--trace", "--play", file});
    return run(more);
}

} // namespace

TEST_CASE("--from changes nothing in a run, and needs a script and a step") {
    const Script script = Script{}.choose("Play").line("key down D").wait(50).tap("E");
    for (const char* from : {"0", "40", "end", "9999"})
        CHECK(play(script, {"--from", from}).out == play(script).out);
    CHECK(run({"--from", "5"}).status == 2);
    for (const char* bad : {"-1", "soon", ""}) CHECK(play(script, {"--from", bad}).status == 2);
}

TEST_CASE("an output is refused if it would replace a file that the game reads") {
    const Folder copy;
    install(copy);
    fs::create_directory(copy / "data");
    for (const char* flag : {"--record", "--screenshot"}) {
        for (const char* file : {"assets/flow.toml", "assets/art/ui/icon.svg",
                                 "data/../assets/font/OFL.txt", "data/settings.toml"}) {
            const std::string before = copy.read(file);
            const Result result =
                run({"--headless", "--steps", "1", "--data-dir", copy / "data", flag, copy / file},
                    "", &copy);
            CHECK_MESSAGE((result.status == 2 && copy.read(file) == before), file);
        }
    }
}

TEST_CASE("a reload with the longest line that a file may have is recorded so that it plays") {
    const Folder folder;
    auto app =
        build(testbed::parts(), {.headless = true, .record = folder / "run.txt", .steps = 9});
    app->wait(5);
    const std::string line = "[Lost] #" + std::string(4088, 'x');
    CHECK_FALSE(
        fsm::has_error(app->edit("walker", read(assets_dir / "charts/walker.toml") + line)));
    app.reset();
    CHECK(replay(folder / "run.txt").status == 0);
}

#ifndef _WIN32
namespace {

// A copy of the assets to edit, and the program in a window that nobody sees.
struct Workshop {
    Workshop() {
        fs::copy(assets_dir, folder.path / "assets", fs::copy_options::recursive);
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    void open(engine::Flags flags) {
        app.reset();
        flags.data_dir = folder / "data";
        app = build(testbed::parts(), flags, folder.path / "assets");
        app->finish_seeking();
        update();
    }
    void close() const {
        app->input(platform::CloseRequest{});
        app->finish();
    }
    void update() const {
        for (const auto& observer : app->observers) observer->on_frame();
    }
    // Saves an edit, and waits for the game to look at the file.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        folder.edit("assets/" + file, from, to);
        for (const double start = platform::seconds_now(); platform::seconds_now() < start + 0.7;)
            update();
    }
    [[nodiscard]] std::string flow() const { return fsm::to_csv(app->screens().flow().spec); }

    Folder folder;
    std::unique_ptr<App<testbed::Manager>> app;
};

} // namespace

TEST_CASE_FIXTURE(Workshop, "a saved file is in force within a second, unless it is broken") {
    open({});
    edit("flow.toml", "[Grid]\nBack = { do = \"pop\" }", "[Grid]");
    const std::string edited = flow();
    CHECK_FALSE(has(edited, "Grid,Back"));
    edit("flow.toml", "\"Shop\"", "\"Shpo\"");
    CHECK(flow() == edited);
    CHECK(has(app->notices.showing().back().text, "flow.toml:11: error"));
}

TEST_CASE_FIXTURE(Workshop, "after --from end, the files on disk count, and changes are saved") {
    open({.record = folder / "run.txt"});
    app->wait(5);
    edit("flow.toml", "to = \"Grid\"", "to = \"Shop\"");
    app->wait(5);
    close();
    folder.edit("assets/flow.toml", "Exit = { do = \"quit\"", "Exit = { do = \"pop\"");
    open({.play = folder / "run.txt", .for_plugins = {{"from", "end"}}});
    CHECK(app->notices.showing().empty()); // of other rules
    CHECK(has(flow(), "Menu,Exit,pop"));
    for (int rows = 0; rows < 4; ++rows) app->tap(platform::key::up); // round to Music
    app->tap(platform::key::right);
    CHECK(has(folder.read("data/settings.toml"), "music_volume = 70"));
}

TEST_CASE("--from end goes on from where a recording was closed or quit, and records all of it") {
    const Folder folder;
    const Script walked = Script{}.choose("Play").line("key down D").wait(20000);
    for (const Script& ended :
         {Script{walked}.line("window close"), Script{walked}.tap("Escape").choose("Exit")}) {
        const int last = std::stoi(play(ended, {"--record", folder / "first.txt"}).fact("step"));
        const Result again =
            run({"--trace", "--play", folder / "first.txt", "--from", "end", "--record",
                 folder / "second.txt", "--steps", std::to_string(last + 10)},
                "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy");
        CHECK(again.fact("step") == std::to_string(last + 10));
        CHECK(std::abs(std::stoi(again.fact("x")) - 20101) <= 1); // the key was let go of
        CHECK(replay(folder / "second.txt").end() == again.end());
    }
}
#endif

TEST_CASE("a script can reload a machine, and its recording then holds both versions") {
    const Folder folder;
    Script script = Script{}.choose("Play");
    reload(script, 200).tap("Space").wait(150);
    const Result first = play(script, {"--record", folder / "run.txt"});
    CHECK(first.fact("walker") == "Hopping");
    CHECK(has(folder.read("run.txt"), "\n#! rules:walker "));
    CHECK(replay(folder / "run.txt").out == first.out);

    CHECK(has(play(Script{}.line("reload runner")).err,
              "script.txt:1: error: can't reload 'runner': no machine"));
    Script broken;
    CHECK(has(play(reload(broken, -1)).err, "script.txt:6: error: can't reload 'walker': "));
}

TEST_CASE("an older recording, which has a first version as a reload in step 1, begins with it") {
    const Folder folder;
    const Result result = replay(folder.write(
        "run.txt", "#! recording 1\n1 edit initial = 'Grid'\n1 edit [Grid]\n1 reload flow\n"
                   "9 edit initial = 'Menu'\n9 edit [Menu]\n9 reload flow\n#! end 10\n"));
    CHECK(result.fact("stack") == "Grid");
}

TEST_CASE("F8 saves the run so far, each time as a new file") {
    const Folder folder;
    const Script script = Script{}.choose("Play").line("key down D").wait(9).tap("E");
    const Result result =
        play(Script{script}.tap("F8").wait(5).tap("F8"), {"--data-dir", folder.path.string()});
    CHECK(has(result.err, "recording-2.txt"));
    CHECK(replay(folder / "recording-1.txt").out == play(Script{script}.wait(1)).out);
}
