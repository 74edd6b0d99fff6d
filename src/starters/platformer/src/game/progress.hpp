// What is kept between games.
#pragma once

#include "engine/save/form.hpp"
#include "engine/ui/drawing.hpp"
#include "fsm/chart.hpp"

namespace game {

// A level as it stood when a lantern was lit. Things are known by their ids in the map.
struct Checkpoint {
    struct KeptSnail {
        int id = 0;
        engine::Point feet;
        bool faces_left = false;
        fsm::NamedChartState state;

        void fields(engine::Form& form) {
            form.field("id", id);
            form.field("x", feet.x, -1e7F, 1e7F);
            form.field("y", feet.y, -1e7F, 1e7F);
            form.field("faces_left", faces_left);
            form.field("state", state);
        }
    };

    int lantern = 0;
    std::set<int> gems;
    std::vector<KeptSnail> snails;

    void fields(engine::Form& form) {
        form.field("lantern", lantern);
        form.field("gems", gems);
        form.field("snails", snails);
    }
};

// Each is by the path of a level's file.
struct Progress {
    std::map<std::string, int> most_gems; // of the levels that have been cleared
    std::map<std::string, Checkpoint> checkpoints;

    void fields(engine::Form& form) {
        form.field("most_gems", most_gems, 0, 1'000'000);
        form.field("checkpoints", checkpoints);
    }
};

} // namespace game
