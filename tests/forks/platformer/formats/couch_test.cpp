// The skeleton's players, data files and saved charts, as the platformer uses them.
#include "game/world.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

using namespace support;

namespace {

Script& tap_pad(Script& script, const std::string& button, int pad) {
    const std::string which = button + " " + std::to_string(pad);
    return script.line("pad down " + which).line("pad up " + which).wait(20);
}

// Pad 2 is the first player, and the arrows are the second.
Script in_play() {
    Script script = Script{}.tap("Return").wait(20);
    tap_pad(script, "a", 2).tap("Up Up").wait(20);
    return script.tap("Return").wait(40);
}

} // namespace

TEST_CASE("players join and leave by a press, and a third finds no seat") {
    Script script = Script{}.tap("Return").wait(20);
    CHECK(play(tap_pad(script, "a", 3)).fact("players") == "1");
    CHECK(play(script.tap("Space Up")).fact("players") == "2");
    CHECK(play(tap_pad(script, "b", 3)).fact("players") == "1");
    CHECK(play(script.tap("Up")).fact("players") == "2");
    CHECK(play(script.tap("Down S Escape")).fact("stack") == "Title");
}

TEST_CASE("each player is moved by their own device alone, also after a pad is plugged in again") {
    const Result still = play(in_play());
    const auto moved = [&](Script script, const std::string& line) {
        const Result result = play(script.line(line).wait(10));
        return std::string{result.fact("x1") != still.fact("x1") ? "1" : ""} +
               (result.fact("x2") != still.fact("x2") ? "2" : "");
    };
    CHECK(moved(in_play(), "pad down dpright 2") == "1");
    CHECK(moved(in_play(), "pad axis leftx 30000 2") == "1");
    CHECK(moved(in_play(), "key down Right") == "2");
    CHECK(moved(in_play(), "pad down dpright") == "");
    CHECK(moved(in_play(), "key down D") == "");

    Script unplugged = in_play().line("pad removed 2").wait(20);
    CHECK(play(unplugged).fact("stack") == "Title,Join,Levels,Playing,Menu");
    CHECK(moved(tap_pad(unplugged, "a", 2), "pad down dpright 2") == "1");
}

TEST_CASE("the second part of the keyboard is rebound by itself, kept and recorded") {
    const Folder data;
    const Words flags{"--data-dir", data.path.string(), "--record", data / "run.txt"};
    play(Script{}
             .choose("Options")
             .wait(20)
             .choose("Controls for")
             .choose("Run right")
             .wait(20)
             .tap("L"),
         flags);
    const Result result = play(in_play().line("key down L").wait(10), flags);
    CHECK(result.fact("state1") == "Idle");
    CHECK(result.fact("state2") == "Run");
    CHECK(run({"--headless", "--trace", "--play", data / "run.txt"}).out == result.out);
}

TEST_CASE("an edited data file is in force at once, is undone by a rewind, and travels in the "
          "recording") {
    const Folder folder;
    auto app =
        build<screens::Manager>({.screens = screens::all(), .row_actions = screens::row_actions()},
                                {.headless = true, .record = folder / "run.txt", .steps = 9999});
    const auto x = [&] { return app->screens().top().state->facts().at(2).value; };
    for (int press = 0; press < 4; ++press) app->wait(40), app->tap(platform::key::enter);
    app->input(platform::ButtonChange{platform::key::d, fsm::Phase::press});
    app->wait(10);

    const std::string level = "levels/1-meadow.tmx", map = read(assets_dir / level);
    CHECK(fsm::has_error(app->edit("jump.toml", "speed = 'fast'")));
    CHECK(has(app->edit(level, "<map").at(0).message, "left out"));
    app->wait(1); // on the version before
    CHECK(app->edit(level, replaced(map, "\"Meadow\"", "\"Field # 1\"")).empty());
    CHECK(app->edit("jump.toml", "speed = 0.5").empty());
    app->wait(60);
    const std::string slow = x();
    const engine::Step end = app->instance->steps_done();

    app->go_to(165);
    CHECK(app->context().content.jump->speed == 1.6F);
    app->go_to(end);
    CHECK(app->context().content.levels->at(level).name == "Field # 1");
    CHECK(x() == slow);
    CHECK(std::stoi(slow) < 100);
    app->wait(1);
    const std::string last = x();
    app->finish();
    app.reset();
    const Result replay = run({"--headless", "--trace", "--play", folder / "run.txt"});
    CHECK(replay.fact("x1") == last);
    CHECK(replay.err == "");
}

namespace {

// In the first level, on a copy of the assets, and recorded.
struct Workshop {
    Workshop() {
        install(copy);
        app = build<screens::Manager>(
            {.screens = screens::all(), .row_actions = screens::row_actions()},
            {.headless = true, .record = copy / "run.txt", .steps = 9999}, copy.path / "assets");
        for (int press = 0; press < 4; ++press) app->wait(40), app->tap(platform::key::enter);
    }

    void note_save(const std::string& file) const {
        app->observer<dev::HotReload>().reload({copy.path / "assets" / file});
        app->wait(5);
    }

    [[nodiscard]] Result replayed() const {
        app->finish();
        return run({"--headless", "--trace", "--play", copy / "run.txt"}, "", &copy);
    }

    Folder copy;
    std::unique_ptr<App<screens::Manager>> app;
};

} // namespace

TEST_CASE_FIXTURE(Workshop, "a sheet that is exported smaller can be rewound past, and replayed") {
    save_png(platform::Bitmap{16, 16}, 16, 16, copy.path / "assets/art/sprites.png");
    copy.write("assets/art/sprites.json",
               R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16},
        "spriteSourceSize": {"x": 0, "y": 0}, "sourceSize": {"w": 16, "h": 16}, "duration": 100}],
        "meta": {"image": "sprites.png", "frameTags": [{"name": "Idle", "from": 0, "to": 0}]}})");
    note_save("art/sprites.png"), note_save("art/sprites.json");
    CHECK(app->context().content.sprites->frames.size() == 1);
    app->go_to(150);
    app->instance->draw(1);
    CHECK(app->context().content.sprites->frames.size() > 1);
    app->wait(50);
    CHECK(replayed().status == 0);
}

TEST_CASE_FIXTURE(Workshop, "a map that needs a new tileset comes in once both are saved") {
    const std::string map = "levels/1-meadow.tmx";
    copy.edit("assets/" + map, "tiles.tsx", "more.tsx");
    copy.edit("assets/" + map, "\"Meadow\"", "\"Field\"");
    note_save(map);
    CHECK_FALSE(app->context().content.levels->contains(map));
    copy.write("assets/levels/more.tsx", copy.read("assets/levels/tiles.tsx"));
    note_save("levels/more.tsx");
    CHECK(app->context().content.levels->at(map).name == "Field");
    const Result again = replayed();
    CHECK(again.status == 0);
}

TEST_CASE_FIXTURE(Workshop,
                  "a level can be added in play, and a rewind or a replay begins without it") {
    fs::copy(copy.path / "assets/levels/2-ponds.tmx", copy.path / "assets/levels/0-more.tmx");
    note_save("levels/0-more.tmx");
    CHECK(app->context().content.levels->size() == 4);
    app->go_to(100);
    CHECK(app->context().content.levels->size() == 3);
    app->wait(100);
    const std::string y = app->screens().top().state->facts().at(3).value;
    const Result again = replayed();
    CHECK((again.fact("y1") == y && again.err.empty()));
}

TEST_CASE_FIXTURE(Workshop, "the level that is being played outlasts its file") {
    fs::rename(copy.path / "assets/levels/1-meadow.tmx", copy.path / "assets/levels/1-field.tmx");
    note_save("levels/1-meadow.tmx");
    CHECK(app->context().content.levels->contains("levels/1-meadow.tmx"));
    CHECK(app->context().content.levels->contains("levels/1-field.tmx"));
}

TEST_CASE("a saved chart keeps its state and its clock, whatever is added to the chart") {
    const Folder data;
    data.write("progress.toml", read(source_dir / "tests/formats/progress-1.toml"));
    const auto app =
        build<screens::Manager>({.screens = screens::all(), .row_actions = screens::row_actions()},
                                {.headless = true, .data_dir = data.path, .steps = 9999});
    const auto snail = [&] {
        return game::World{
            app->context().content, "levels/1-meadow.tmx", *app->context().progress, {}}
            .snails.at(0)
            .chart;
    };
    CHECK(snail().name() == "Hide");
    CHECK(snail().ticks() == 59);

    const std::string chart = read(assets_dir / "charts/snail.toml");
    REQUIRE_FALSE(fsm::has_error(
        app->edit("snail", replaced(chart, "[Awake]", "[Nap]\nHit = { to = \"Hide\" }\n[Awake]"))));
    CHECK(snail().name() == "Hide");
    CHECK(snail().ticks() == 59);
    REQUIRE_FALSE(fsm::has_error(
        app->edit("snail", replaced(replaced(chart, "\"Hide\"", "\"Duck\""), "[Hide]", "[Duck]"))));
    CHECK(snail().name() == "Crawl");
}
