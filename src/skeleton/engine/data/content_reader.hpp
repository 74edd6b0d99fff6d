// Gives a game's content the files that it asks for, and notes which those were.
#pragma once

#include "engine/data/text.hpp"
#include "fsm/findings.hpp"
#include "fsm/spec.hpp"

#include <set>

namespace engine {

using Paths = std::set<std::string>; // under `assets`, with forward slashes

struct ChartSource {
    std::string name, path; // as in "guard" and "charts/guard.toml"
    fsm::Spec spec;
};

struct ContentReader {
    std::filesystem::path assets;
    Files given; // by path, in place of those in `assets`. An empty text means that there is none
    std::optional<Paths>
        known; // if set, a folder has these and the given ones, whatever is on disk

    // What has come of it.
    Files files; // by path
    Paths listed;
    std::vector<ChartSource> charts;
    fsm::Findings findings;

    const Source& read(const std::string& path); // throws Failure if it can't
    std::vector<std::string> list(const std::string& folder, const Paths& extensions);
};

} // namespace engine
