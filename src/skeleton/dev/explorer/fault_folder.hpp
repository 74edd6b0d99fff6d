// Keeps one short recording for each cause of a fault, up to 20. Faults are taken to share a cause
// if they crash at the same place in the code, have the same message, or concern the same words or
// the same line of a screen.
#pragma once

#include "explorer/storyboard.hpp"

namespace explorer {

class FaultFolder {
public:
    FaultFolder(Game& game, Discoveries& found, std::filesystem::path path);

    void clear() const; // of the recordings that an earlier exploration left
    void keep(Fault fault, Run run);
    [[nodiscard]] bool is_full() const { return found_.faults.size() >= 20; }
    [[nodiscard]] bool knows_as_stuck(const std::string& screen) const;

    bool lets_clock_tick = false; // between the two plays of a run that differs

private:
    [[nodiscard]] Run shortened(Fault& fault, Run run) const;

    Game& game_;
    Discoveries& found_;
    std::filesystem::path path_;
    std::set<std::string> signs_;
};

} // namespace explorer
