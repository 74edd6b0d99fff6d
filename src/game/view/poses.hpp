// A picture for each state, found by name: a sentry in Patrol is art/sentry/patrol. Further frames
// are patrol_2, patrol_3 and so on.
#pragma once

#include "game/sim/rules.hpp"

#include <filesystem>
#include <map>

namespace game {

class Poses {
public:
    // A state that has no picture is reported, and borrows its creature's first. So it can be
    // tried in a running game.
    Poses(const std::filesystem::path& art, const Rules* rules, fsm::Findings& findings);

    // Counts round the state's frames.
    [[nodiscard]] std::string_view frame(const std::string& creature, const std::string& state,
                                         int number) const;
    [[nodiscard]] const std::vector<std::string>& all() const { return wanted_; } // found or not

private:
    using Frames = std::vector<std::string>;

    void find(const std::filesystem::path& art, const std::string& creature,
              const fsm::ChartTable& chart, fsm::Findings& findings);

    std::map<std::pair<std::string, std::string>, Frames> frames_;
    std::map<std::string, Frames> stand_ins_; // each creature's first pose
    Frames wanted_;
};

} // namespace game
