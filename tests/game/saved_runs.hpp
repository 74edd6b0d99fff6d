// A copy of the demo on a folder of the player's files, and a disk that can be full.
#pragma once

#include "engine/app/upkeep.hpp"
#include "game/everything.hpp"
#include "game/run_saver.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#endif

namespace saved_runs {

using Demo = std::unique_ptr<support::App<screens::Manager>>;

// At the main menu.
inline Demo open(const support::Folder& folder, std::uint64_t seed = 1) {
    Demo demo = support::build<screens::Manager>(
        {.screens = screens::all(), .row_actions = screens::row_actions()},
        {.headless = true, .data_dir = folder.path, .steps = 999'999, .seed = seed});
    demo->wait(30);
    demo->tap(platform::key::enter);
    demo->wait(1);
    return demo;
}

#ifndef _WIN32
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};
#endif

} // namespace saved_runs
