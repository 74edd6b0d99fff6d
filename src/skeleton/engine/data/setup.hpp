// How a run begins: all that its screens can see, before any input. A recording's header is this
// value, written down.
#pragma once

#include "engine/data/date.hpp"
#include "engine/data/text.hpp"
#include "platform/host.hpp"

namespace engine {

struct Setup {
    std::uint64_t seed = 1;
    Date today;
    bool autopilot = false;
    std::map<std::string, std::string> flags; // those of the game's own that were given, by name

    platform::Host host;
    std::vector<std::string> languages; // the codes of those that the game has
    std::string language;               // from --language

    // The rules are the flow, the charts and the data files. The hash stands for them all, and only
    // those that may not be the same in `assets` are held here.
    std::string rules_hash;
    Files rules;

    Files saves; // the player's files

    bool operator==(const Setup&) const = default;
};

} // namespace engine
