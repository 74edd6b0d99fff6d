// Going back in time, beside a headless replay; and a frame with the inspector closed, beside one
// with no inspector. Run it with SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy.
#include "demo.hpp"
#include "inspector/inspector.hpp"
#include "inspector/live_view.hpp"

#include <iostream>

namespace {

using bench::part_of;
using bench::time_of;
using Program = bench::Demo;
constexpr engine::Step length = engine::seconds(360);

// The bot's run, from two presses on.
std::unique_ptr<Program> program_for(engine::Flags flags, bool with_inspector) {
    flags.autopilot = true, flags.seed = 5, flags.steps = flags.headless ? length : 2 * length;
    std::vector<engine::Plugin> plugins;
    if (with_inspector) plugins.push_back(inspector::attach());
    const std::string script =
        "#! recording 1\n40 key down Return\n50 key down Space\n#! until 21600\n";
    return bench::demo(flags, engine::parse_script({"", script}), plugins);
}

// Returns the longest frame on the way.
double seek(Program& program, engine::Step step) {
    double longest = 0;
    part_of<inspector::Inspector>(program).throttle.frozen = true;
    part_of<dev::Rewinder>(program).seek(step);
    do longest = std::max(longest, time_of([&] { program.frame(); }));
    while (part_of<dev::Rewinder>(program).is_seeking());
    return longest;
}

double frames_of(bool with_inspector) {
    const auto program = program_for({}, with_inspector);
    while (program->instance->steps_done() < 9000) program->input(platform::Tick{});
    return time_of([&] {
        for (int frame = 0; frame < 60; ++frame) {
            program->input(platform::Tick{});
            program->instance->draw(1);
            program->devices.canvas.present();
        }
    });
}

} // namespace

int main() {
    double replay = 1e9, plain = 1e9, selected = 1e9, longest = 1e9, without = 1e9, closed = 1e9;
    for (int turn = 0; turn < 30; ++turn) {
        auto program = program_for({.headless = true}, false);
        for (int tick = 0; tick < 30; ++tick)
            program->input(platform::Tick{}); // which reads the pictures
        replay = std::min(replay, time_of([&] {
                              while (program->frame()) {
                              }
                          }));
        program.reset();

        program = program_for({.for_plugins = {{"inspect", ""}}}, true);
        seek(*program, length);
        plain = std::min(plain,
                         time_of([&] { longest = std::min(longest, seek(*program, length - 1)); }));
        seek(*program, 9000);
        program->input(platform::ButtonChange{platform::key::function(5)});
        seek(*program, length);
        selected = std::min(selected, time_of([&] { seek(*program, length - 1); }));
        program.reset();

        without = std::min(without, frames_of(false));
        closed = std::min(closed, frames_of(true));
    }
    std::cout << "a headless replay of six minutes: " << replay
              << " s\na seek to its end: " << plain / replay << " times that, and "
              << selected / replay
              << " with an actor selected\nthe longest frame of a seek: " << longest * 1000
              << " ms\na frame with the inspector closed: " << closed / without
              << " times one without it\n";
}
