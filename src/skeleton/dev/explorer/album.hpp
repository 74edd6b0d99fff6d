// The storyboard's picture of each screen, and the recording that reaches it.
#pragma once

#include "explorer/fault_folder.hpp"

namespace explorer {

class Album {
public:
    Album(Game& game, std::filesystem::path folder) : game_{game}, folder_{std::move(folder)} {}

    // It is taken once the screen has settled, unless it leaves by itself before that.
    void photograph(const std::string& screen, const Run& way);
    // Takes each picture again a second later. A clock that counts seconds gives the same in two
    // runs that follow each other at once.
    void check_for_slow_clocks(FaultFolder& faults) const;

private:
    struct Photograph {
        Run run;
        Moment moment;
    };

    Game& game_;
    std::filesystem::path folder_;
    std::map<std::string, Photograph> photographs_;
};

} // namespace explorer
