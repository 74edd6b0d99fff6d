// What a player would hear. SDL's disk driver writes into a small pipe, from which the test reads
// a tick's worth for each tick, so the sound keeps step with the game however fast both run.
#ifdef __linux__
#include "game/everything.hpp"
#include "game/rig.hpp"
#include "game/sim/bot.hpp"
#include "game/view/sounds.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <thread>

namespace {

using Samples = std::vector<float>; // at 22,050 a second, as in the files
constexpr std::size_t block = 512;  // sounds begin where one of the mixer's blocks does

struct Ear {
    explicit Ear(int music_volume) {
        const std::string file = folder / "pipe";
        REQUIRE(mkfifo(file.c_str(), 0600) == 0);
        pipe = open(file.c_str(), O_RDONLY | O_NONBLOCK);
        fcntl(pipe, F_SETFL, 0);
        fcntl(pipe, F_SETPIPE_SZ, 4096);
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIODELAY", "0", 1);
        setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
        // A dummy window loses the focus at once, which would pause the game.
        folder.write("settings.toml", "format = 1\npause_on_lost_focus = false\n"
                                      "effects_volume = 100\nmusic_volume = " +
                                          std::to_string(music_volume));
        const std::string flow = folder.write(
            "flow.toml", "initial = 'Playing'\n[Playing]\nPause = { do = 'push', to = 'Menu' }\n"
                         "[Menu]\nBack = { do = 'pop' }\n");
        app = support::build<screens::Manager>({.music = "music", .screens = screens::all()},
                                               {.flow = flow, .data_dir = folder.path});
    }

    ~Ear() {
        std::thread drain{[this] { // or the mixer could never finish its last block
            for (std::array<char, 4096> bytes{}; read(pipe, bytes.data(), bytes.size()) > 0;) {
            }
        }};
        app.reset();
        drain.join();
        close(pipe);
    }

    void listen_for_a_tick() {
        std::array<std::int16_t, 4> frames{}; // two, of two channels
        std::array<char, sizeof frames * 368> bytes{};
        for (std::size_t have = 0; have < bytes.size();) {
            const ssize_t count = read(pipe, bytes.data() + have, bytes.size() - have);
            if (count <= 0) FAIL("the sound has ended");
            have += static_cast<std::size_t>(count);
        }
        for (std::size_t at = 0; at < bytes.size(); at += sizeof frames) {
            std::memcpy(frames.data(), bytes.data() + at, sizeof frames);
            heard.push_back(frames[0]);
        }
    }

    // The bot wins a run, and a player who dives once and then ducks loses one among tanks. Returns
    // when each sound was due.
    std::map<std::string, std::vector<std::size_t>> hear_two_runs() {
        std::map<std::string, std::vector<std::size_t>> due;
        for (const bool tries : {true, false}) {
            game::World world{game::shipped_rules(), {.seed = 5, .wave = tries ? 1 : 6}};
            for (game::Bot bot; !world.is_over(); listen_for_a_tick()) {
                const game::Input idle{.down = world.phase != game::Phase::intro,
                                       .jump_pressed = world.phase_ticks == 10,
                                       .down_pressed = world.phase_ticks == 30};
                world.tick(tries ? bot.play(game::Sight{world}) : idle);
                game::play_sounds(app->context().audio, world);
                for (const game::Happening& happening : world.happenings) {
                    due[game::sound_of(happening.kind, world.heroine.chain)].push_back(
                        heard.size());
                }
            }
        }
        return due;
    }

    // Whether the sound begins, about as loud as its file, within a seventh of a second.
    [[nodiscard]] bool begins(const Samples& sound, std::size_t at) const {
        for (std::size_t start = at / block * block; start < at + 6 * block; start += block) {
            float both = 0, own = 0;
            for (std::size_t i = 0;
                 i < std::min<std::size_t>(sound.size(), 4000) && start + i < heard.size(); ++i) {
                both += heard[start + i] * sound[i];
                own += sound[i] * sound[i];
            }
            if (both > own / 2) return true;
        }
        return false;
    }

    [[nodiscard]] float peak(std::size_t from = 0) const {
        float most = 0;
        for (; from < heard.size(); ++from) most = std::max(most, std::abs(heard[from]));
        return most;
    }

    support::Folder folder;
    int pipe = -1;
    std::unique_ptr<support::App<screens::Manager>> app;
    Samples heard;
};

Samples samples_of(const std::string& name) {
    const std::string bytes =
        support::read(support::assets_dir / "sounds" / (name + ".wav")).substr(44);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    return {samples.begin(), samples.end()};
}

} // namespace

TEST_SUITE_BEGIN("slow");

TEST_CASE("each sound is heard at its event, and not before") {
    Ear ear{0};
    auto due = ear.hear_two_runs();
    for (const std::string& name : game::all_sounds()) {
        CAPTURE(name);
        const Samples sound = samples_of(name);
        const std::vector<std::size_t>& events = due[name];
        if (events.empty() && name > "game/hit_3" && name <= "game/hit_8") continue; // a long chain
        REQUIRE_FALSE(events.empty());
        const auto found = std::count_if(events.begin(), events.end(),
                                         [&](std::size_t at) { return ear.begins(sound, at); });
        CHECK(static_cast<std::size_t>(found) * 10 >=
              events.size() * 9); // the next may cut one short
        if (events[0] > 22050) CHECK_FALSE(ear.begins(sound, events[0] - 22050));
    }
}

TEST_CASE("nothing clips at full volume") {
    Ear ear{100};
    ear.hear_two_runs();
    CHECK(ear.peak() > 10000);
    CHECK(ear.peak() < 30000); // a sum that had clipped would leave the limiter at 30,398
}

TEST_CASE("play's sounds stop under the pause menu") {
    const auto loudness_after_a_bomb = [](bool pause) {
        Ear ear{0};
        ear.app->input(platform::ButtonChange{platform::key::down});
        for (int tick = 1; tick <= 120; ++tick) {
            if (tick == 95 && pause) ear.app->tap(platform::key::escape);
            ear.app->wait(1);
            ear.listen_for_a_tick();
        }
        return ear.peak(ear.heard.size() - 4000);
    };
    CHECK(loudness_after_a_bomb(false) > 1000);
    CHECK(loudness_after_a_bomb(true) == 0);
}

TEST_CASE("a rewind repeats no sound") {
    Ear ear{0};
    ear.app->input(platform::ButtonChange{platform::key::space});
    const auto loudness = [&] {
        ear.heard.clear();
        for (int tick = 0; tick < 60; ++tick) ear.listen_for_a_tick();
        return ear.peak();
    };
    ear.app->wait(3);
    CHECK(loudness() > 1000); // her jump

    ear.app->go_to(2);
    CHECK(ear.app->instance->steps_done() == 2);
    CHECK(loudness() == 0);
}

TEST_CASE("the music is quieter under the pause menu, and comes back") {
    Ear ear{100};
    const auto loudness_after = [&](bool escape) {
        if (escape) ear.app->tap(platform::key::escape);
        for (int tick = 0; tick < 200; ++tick, ear.listen_for_a_tick())
            ear.app->context().audio.tick();
        return ear.peak(ear.heard.size() - 40000);
    };
    const float playing = loudness_after(false), paused = loudness_after(true);
    CHECK((paused > playing / 5 && paused < playing / 2));
    CHECK(loudness_after(true) > playing * 0.8F);
}
#endif
