// What a game may know of the system that it is played on. A recording stores this, so a replay on
// another system gives the same run.
#pragma once

#include <string>
#include <vector>

namespace platform {

struct Host {
    bool is_browser = false;
    int tallest_window = 1 << 15;       // that its display has room for
    bool reduces_motion = false;        // as the player has told their system
    std::vector<std::string> languages; // likewise, such as "sr-RS", the best first

    bool operator==(const Host&) const = default;
};

} // namespace platform
