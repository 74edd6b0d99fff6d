// Times each frame of a whole visit in a window of the given height, drawn in software: the title,
// the demo, the menus, a run that the bot wins, with a pause in it, and the score.
//
// The frames are the same each time, so each one's time is its best of several visits. That leaves
// out the machine's own stalls, and none of ours.
#include "demo.hpp"
#include "platform/files.hpp"

#include <SDL.h>

#include <cstdio>

namespace {

struct Frame {
    double seconds;
    int step;
    std::string stack;
};

std::vector<Frame> visit(int height, double& loading) {
    const auto folder = platform::unused_path(std::filesystem::temp_directory_path() / "hitches");
    std::filesystem::create_directory(folder);
    platform::replace_file(folder / "settings.toml",
                           "format = 1\nwindow_height = " + std::to_string(height) + "\n");
    const auto program = bench::demo({.autopilot = true, .data_dir = folder, .seed = 5});
    engine::Instance& game = *program->instance;

    namespace key = platform::key;
    const std::multimap<int, platform::Button> presses{
        {1100, key::space},  {1150, key::enter}, {1200, key::down},  {1230, key::enter},
        {1300, key::escape}, {1330, key::down},  {1360, key::enter}, {1400, key::escape},
        {1430, key::up},     {1431, key::up},    {1460, key::enter}, {3000, key::escape},
        {3060, key::escape}};
    std::vector<Frame> frames;
    loading = 0;
    for (int step = 1, after_run = 0; after_run < 240; ++step) {
        const double before = platform::seconds_now();
        if (const auto press = presses.find(step); press != presses.end()) {
            for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release})
                program->input(platform::ButtonChange{press->second, phase});
        }
        const bool was_loading = game.screens().names() == "Loading";
        program->input(platform::Tick{});
        game.draw(1);
        program->devices.canvas.present();
        const Frame frame{platform::seconds_now() - before, step, game.screens().names()};
        was_loading ? void(loading += frame.seconds) : frames.push_back(frame);
        if (frame.stack.starts_with("Score") || step > 60'000) ++after_run;
    }
    std::filesystem::remove_all(folder);
    return frames;
}

} // namespace

// hitches [HEIGHT [VISITS]]
int main(int argc, char** argv) {
    const int height = argc > 1 ? std::stoi(argv[1]) : 1080;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_VSYNC", "0", 1);
    double loading = 0;
    std::vector<Frame> best = visit(height, loading);
    for (int visits = argc > 2 ? std::stoi(argv[2]) : 3; visits > 1; --visits) {
        const std::vector<Frame> again = visit(height, loading);
        for (std::size_t at = 0; at < best.size(); ++at)
            best[at].seconds = std::min(best[at].seconds, again.at(at).seconds);
    }
    std::sort(best.begin(), best.end(),
              [](const Frame& a, const Frame& b) { return a.seconds > b.seconds; });
    const double median = best[best.size() / 2].seconds;
    std::printf("Loading takes %.2f s. The median of %zu frames is %.2f ms. The slowest:\n",
                loading, best.size(), median * 1000);
    for (std::size_t at = 0; at < 12; ++at) {
        std::printf("%6.2f ms %5.2f times  step %-6d %s\n", best[at].seconds * 1000,
                    best[at].seconds / median, best[at].step, best[at].stack.c_str());
    }
}
