#pragma once

#include "support/program.hpp"

namespace support {

// A saved run on its last life, so that standing still soon brings a high score.
struct LastLife {
    LastLife() {
        folder.write(
            "run.toml",
            "format = 1\ndifficulty = \"hard\"\nseed = 5\nwave = 2\nscore = 1234\nlives = 1\n");
    }

    Folder folder;
    Words flags{"--data-dir", folder.path.string()};
};

inline constexpr int until_lost = 9000;

inline Script asked_for_a_name() {
    return Script{}.tap("Return Return").wait(until_lost);
}

} // namespace support
