#include "explorer/album.hpp"

#include "platform/files.hpp"

#include <unistd.h>

namespace explorer {

void Album::photograph(const std::string& screen, const Run& way) {
    platform::write_file(folder_ / (screen + ".txt"), way.recording());
    for (const Step wait : {120, 10, 0}) {
        Run run = way;
        run.moves.push_back({.wait = wait});
        const Outcome outcome = attempt(game_, {run});
        if (outcome.screen != screen || std::any_of(outcome.faults.begin(), outcome.faults.end(),
                                                    std::mem_fn(&Fault::is_fatal)))
            continue;
        return replay(game_, run, [&](Playback& playback) {
            playback.paint();
            game_.program.devices.canvas.save(folder_ / (screen + ".png"));
            photographs_[screen] = {run, playback.moment()};
        });
    }
}

void Album::check_for_slow_clocks(FaultFolder& faults) const {
    faults.lets_clock_tick = true;
    sleep(1);
    for (const auto& each : photographs_) {
        const Photograph& first = each.second;
        Moment second;
        replay(game_, first.run, [&](Playback& playback) {
            playback.paint();
            second = playback.moment();
        });
        if (second == first.moment) continue;
        const Outcome outcome =
            attempt(game_, {.run = first.run, .repeats = true, .lets_clock_tick = true});
        for (const Fault& fault : outcome.faults) faults.keep(fault, outcome.run);
    }
}

} // namespace explorer
