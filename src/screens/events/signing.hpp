// Putting a name to a score.
#pragma once

#include "game/records.hpp"

namespace screens {

struct NewRecord {
    int score;
    std::optional<int> rank; // in the table of high scores
};

struct NameChosen {
    std::string name;
};

struct ShowRecord {
    game::Standing standing;
};

} // namespace screens
