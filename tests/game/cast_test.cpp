#include "game/rig.hpp"
#include "game/sim/bot.hpp"

#include <set>
#include <sstream>

using namespace game;
using Kind = Happening::Kind;

TEST_CASE_FIXTURE(Rig, "the gunner's table is exactly this") {
    const std::array<std::string, 5> rows{
        "Idle          Walk          Idle   Shoot         Idle  Dead",
        "Walk          Walk          Idle   ShootWalking  Walk  Dead",
        "Shoot         ShootWalking  Shoot  Shoot         Idle  Dead",
        "ShootWalking  ShootWalking  Shoot  ShootWalking  Walk  Dead",
        "Dead          Dead          Dead   Dead          Dead  Dead"};
    Enemy& gunner = add("gunner", 100);
    for (const std::string& row : rows) {
        std::istringstream cells{row};
        std::string from, to;
        cells >> from;
        for (const Cue cue : {Cue::go, Cue::stand, Cue::shoot, Cue::cease, Cue::die}) {
            cells >> to;
            gunner.state = {fsm::only(world.chart_of(gunner).find(from).value())};
            send(world, gunner, cue);
            CHECK(state(gunner) == to);
        }
    }
}

TEST_CASE_FIXTURE(
    Rig, "a guard attacks when she is near, gives up when she isn't, and flees when hurt") {
    Enemy& guard = add("grenadier", 800);
    run(75);
    CHECK(world.chart_of(guard).is_in(guard.state, "Attack"));
    her.x = 20 * pixel;
    run(1);
    CHECK(state(guard) == "Patrol");
    dive_on(guard);
    CHECK(state(guard) == "Flee");
}

TEST_CASE_FIXTURE(Rig, "the tank shells only when Sieged, and always packs before it moves") {
    const Enemy& tank = add("tank", 900);
    std::set<std::string> changes;
    for (int tick = 0; tick < 3000; ++tick) {
        const std::string before = state(tank);
        const auto shells = count(Kind::shell);
        world.heroine.safe_ticks = 10;
        run(1);
        if (count(Kind::shell) > shells) REQUIRE(before == "Sieged");
        if (state(tank) != before) changes.insert(before + ">" + state(tank));
    }
    CHECK(count(Kind::shell) > 5);
    CHECK(changes == std::set<std::string>{"Moving>Deploying", "Deploying>Sieged", "Sieged>Packing",
                                           "Packing>Moving"});
}

TEST_CASE_FIXTURE(Rig, "a lid stops a dive") {
    const Enemy& tank = add("tank", 480);
    dive_on(tank);
    CHECK(count(Kind::clang) == 1);
    CHECK(tank.health == world.creature_of(tank).health);
}

TEST_CASE_FIXTURE(Rig, "after a stun the boss is in the same phase and the same states") {
    Enemy& boss = add("boss", 900);
    world.heroine.safe_ticks = 1000;
    send(world, boss, Cue::enrage);
    run(120);
    CHECK(state(boss) == "Crouching+Shelling");
    send(world, boss, Cue::stun);
    run(69);
    CHECK(state(boss) == "Stunned");
    run(1);
    CHECK(state(boss) == "Crouching+Shelling");
}

TEST_CASE("a reloaded chart takes over a running world, which keeps its states") {
    World world{shipped_rules(), {}};
    world.tick({.down = true});

    const std::string path = "charts/heroine.toml";
    const std::string edited =
        support::replaced(support::read(support::assets_dir / path), "[Ducking]",
                          "[Ducking]\nJump = { to = 'Jumping' }");
    const auto content = support::content_in<Content>(support::assets_dir, {{path, {"", edited}}});
    world.adopt(*content.rules);
    CHECK(has(world, Stance::low));
    world.tick({.down = true, .jump_pressed = true});
    CHECK(world.rules->heroine->describe(world.heroine.state) == "Jumping");
}

TEST_CASE("a world goes on under rules that have lost its creatures, groups and waves") {
    Rules fewer = shipped_rules();
    fewer.creatures.erase(fewer.creatures.begin());
    fewer.waves = {{.groups = {{.spawns = {{0, arena_width / 2}}}}}};
    for (int ticks = 100; ticks < 20'000; ticks += 700) {
        World world{shipped_rules(), {.lives = 999, .teaching = ticks < 2000}};
        Bot bot;
        for (int tick = 0; tick < ticks; ++tick) world.tick(bot.play(Sight{world}));
        std::vector<std::string> kept, found;
        for (const Enemy& enemy : world.enemies) {
            if (enemy.creature != 0) kept.push_back(world.creature_of(enemy).name);
        }
        world.adopt(fewer);
        for (const Enemy& enemy : world.enemies) found.push_back(world.creature_of(enemy).name);
        CHECK(found == kept);
        for (int tick = 0; tick < 20'000 && !world.is_decided(); ++tick)
            world.tick(bot.play(Sight{world}));
        CHECK_MESSAGE((world.phase == Phase::won && world.wave == 1), ticks);
    }
}

TEST_CASE("a wrong arena, wave or creature file is refused with its line and cause") {
    const support::Folder copy;
    install(copy);
    const std::vector<std::array<std::string, 4>> cases{
        {"arenas", "y = 378", "y = 900", "arenas.toml:7: error: invalid: 'y' must be from"},
        {"arenas", "y = 268", "y = 120",
         "arenas.toml:6: error: invalid: 'ledges' has one out of reach"},
        {"arenas", "[foundry]", "[cellar]",
         "arenas.toml:12: error: invalid: its pictures belong in art/arenas/cellar"},
        {"creatures", "speed = 60", "sped = 60",
         "creatures.toml:8: error: unknown: no key is named 'sped'; did you mean 'speed'?"},
        {"creatures", "\"guard\"", "\"gard\"",
         "creatures.toml:5: error: invalid: 'chart' names charts/gard.toml"},
        {"waves", "\"sentry\"", "\"sentri\"",
         "waves.toml:10: error: unknown: no kind is named 'sentri'; did you mean 'sentry'?"},
        {"waves", "\"rooftops\"", "7", "waves.toml:7: error: invalid: 'arena' must be text"},
        {"waves", "\"chain\"", "\"chian\"", "no teaches is named 'chian'; did you mean 'chain'?"},
        {"difficulties", "hard =", "# hard =", "'hard' is missing"}};
    for (const auto& each : cases) {
        const std::string file = "assets/game/" + each[0] + ".toml", good = copy.read(file);
        copy.edit(file, each[1], each[2]);
        for (const support::Words& flags :
             {support::Words{"--check"}, {"--headless", "--steps", "1"}}) {
            const support::Result result = support::run(flags, "", &copy);
            CHECK_MESSAGE((result.status == 1 && support::has(result.err, each[3])), result.err);
        }
        copy.write(file, good);
    }
}

TEST_CASE("a chart that the game can't be won with is named, with what it lacks") {
    const support::Folder copy;
    install(copy);
    const std::string die = R"(Die = { to = "Dead" })";
    const std::vector<std::array<std::string, 4>> cases{
        {"guard", die, "", "guard.toml:11: warning: unplayable: it can't be beaten in Patrol"},
        {"gunner", die, "", "gunner.toml:5: warning: unplayable: it can't be beaten in Idle"},
        {"boss", die, R"(Die = { to = "Stunned" })", "it can't be beaten in Pacing"},
        {"tank", die, R"(Die = { guard = "is_rested", to = "Dead" })", "beaten in Sieged"},
        {"tank", "[Alive]", "[Alive]\ntags = ['armoured']", "'armoured' in every state"},
        {"heroine", R"(tags = ["diving"])", "", "with the tag 'diving'"},
        {"heroine", R"(tags = ["low"])", "", "with the tag 'low'"},
        {"heroine", "Bounce =", "# Bounce =", "needs a row for Bounce"},
        {"heroine", R"(enter = "jump")", "", "she can't jump: "},
        {"heroine", "Release =", "# Release =", "Release must lead out"},
        {"heroine", "[Standing]",
         "[Standing]\nalways = { guard = 'is_supported', to = 'Standing' }",
         "heroine.toml:16: error: loop: the chart never comes to rest, through Standing"},
        // A slow death is one all the same.
        {"tank", die, "Die = { to = 'Packing' }", ""}};
    for (const auto& each : cases) {
        const std::string file = "assets/charts/" + each[0] + ".toml", good = copy.read(file);
        copy.edit(file, each[1], each[2]);
        if (each[3].empty()) copy.edit(file, R"(60, to = "Moving")", R"(60, to = "Dead")");
        const support::Result result = support::run({"--check"}, "", &copy);
        CHECK_MESSAGE(
            (result.status == (each[3].empty() ? 0 : 1) && support::has(result.err, each[3])),
            each[3], " in ", result.err);
        copy.write(file, good);
    }
}

TEST_CASE("a state with no picture is refused at start, and borrows one in a running game") {
    const support::Folder copy;
    install(copy);
    const std::string file = "assets/charts/heroine.toml";
    const std::string edited =
        support::replaced(copy.read(file), "[Standing]",
                          "[Standing]\nafter = { ticks = 5, to = 'Resting' }") +
        "[Resting]\nparent = 'Grounded'\n";
    support::Script script = support::Script{}.tap("Return Return");
    std::istringstream lines{edited};
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) script.line("edit " + line);
    }
    const support::Result result =
        support::run({"--headless", "--trace", "--play",
                      copy.write("script.txt", script.line("reload heroine").text), "--steps",
                      "200", "--screenshot", copy / "frame.png"},
                     "", &copy);
    CHECK((result.status == 0 && result.fact("heroine") == "Resting"));

    copy.write(file, edited);
    CHECK(support::has(support::run({"--check"}, "", &copy).err,
                       "error: invalid: Resting has no picture; add art/heroine/resting.svg"));
}

TEST_CASE("the rules' fingerprint follows every file, whatever warnings there are") {
    const support::Folder copy;
    install(copy);
    std::set<std::uint64_t> fingerprints;
    const std::vector<std::array<std::string, 3>> edits{{"charts/tank", "final = true", ""},
                                                        {"game/creatures", "= 60", "= 61"},
                                                        {"charts/tank", "= 200", "= 201"}};
    for (const auto& edit : edits) {
        copy.edit("assets/" + edit[0] + ".toml", edit[1], edit[2]);
        fingerprints.insert(support::content_in<Content>(copy.path / "assets").fingerprint());
        CHECK(support::has(support::run({"--check"}, "", &copy).err, "warning"));
    }
    CHECK(fingerprints.size() == edits.size());
}

TEST_CASE("the game's files read the same as people save them") {
    const support::Folder copy;
    install(copy);
    for (const auto& entry : support::fs::recursive_directory_iterator{copy.path}) {
        if (entry.path().extension() == ".toml")
            copy.write(entry.path().string(), support::as_saved_by_hand(support::read(entry)));
    }
    CHECK(support::content_in<Content>(copy.path / "assets").fingerprint() ==
          support::content_in<Content>().fingerprint());
}
