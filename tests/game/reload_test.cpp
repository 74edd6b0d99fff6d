// Edits to the demo's charts while it runs.
#include "game/everything.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

using namespace support;

namespace {

// The bot is in the second wave, and the run is recorded.
struct Editing {
    Editing() {
        install(copy);
        app = build<screens::Manager>(
            {.screens = screens::all(), .row_actions = screens::row_actions()},
            {.headless = true, .autopilot = true, .record = copy / "run.txt", .steps = 99'999},
            copy.path / "assets");
        app->wait(30);
        app->tap(platform::key::enter), app->tap(platform::key::enter);
        while (fact("wave") != "2") app->wait(1);
    }

    [[nodiscard]] std::string fact(const std::string& name) const {
        for (const engine::Fact& each : app->screens().layers().front().state->facts()) {
            if (each.name == name) return each.value;
        }
        return "";
    }

    void save_guard(const std::string& from, const std::string& to) const {
        copy.edit("assets/charts/guard.toml", from, to);
        REQUIRE_FALSE(fsm::has_error(app->edit("guard", copy.read("assets/charts/guard.toml"))));
    }

    // Plays on, ends the run, and checks that its recording comes out the same.
    [[nodiscard]] Result replayed() const {
        app->wait(900);
        const std::string hash = fact("hash");
        app->finish();
        Result result = run({"--headless", "--trace", "--play", copy / "run.txt"}, "", &copy);
        CHECK((result.status == 0 && result.fact("hash") == hash));
        return result;
    }

    Folder copy;
    std::unique_ptr<App<screens::Manager>> app;
};

} // namespace

TEST_CASE_FIXTURE(Editing,
                  "a recording of a reload warns of other rules only if other files differ") {
    save_guard("ticks = 28", "ticks = 9");
    CHECK(replayed().err == "");
    copy.edit("assets/game/creatures.toml", "points = ", "points = 1");
    CHECK(has(run({"--headless", "--play", copy / "run.txt"}, "", &copy).err, "other game rules"));
}

TEST_CASE_FIXTURE(Editing, "a chart that never comes to rest gives way to the one before") {
    const std::string before = app->instance->rules()->file_named("guard").text;
    save_guard("[Patrol]\n", "[Patrol]\nalways = { guard = \"is_rested\", do = \"stay\" }\n");
    CHECK(has(replayed().err, "guard.toml:12: error: loop: the version before is back"));
    CHECK(app->instance->rules()->file_named("guard").text == before);
}

TEST_CASE_FIXTURE(Editing, "a data file may name a picture or a sound that isn't there") {
    const auto save = [&](const std::string& file, const std::string& from, const std::string& to) {
        copy.edit("assets/game/" + file, from, to);
        app->observer<dev::HotReload>().reload({copy.path / "assets/game" / file});
    };
    const auto notices = [&] {
        return fsm::joined(app->notices.showing(), "\n",
                           [](const auto& each) { return each.text; });
    };
    save("arenas.toml", "\"tracks/rooftops\"", "\"tracks/nonesuch\"");
    app->wait(100);
    CHECK(has(notices(), "nonesuch.ogg: error: there is no such file"));

    save("arenas.toml", "[rooftops]", "[cellar]\n[rooftops]");
    save("waves.toml", "\"rooftops\"", "\"cellar\"");
    save("waves.toml", "\"rooftops\"", "\"cellar\"");
    app->wait(1);
    app->instance->draw(1);
    CHECK(has(notices(), "floor.png: error: there is no such file"));
    CHECK_FALSE(app->is_over());
}

TEST_CASE("a race in which a chart was edited replays with its ghost") {
    const Folder copy;
    install(copy);
    auto app =
        build<screens::Manager>({.screens = screens::all(), .row_actions = screens::row_actions()},
                                {.headless = true,
                                 .play = source_dir / "tests/recordings/challenge.txt",
                                 .record = copy / "run.txt",
                                 .steps = 400},
                                copy.path / "assets");
    app->wait(200);
    copy.edit("assets/charts/heroine.toml", "ticks = 90", "ticks = 50");
    app->observer<dev::HotReload>().reload({copy.path / "assets/charts/heroine.toml"});
    app->wait(200);
    app->finish();
    REQUIRE(has(copy.read("run.txt"), "reload heroine"));
    const Result again = run({"--headless", "--trace", "--play", copy / "run.txt"}, "", &copy);
    CHECK(has(again.end(), " ghost="));
    CHECK(again.err == "");
}
