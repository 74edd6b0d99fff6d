// All that a save slot holds.
#pragma once

#include "engine/save/form.hpp"
#include "engine/ui/drawing.hpp"

namespace game {

struct Hero {
    static constexpr int most_hearts = 5;

    engine::Point at;
    int hearts = most_hearts, gold = 4;
    std::map<std::string, int> bag; // how many of each item, by name
    bool gate_open = false;

    [[nodiscard]] int count(const std::string& item) const {
        return bag.contains(item) ? bag.at(item) : 0;
    }

    void fields(engine::Form& form) {
        form.field("x", at.x, 0, 9999);
        form.field("y", at.y, 0, 9999);
        form.field("hearts", hearts, 1, most_hearts);
        form.field("gold", gold, 0, 1'000'000);
        form.field("bag", bag, 0, 1'000'000);
        form.field("gate_open", gate_open);
    }
};

} // namespace game
