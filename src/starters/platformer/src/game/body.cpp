#include "game/body.hpp"

namespace game {
namespace {

constexpr float highest_step = 3; // that it walks up or down, which is how it follows a slope

// These two look at the whole way, so no speed takes a box through a wall. They give its new
// corner.
float slide_across(const Level& level, Rect from, float by) {
    const Rect bounds = level.map.bounds();
    float x = std::min(std::max(from.x + by, bounds.x), bounds.right() - from.w);
    for (const Rect wall :
         level.terrain_in({std::min(x, from.x), from.y, from.w + std::abs(by), from.h}, "solid")) {
        if (!overlap(wall, from))
            x = by > 0 ? std::min(x, wall.x - from.w) : std::max(x, wall.right());
    }
    return x;
}

float slide_down(const Level& level, Rect from, float by, bool drops) {
    const Rect way{from.x, from.y + std::min(by, 0.0F), from.w, from.h + std::abs(by)};
    std::vector<Rect> stops = level.terrain_in(way, "solid");
    if (by > 0 && !drops) {
        for (const Rect ledge : level.terrain_in(way, "ledge")) stops.push_back(ledge);
    }
    float y = from.y + by;
    for (const Rect stop : stops) {
        if (!overlap(stop, from))
            y = by > 0 ? std::min(y, stop.y - from.h) : std::max(y, stop.bottom());
    }
    return y;
}

// How far a box must go one way to be clear of all that is solid.
float way_out(const Level& level, Rect box, Point way) {
    float distance = 0;
    for (;;) {
        const Rect now{box.x + way.x * distance, box.y + way.y * distance, box.w, box.h};
        float more = 0;
        for (const Rect wall : level.terrain_in(now, "solid")) {
            more = std::max(more, way.y < 0   ? now.bottom() - wall.y
                                  : way.y > 0 ? wall.bottom() - now.y
                                  : way.x < 0 ? now.right() - wall.x
                                              : wall.right() - now.x);
        }
        if (distance + more == distance) return distance;
        distance += more;
    }
}

} // namespace

// In the air it must be well in, so that a near miss is a miss. On the ground its feet count too,
// and so does the floor that they stand on, though not a pit beside it.
bool Body::touches_deadly(const Level& level) const {
    const Rect core{box().x + 3, box().y, size.x - 6, on_ground ? size.y : size.y - 7};
    const auto is_deadly = [&](Rect area) { return !level.terrain_in(area, "deadly").empty(); };
    if (is_deadly(core)) return true;
    if (!on_ground) return false;
    const Rect sole{core.x, feet.y, core.w, 0.5F};
    const std::vector<Rect> floors = level.terrain_in(sole, "solid");
    return std::any_of(floors.begin(), floors.end(), [&](Rect floor) {
        const float left = std::max(floor.x, sole.x);
        return is_deadly({left, sole.y, std::min(floor.right(), sole.right()) - left, sole.h});
    });
}

// One axis at a time, so that it slides along what it meets.
void Body::move(const Level& level, bool drops) {
    before = feet;
    Rect at = box();
    const bool walks = on_ground && speed.y >= 0 && !drops;
    const float lift = walks ? at.y - slide_down(level, at, -highest_step, false) : 0;
    at.y -= lift;
    const float x = slide_across(level, at, speed.x);
    hit_wall = x != at.x + speed.x;
    at.x = x;

    const float reach = walks ? lift + std::max(speed.y, highest_step) : speed.y;
    const float y = slide_down(level, at, reach, drops);
    const bool is_stopped = y != at.y + reach;
    on_ground = is_stopped && reach > 0;
    feet = {x + size.x / 2, is_stopped ? y + size.y : feet.y + speed.y};
    speed = {hit_wall ? 0 : speed.x, is_stopped ? 0 : speed.y};
}

void Body::stand_clear(const Level& level) {
    const Rect bounds = level.map.bounds();
    feet = {std::min(std::max(feet.x, bounds.x + size.x / 2), bounds.right() - size.x / 2),
            std::min(feet.y, bounds.bottom())};
    for (const Rect ledge : level.terrain_in(box(), "ledge")) {
        if (feet.y - ledge.y <= size.y / 2) feet.y = std::min(feet.y, ledge.y);
    }
    // Upward is the likeliest to be meant. To come out on top of the map is the last resort.
    Point best{0, -way_out(level, box(), {0, -1})};
    float least = box().y + best.y < bounds.y ? INFINITY : best.length() / 4;
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
        const Point move = way * way_out(level, box(), way);
        if (move.length() < least && bounds.contains(box().centre() + move))
            best = move, least = move.length();
    }
    before = feet = feet + best;
}

} // namespace game
