// A box that moves through a level's terrain. The map's sides are solid, and its bottom is open.
#pragma once

#include "game/level.hpp"

namespace game {

struct Body {
    Point feet;          // the middle of its bottom edge
    Point before = feet; // a tick ago, to draw between the two
    Point size{10, 13}, speed;
    bool faces_left = false, on_ground = false, hit_wall = false;

    [[nodiscard]] Rect box() const {
        return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
    }
    [[nodiscard]] bool has_fallen_out(const Level& level) const {
        return box().y > level.map.bounds().bottom();
    }

    [[nodiscard]] bool touches_deadly(const Level& level) const;

    void move(const Level& level, bool drops = false); // `drops` through ledges
    void stand_clear(const Level& level); // moves it out of anything solid, by the shortest way
};

} // namespace game
