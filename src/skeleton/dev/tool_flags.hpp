// The flags that the tools add. A package knows them too, so that it can say why they do nothing.
#pragma once

#include "engine/app/flags.hpp"

namespace dev {

inline std::vector<engine::PluginFlag> tool_flags() {
    return {{"inspect", "", "Start with the inspector open"},
            {"from", "N|end", "With --play: fast-forward to step N, and go on from there"},
            {"watch", "DIR", "For cmake/quickstart watch: go on from the run that is kept here"},
            {"explore", "DIR", "Play every screen, and write its faults and a storyboard here"},
            {"effort", "N", "With --explore: try N times as hard"}};
}

} // namespace dev
