// The rules of play: walking, stones, slimes and coins.
#pragma once

#include "game/content.hpp"
#include "game/context.hpp"
#include "game/hero.hpp"

namespace game {

struct Stone {
    Point at, step;
    int ticks_left = 36;
};

struct World {
    explicit World(Context& shared);

    // `walk` is no longer than 1. A stone is thrown along `aim`, if that has any length.
    void tick(Point walk, Point aim);
    // Deals with whatever is in reach, and returns the key of what there is to say.
    std::string use(Point place);
    [[nodiscard]] std::optional<Point> in_reach() const; // someone to talk to, or a thing to open
    [[nodiscard]] const Tile& tile_at(Point at) const;

    Context& context;
    Hero& hero = *context.hero;
    std::shared_ptr<const fsm::Chart<Slime>> chart = context.content.slime.version();
    fsm::Random random{context.seed};
    Point facing{0, 1}, stride; // the second is how far the hero went in the last tick
    int reload = 0, safe = 0;   // ticks
    std::vector<Slime> slimes;
    std::vector<Stone> stones;
    std::vector<Point> coins;

private:
    [[nodiscard]] Point moved(Point at, Point step) const;
    void tick_slime(Slime& slime);
};

} // namespace game
