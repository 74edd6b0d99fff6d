// Two copies of the game at once, as in two tabs, on one folder of the player's files.
#include "engine/app/upkeep.hpp"
#include "game/everything.hpp"
#include "game/run_saver.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

using namespace support;

namespace {

struct Tab {
    Tab(const Folder& folder, std::uint64_t seed, const std::optional<fs::path>& record = {})
        : app{build<screens::Manager>(
              {.screens = screens::all(), .row_actions = screens::row_actions()},
              {.headless = true,
               .record = record,
               .data_dir = folder.path,
               .steps = 99'999,
               .seed = seed})} {
        app->wait(30);
        app->tap(platform::key::enter);
    }

    [[nodiscard]] std::string items() const {
        app->observer<engine::Upkeep>().follow_other_copies();
        app->wait(1);
        return fsm::joined(
            app->screens().top().state->all_areas().list()->items(), ", ",
            [](const engine::ListBox::Item& item) -> const std::string& { return item.label; });
    }

    std::unique_ptr<App<screens::Manager>> app;
};

} // namespace

TEST_CASE("when two copies each save a run, both can be continued") {
    const Folder folder;
    const Tab first{folder, 1}, second{folder, 2};
    game::RunSaver one{first.app->context()}, other{second.app->context()};
    one.begin({.id = 1}), other.begin({.id = 2});
    one.follow({.wave = 2, .id = 1}, false, false);
    other.follow({.wave = 2, .score = 30, .id = 2}, false, false);
    one.follow({.wave = 3, .id = 1}, false, false);
    CHECK(second.items().starts_with("Continue from wave 3, 2. Normal: wave 2 (30), New game"));

    one.follow({.wave = 3, .score = 50, .id = 1}, true, false);
    CHECK(second.items().starts_with("Continue from wave 2, New game"));
    CHECK(second.app->context().scores->top(game::Difficulty::normal) == 50);
    other.follow({.wave = 2, .score = 30, .id = 2}, true, false);
    CHECK((one.rank() == 1 && other.rank() == 2));
    CHECK_FALSE(folder.has("run.toml"));
}

TEST_CASE("a recording has what the other copy saved, from the moment that it arrived") {
    const Folder folder;
    const Tab tab{folder, 1, folder / "run.txt"};
    folder.write("run.toml",
                 "format = 1\ndifficulty = 'easy'\nseed = 1\nwave = 4\nscore = 7\nlives = 1\n");
    CHECK(tab.items().starts_with("Continue from wave 4"));
    tab.app->tap(platform::key::up), tab.app->tap(platform::key::enter);
    tab.app->finish();
    CHECK(run({"--headless", "--trace", "--play", folder / "run.txt"}).fact("wave") == "4");
}
