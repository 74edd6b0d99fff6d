// What a player or a developer waits for, in a window of 1920×1080 that is drawn in software.
// Each time is the best of three.
#include "demo.hpp"
#include "inspector/inspector.hpp"
#include "platform/files.hpp"
#include "platform/sdl.hpp"
#include "reload/hot_reload.hpp"

#include <cstdio>

namespace {

using bench::Demo;
using bench::part_of;
using bench::time_of;

void show_frame(Demo& program) {
    program.input(platform::Tick{});
    program.instance->draw(1);
    program.devices.canvas.present();
}

// A change may be worked off over many frames, so this gives the longest of them, and their excess.
void report(const char* what, Demo& program, const std::function<void(int)>& change) {
    constexpr int frames = 120;
    double longest = 1e9, excess = 1e9;
    for (int frame = 0; frame < frames; ++frame) show_frame(program); // what came before is done
    const double usual = time_of([&] {
        for (int frame = 0; frame < frames; ++frame) show_frame(program);
    });
    for (int turn = 0; turn < 3; ++turn) {
        double most = 0, all = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const double took = time_of([&] {
                if (frame == 0) change(turn);
                show_frame(program);
            });
            most = std::max(most, took);
            all += took;
        }
        longest = std::min(longest, most);
        excess = std::min(excess, all - usual);
    }
    std::printf("%-30s longest frame %6.1f ms, %5.1f usual ones; %5.0f ms more in all\n", what,
                longest * 1000, longest * frames / usual, std::max(0.0, excess) * 1000);
}

void press(Demo& program, platform::Button button) {
    for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release})
        program.input(platform::ButtonChange{button, phase});
    show_frame(program);
}

// The bot plays, and Return starts its next run.
void report_step_back(int minutes) {
    const auto program = bench::demo({.autopilot = true, .seed = 5}, {}, {inspector::attach()});
    const engine::Step end = engine::seconds(engine::Ticks{60} * minutes);
    while (program->instance->steps_done() < end) {
        if (program->instance->steps_done() % 200 == 40) press(*program, platform::key::enter);
        program->input(platform::Tick{});
    }
    auto& rewinder = part_of<dev::Rewinder>(*program);
    double best = 1e9;
    for (int back = 1; back <= 3; ++back) {
        rewinder.seek(end - back);
        best = std::min(best, time_of([&] { rewinder.arrive(); }));
    }
    std::printf("a step back after %2d minutes   %.0f ms\n", minutes, best * 1000);
}

} // namespace

int main() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_VSYNC", "0", 1);
    const auto folder = platform::unused_path(std::filesystem::temp_directory_path() / "waits");
    std::filesystem::create_directory(folder);
    platform::replace_file(folder / "settings.toml", "format = 1\nwindow_height = 1080\n");

    std::unique_ptr<Demo> program;
    const double first = time_of([&] {
        program = bench::demo({.autopilot = true, .data_dir = folder, .seed = 5}, {},
                              {inspector::attach()});
        show_frame(*program);
    });
    const double loading = time_of([&] {
        while (program->instance->screens().names() == "Loading") show_frame(*program);
    });
    std::printf("the first frame comes after %.0f ms, and the title %.0f ms later\n", first * 1000,
                loading * 1000);
    for (int each = 0; each < 2; ++each) press(*program, platform::key::enter);

    const std::string flow = platform::read_file(ASSETS "/flow.toml", 1U << 20U);
    auto& reload = part_of<dev::HotReload>(*program);
    report("a hot reload of the flow", *program,
           [&](int turn) { reload.edit("flow", flow + "#" + std::to_string(turn)); });
    report("and of 250 KB of it", *program, [&](int turn) {
        std::string large = flow;
        while (large.size() < 250'000)
            large += "# a line of comment " + std::to_string(turn) + "\n";
        reload.edit("flow", large);
    });
    report("a change of language", *program, [&](int turn) {
        program->context().settings.change(
            [&](game::Settings& now) { now.language = turn % 2 == 0 ? "zh-Hant" : "ru"; });
    });
    report("a save", *program, [&](int turn) {
        program->context().settings.change(
            [&](game::Settings& now) { now.music_volume = 10 * turn; });
    });
    report("a change of palette", *program, [&](int /*turn*/) {
        program->devices.canvas.set_palette([](platform::Color color) {
            return platform::Color{color.g, color.r, color.b, color.a};
        });
    });
    program->devices.canvas.set_palette(nullptr);
    report("a resize", *program, [&](int turn) {
        const int height = turn % 2 == 0 ? 1062 : 1080;
        program->devices.window->resize(height * 16 / 9, height);
        SDL_PumpEvents();
    });
    program.reset();
    std::filesystem::remove_all(folder);
    for (const int minutes : {6, 60}) report_step_back(minutes);
}
