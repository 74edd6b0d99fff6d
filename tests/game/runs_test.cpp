// Whole runs: by the bot, by players who don't try, and from recordings.
#include "game/rig.hpp"
#include "game/sim/bot.hpp"
#include "game/sim/drawn_waves.hpp"

#include <climits>
#include <functional>
#include <iomanip>
#include <map>
#include <sstream>

using namespace game;
using support::Script;

namespace {

constexpr int second = 60, longest_group = 120 * second;

bool is_inside(const Body& body) {
    return body.x >= body.width / 2 && body.x <= arena_width - body.width / 2 && body.y >= 0 &&
           body.y <= floor_y;
}

} // namespace

TEST_SUITE_BEGIN("slow");

TEST_CASE("the bot's wins fall evenly from Easy to Hard; no run stalls; every state is used") {
    const Rules& rules = shipped_rules();
    std::map<const fsm::ChartTable*, fsm::StateSet> entered;
    std::array<int, 3> wins{};
    int shortest = INT_MAX, longest = 0;
    for (std::size_t level = 0; level < wins.size(); ++level) {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            CAPTURE(level);
            CAPTURE(seed);
            World world{rules, {level, seed}};
            Bot bot;
            int ticks = 0;
            bool inside = true;
            for (; !world.is_over() && world.phase_ticks < longest_group; ++ticks) {
                world.tick(bot.play(Sight{world}));
                entered[&*rules.heroine] |= rules.heroine->active(world.heroine.state);
                inside = inside && is_inside(world.heroine.body);
                for (const Enemy& enemy : world.enemies) {
                    entered[&world.chart_of(enemy)] |= world.chart_of(enemy).active(enemy.state);
                    inside = inside && is_inside(enemy.body);
                }
            }
            CHECK(world.is_over());
            CHECK(inside);
            if (world.phase != Phase::won) continue;
            ++wins.at(level);
            shortest = std::min(shortest, ticks / second);
            longest = std::max(longest, ticks / second);
        }
    }
    MESSAGE("wins of 40: ", wins[0], " Easy, ", wins[1], " Normal, ", wins[2], " Hard, in ",
            shortest, " to ", longest, " s");
    CHECK(wins[0] >= 34);
    CHECK((wins[1] >= 22 && wins[1] < wins[0]));
    CHECK((wins[2] >= 6 && wins[2] <= 16));
    CHECK((shortest >= 270 && longest <= 480));
    CHECK(entered.size() == rules.charts.size()); // with hers, and without the dummy's
    for (const auto& each : entered)
        CHECK_MESSAGE(each.second == fsm::only(each.first->states.size()) - 1,
                      each.first->spec.file);
}

TEST_CASE("standing still, only ducking, and only hopping and diving each lose on Normal") {
    std::vector<std::function<Input(int)>> players{[](int) { return Input{}; },
                                                   [](int) { return Input{.down = true}; }};
    for (const int beat : {16, 24, 30, 44}) {
        players.emplace_back([beat](int tick) {
            return Input{.jump = true,
                         .jump_pressed = tick % beat == 0,
                         .down_pressed = tick % beat == beat / 2};
        });
    }
    for (const auto& player : players) {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            World world{shipped_rules(), {.seed = seed, .teaching = seed % 2 == 0}};
            for (int tick = 0; tick < 1500 * second && !world.is_over(); ++tick)
                world.tick(player(tick));
            CHECK(world.phase == Phase::lost);
        }
    }
}

TEST_CASE("the same seed gives the same run with effects on or off, and another seed doesn't") {
    const support::Folder folder;
    folder.write("settings.toml", "format = 1\nreduce_effects = true\n");
    const support::Words plain{"--autopilot"}, calm{plain[0], "--data-dir", folder.path.string()};

    World world{shipped_rules(), {}};
    Script script = Script{}.tap("Return Return").wait(-2);
    for (Bot bot; world.score < 2000 || world.freeze == 0; script.wait(1))
        world.tick(bot.play(Sight{world}));
    CHECK((picture(script, calm) != picture(script, plain))); // a blow shakes only one of them

    // With no view at all, too.
    std::ostringstream alone;
    alone << std::hex << std::setw(16) << std::setfill('0') << world.hash();
    CHECK(play(script, plain).fact("hash") == alone.str());
    CHECK(play(script, calm).fact("hash") == alone.str());
    CHECK(play(script, {"--autopilot", "--seed", "2"}).fact("hash") != alone.str());
}

TEST_CASE("no enemy arrives on top of her") {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        World world{shipped_rules(), {0, seed, static_cast<int>(seed % 10) + 1, 0, 9, true}};
        fsm::Random random{seed};
        int arrived = 0;
        for (int tick = 0; tick < 60 * second && !world.is_decided(); ++tick) {
            const Body her = world.heroine.body;
            const int aim = world.portals.empty() ? her.x : world.portals[0].spawn.x;
            world.tick({.move = sign(aim - her.x), .jump_pressed = random.below(90) == 0});
            for (const Enemy& enemy : world.enemies) {
                if (enemy.id <= arrived) continue;
                arrived = enemy.id;
                Body around = enemy.body;
                around.width += 100 * pixel;
                REQUIRE_FALSE(her.overlaps(around));
            }
        }
        CHECK(arrived > 0);
    }
}

TEST_CASE("endless waves come from the seed, and get harder") {
    const Rules& rules = shipped_rules();
    const auto census = [&](std::uint64_t seed, int overtime) {
        std::vector<int> places;
        for (const Group& group : endless_wave(rules, seed, overtime).groups) {
            for (const Spawn& spawn : group.spawns) places.push_back(spawn.x);
        }
        return places;
    };
    CHECK(census(1, 3) == census(1, 3));
    CHECK(census(1, 3) != census(2, 3));

    std::vector<int> cleared; // of 20 tries at each
    for (const int overtime : {1, 8, 22}) {
        int& count = cleared.emplace_back();
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            World world{rules, {.seed = seed, .wave = 10 + overtime, .endless = true}};
            for (Bot bot; world.phase < Phase::cleared; world.tick(bot.play(Sight{world})))
                REQUIRE(world.phase_ticks < longest_group);
            count += world.phase == Phase::cleared ? 1 : 0;
        }
    }
    MESSAGE("of 20 tries at waves 11, 18 and 32: ", cleared[0], ", ", cleared[1], ", ", cleared[2]);
    CHECK((cleared[0] >= 15 && cleared[0] > cleared[1] && cleared[1] > cleared[2]));
}

TEST_CASE("the run is saved as its next wave begins, and one past the last wave still opens") {
    const support::Folder folder;
    const support::Words flags{"--data-dir", folder.path.string()};
    folder.write("run.toml",
                 "format = 1\ndifficulty = \"easy\"\nseed = 5\nwave = 99\nscore = 1\nlives = 1\n");
    CHECK(play(Script{}.tap("Return Return"), flags).fact("wave") == "10");

    // A first wave with nobody in it is won by waiting.
    install(folder);
    folder.edit("assets/game/waves.toml", "[[waves]]",
                "[[waves]]\nname = \"Calm\"\narena = \"reactor\"\n[[waves.groups]]\n[[waves]]");
    const std::string script =
        folder.write("script.txt", Script{}.tap("Return").choose("New game").choose("Yes").text);
    support::run(
        {"--headless", "--steps", "300", "--seed", "8", "--play", script, flags[0], flags[1]}, "",
        &folder);
    CHECK(folder.read("run.toml")
              .starts_with("format = 1\ndifficulty = \"normal\"\nseed = 8\nwave = 2\nscore = "
                           "750\nlives = 3\n"));
}

TEST_CASE("a player who has cleared the first wave isn't taught again") {
    const Script script =
        Script{}.tap("Return").choose("New game").tap("Down Return").wait(200); // Yes, if it asks
    CHECK(play(script).fact("prompt") == "run");
    for (const std::string name : {"player.toml", "run.toml", "scores.toml"}) {
        const support::Folder folder;
        support::fs::copy(support::source_dir / "tests/fixtures/format-1" / name, folder.path);
        CHECK_FALSE(
            support::has(play(script, {"--data-dir", folder.path.string()}).end(), "prompt"));
        const Script again =
            Script{}.tap("Return").choose("Controls").choose("Play the lessons again").wait(200);
        CHECK(play(again, {"--data-dir", folder.path.string()}).fact("prompt") == "run");
    }
}

TEST_CASE("a victory is kept at once, and gives way to the score of the run that goes on") {
    const support::Folder folder;
    install(folder);
    folder.edit("assets/game/waves.toml", R"([{ kind = "boss", x = 800 }])", "[]");
    const auto after = [&](const Script& script) {
        support::fs::remove(folder / "scores.toml");
        folder.write(
            "run.toml",
            "format = 1\ndifficulty = 'easy'\nseed = 5\nwave = 10\nscore = 50\nlives = 1\n");
        support::Words flags{"--headless", "--trace",
                             "--data-dir", folder.path.string(),
                             "--play",     folder.write("script.txt", script.text),
                             "--steps",    std::to_string(script.step)};
        return support::run(flags, "", &folder);
    };
    Script script = Script{}.tap("Return Return").wait(110);
    CHECK(after(script).fact("stack") == "Playing");
    CHECK(support::has(folder.read("scores.toml"), "score = 300\nwave = 10\nwon = true"));
    CHECK(
        support::has(folder.read("run.toml"), "wave = 11\n")); // so no Escape or reload can lose it
    CHECK(support::has(
        play(Script{}.tap("Return").choose("Endless").wait(5), {"--data-dir", folder.path.string()})
            .end(),
        "score=0 wave=11"));
    CHECK_THROWS(play(Script{}.tap("Return").choose("Endless"), {"--data-dir", folder / "nobody"}));
    support::fs::remove(folder / "player.toml");

    CHECK(after(script.wait(300)).fact("stack") == "Ending");
    CHECK(after(script.wait(540)).fact("stack") == "Score");
    CHECK(after(Script{script}.wait(400)).fact("stack") == "Score,NameEntry");
    script.tap("Space").line("text Ann").tap("Return Escape").choose("Keep going");
    CHECK(support::has(after(script).end(), "score=300 wave=11 lives=1"));
    CHECK(
        support::has(folder.read("run.toml"), "wave = 11\nscore = 300\nlives = 1\nwon_with = 300"));

    CHECK(after(script.wait(9000)).fact("won") == "no");
    const std::string scores = folder.read("scores.toml");
    CHECK(support::has(scores, "name = \"Ann\"\nscore = 300\nwave = 11\nwon = true"));
    CHECK(scores.find("[[scores]]") == scores.rfind("[[scores]]"));
}

TEST_CASE("skill earns medals, which are kept with the score") {
    const support::Folder folder;
    install(folder);
    folder.write("assets/game/waves.toml",
                 "[[waves]]\nname = 'A'\narena = 'reactor'\n[[waves.groups]]\n[[waves]]\nname = "
                 "'B'\narena = 'reactor'\n[[waves.groups]]\n"
                 "enemies = [{ kind = 'dummy', x = 380 }, { kind = 'dummy', x = 580 }, { kind = "
                 "'dummy', x = 620 }]\n");
    const Script script =
        Script{}.tap("Return Return").wait(400).line("key down Down").wait(200).line("skip");
    support::run({"--headless", "--play", folder.write("script.txt", script.text), "--data-dir",
                  folder.path.string()},
                 "", &folder);
    CHECK(support::has(folder.read("scores.toml"), R"(medals = ["unhurt_wave", "big_blast"])"));
}
