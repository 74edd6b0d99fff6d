// Players who have only the devices and what the screen shows, in the whole program.
#include "game/everything.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

#include <deque>

using platform::Button;
namespace key = platform::key;

namespace {

struct Desk {
    explicit Desk(std::uint64_t seed, game::Difficulty difficulty = game::Difficulty::normal)
        : app{support::build<screens::Manager>(
              {.screens = screens::all(), .row_actions = screens::row_actions()},
              {.headless = true, .steps = 999'999, .seed = seed})} {
        app->context().settings.change(
            [&](game::Settings& settings) { settings.difficulty = difficulty; });
        wait(30);
        tap(key::enter), tap(key::enter);
    }

    void hold(Button button, bool down) {
        if (std::exchange(held[button.id()], down) == down) return;
        app->input(platform::ButtonChange{button, down ? fsm::Phase::press : fsm::Phase::release});
    }
    void tap(Button button) { hold(button, true), hold(button, false); }
    void wait(int ticks) const { app->wait(ticks); }

    [[nodiscard]] std::string shows(const std::string& name) const {
        for (const engine::Fact& fact : app->screens().layers().front().state->facts()) {
            if (fact.name == name) return fact.value;
        }
        return "";
    }

    std::unique_ptr<support::App<screens::Manager>> app;
    std::map<int, bool> held;
};

// Does what each prompt says and no more, without aiming, and sees everything 15 ticks late.
struct Pupil {
    void play(Desk& desk) {
        seen.push_back({desk.shows("prompt"), desk.shows("heroine")});
        const std::string prompt = seen.front()[0], pose = seen.front()[1];
        seen.pop_front();
        if (!prompt.empty() && prompt != std::exchange(asked, prompt))
            lessons += prompt + " ", ticks = 0;
        const bool dives = prompt == "dive" || prompt == "chain";
        const bool bounced = pose != std::exchange(last_pose, pose) && pose == "Bouncing";
        const int beat = ticks++ % period;
        desk.hold(way, prompt == "run");
        desk.hold(key::space, (prompt == "jump" || dives) && beat < 15);
        desk.hold(key::down, prompt == "duck" || prompt == "bomb" ||
                                 (keeps_holding && asked == "duck") ||
                                 (dives && beat == dives_at) || (prompt == "chain" && bounced));
        if (prompt == "pause" && beat == 0)
            desk.tap(key::escape), desk.wait(9), desk.tap(key::escape);
        desk.wait(1);
    }

    Button way;
    bool keeps_holding;
    std::deque<std::array<std::string, 2>> seen{15, std::array<std::string, 2>{}};
    std::string asked, last_pose, lessons;
    int ticks = 0, period = 120, dives_at = 15;
};

} // namespace

TEST_CASE("to let go of Jump during a pause leaves the arc as it was, by any button") {
    const auto ticks_in_air = [](Button jump, int pause_after) {
        Desk desk{1};
        desk.wait(60), desk.hold(jump, true);
        int ticks = 0;
        for (; ticks == 0 || desk.shows("heroine") != "Standing"; ++ticks, desk.wait(1)) {
            if (ticks == pause_after)
                desk.tap(platform::pad::start), desk.hold(jump, false), desk.wait(40),
                    desk.tap(key::escape);
        }
        return ticks;
    };
    for (const Button jump : {key::space, key::w, platform::pad::a, platform::mouse::left}) {
        for (const int pause_after : {0, 1, 4})
            CHECK(ticks_in_air(jump, pause_after) == ticks_in_air(jump, -1));
    }
}

TEST_CASE("to stay in a lesson and hit its dummies gives no points") {
    Desk desk{1};
    Pupil pupil{key::right, false};
    while (desk.shows("prompt") != "chain") pupil.play(desk);
    const std::string score = desk.shows("score");
    desk.hold(key::space, false), desk.hold(key::down, true), desk.wait(500); // bombs
    CHECK((desk.shows("prompt") == "chain" && desk.shows("score") == score));
}

TEST_CASE("a daily run's score is saved as it rises") {
    const support::Folder folder;
    const auto app = support::build<screens::Manager>(
        {.screens = screens::all(), .row_actions = screens::row_actions()},
        {.headless = true, .data_dir = folder.path, .steps = 9999});
    for (const Button button : {key::enter, key::down, key::enter}) app->wait(40), app->tap(button);
    app->input(platform::ButtonChange{key::down});
    const auto score = [&] { return app->screens().top().state->facts().at(0).value; };
    while (score() == "0" && app->screens().names() == "Playing") app->wait(1);
    CHECK(support::has(folder.read("daily.toml"), " = " + score() + "\n"));
    CHECK(app->screens().names() == "Playing");
}

TEST_SUITE_BEGIN("slow");

TEST_CASE("one who obeys each prompt makes each move in time, and clears the first wave unhurt") {
    for (const game::Difficulty difficulty : game::difficulties) {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            CAPTURE(difficulty);
            CAPTURE(seed);
            Desk desk{seed, difficulty};
            Pupil pupil{seed % 2 == 0 ? key::left : key::right, seed % 4 < 2};
            bool hurt = false;
            for (int tick = 0; tick < 3000 && desk.shows("wave") == "1"; ++tick) {
                pupil.play(desk);
                hurt = hurt || desk.shows("heroine") == "Hurt";
                REQUIRE_MESSAGE(pupil.ticks < 500, pupil.asked);
            }
            CHECK(pupil.lessons == "run jump dive chain duck bomb pause ");
            CHECK((desk.shows("wave") == "2" && desk.shows("lives") == "3" && !hurt));
            CHECK(desk.shows("prompt").empty());
            CHECK(desk.app->context().player->taught);
        }
    }
}

TEST_CASE("whatever their first moves and their timing, players who obey land a dive and a chain") {
    int on_ledges = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        CAPTURE(seed);
        Desk desk{seed};
        fsm::Random random{seed};
        Pupil pupil{random.below(2) == 0 ? key::left : key::right, false};
        pupil.seen.resize(static_cast<std::size_t>(random.between(8, 20)));
        pupil.period = random.between(90, 200), pupil.dives_at = random.between(13, 26);
        desk.wait(105);
        for (int moves = random.between(1, 3); moves > 0; --moves) {
            desk.hold(pupil.way, true), desk.wait(random.between(25, 55)),
                desk.hold(pupil.way, false);
            desk.hold(key::space, true), desk.wait(random.between(5, 40)),
                desk.hold(key::space, false), desk.wait(30);
        }
        desk.wait(40);
        on_ledges +=
            desk.app->screens().layers().front().state->actors().at(0).box.bottom() < 400 ? 1 : 0;

        for (int tick = 0; tick < 3000 && pupil.asked != "duck"; ++tick) pupil.play(desk);
        CHECK(pupil.asked == "duck");
        CHECK(std::stoi(desk.shows("score")) >= 400); // a dive, and then a chain of two
    }
    CHECK(on_ledges >= 20);
}

TEST_CASE("a lesson waits for a slow player who is trying") {
    Desk desk{1};
    while (desk.shows("prompt") != "dive") desk.wait(1);
    for (int tries = 0; tries < 10; ++tries) desk.wait(480), desk.tap(key::left);
    CHECK(desk.shows("prompt") == "dive");
}

TEST_CASE("each prompt can be read although Down is held, and the last ends with its wave") {
    Desk desk{1};
    while (desk.shows("prompt") != "duck") desk.wait(1);
    desk.hold(key::down, true);
    std::map<std::string, int> shown;
    for (; desk.shows("wave") == "1"; desk.wait(1)) ++shown[desk.shows("prompt")];
    CHECK((shown["bomb"] >= 90 && shown["pause"] >= 180));
    CHECK(desk.shows("prompt") == "");
}

TEST_CASE("each prompt waits ten seconds for a player who does nothing") {
    Desk desk{1};
    std::map<std::string, int> shown;
    for (int tick = 0; tick < 6000; ++tick, desk.wait(1)) ++shown[desk.shows("prompt")];
    shown.erase("");
    CHECK(shown.erase("pause") == 1);
    CHECK(shown.size() == 6);
    for (const auto& prompt : shown) // and any freeze of a blow
        CHECK_MESSAGE((prompt.second >= 599 && prompt.second < 630), prompt.first);
}

TEST_CASE("pauses at any ticks of a random run, with the same buttons down, change nothing") {
    namespace mouse = platform::mouse;
    namespace pad = platform::pad;
    const std::vector<Button> buttons{key::left,   key::right,   key::space, key::down,
                                      mouse::left, mouse::right, pad::a,     pad::right};
    const std::vector<Button> pausers{key::escape, mouse::middle, pad::start};
    const auto hashes_of = [&](std::uint64_t seed, bool pauses) {
        Desk desk{seed};
        fsm::Random hands{seed}, whim{seed};
        const auto any = [](const std::vector<Button>& among, fsm::Random& random) {
            return among[static_cast<std::size_t>(random.below(static_cast<int>(among.size())))];
        };
        std::vector<std::string> hashes;
        while (hashes.size() < 8000 && desk.app->screens().names() == "Playing") {
            const Button button = any(buttons, hands);
            if (hands.below(5) == 0) desk.hold(button, !desk.held[button.id()]);
            if (hands.below(40) == 0) desk.app->send(platform::PointerMove{hands.below(960), 300});
            if (pauses && whim.below(3) == 0) {
                desk.tap(any(pausers, whim));
                REQUIRE(desk.app->screens().names() == "Playing,Menu");
                desk.wait(whim.below(40));
                desk.tap(any(pausers, whim));
            }
            desk.wait(1);
            hashes.push_back(desk.shows("hash"));
        }
        return hashes;
    };
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const std::vector<std::string> unbroken = hashes_of(seed, false);
        CHECK(unbroken.size() > 1000);
        CHECK_MESSAGE((hashes_of(seed, true) == unbroken), seed);
    }
}

TEST_CASE("the screens change the music: for the menus, each arena and the boss") {
    std::vector<std::string> heard;
    const auto app = support::build<screens::Manager>(
        {.music = "music", .screens = screens::all(), .row_actions = screens::row_actions()},
        {.headless = true, .autopilot = true, .steps = 999'999, .seed = 5});
    for (int tick = 0; tick < 40000 && app->screens().names() != "Score"; ++tick) {
        for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release}) {
            if (tick == 30 || tick == 40) app->input(platform::ButtonChange{key::enter, phase});
        }
        app->wait(1);
        if (heard.empty() || heard.back() != app->context().audio.music())
            heard.push_back(app->context().audio.music());
    }
    CHECK(fsm::joined(heard, ",") ==
          "music,tracks/rooftops,tracks/foundry,tracks/reactor,tracks/boss,,music");
}
