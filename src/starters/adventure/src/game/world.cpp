#include "game/world.hpp"

namespace game {
namespace {

constexpr float walk_speed = 1.25F, stone_speed = 3.5F, half_body = 3.5F, sight = 5 * tile;

Point unit(Point way) {
    return way * (1 / std::max(way.length(), 0.001F));
}

} // namespace

World::World(Context& shared) : context{shared} {
    for (const Point place : context.content.land->places('s')) {
        Slime& slime = slimes.emplace_back(Slime{place, place});
        chart->start(slime.state, slime);
    }
}

void World::tick(Point walk, Point aim) {
    for (Slime& slime : slimes) { // the chart may have been reloaded
        if (chart != context.content.slime.version())
            slime.state = context.content.slime->adopt(*chart, slime.state);
    }
    chart = context.content.slime.version();

    stride = moved(hero.at, walk * walk_speed) - hero.at;
    hero.at = hero.at + stride;
    if (walk != Point{} || aim != Point{}) facing = unit(aim != Point{} ? aim : walk);
    reload = std::max(0, reload - 1);
    safe = std::max(0, safe - 1);
    if (aim != Point{} && reload == 0) {
        reload = 20;
        stones.push_back({hero.at, facing * stone_speed});
        context.audio.play("game/throw");
    }

    for (Stone& stone : stones) stone.at = stone.at + stone.step;
    for (Slime& slime : slimes) tick_slime(slime);
    for (Stone& stone : stones) --stone.ticks_left;
    std::erase_if(stones, [&](const Stone& stone) {
        return stone.ticks_left <= 0 ||
               (tile_at(stone.at).solid && tile_at(stone.at).letter != '~');
    });

    for (Point& coin : coins) coin = coin + unit(hero.at - coin) * 2;
    const auto caught = std::erase_if(coins, [&](Point at) { return (hero.at - at).length() < 3; });
    hero.gold += static_cast<int>(caught);
    if (caught > 0) context.audio.play("game/coin");
}

void World::tick_slime(Slime& slime) {
    const float distance = (hero.at - slime.at).length();
    slime.to_hero = unit(hero.at - slime.at);
    slime.whim = {static_cast<float>(random.between(-1, 1)),
                  static_cast<float>(random.between(-1, 1))};
    if (distance < sight) chart->send(slime.state, Nudge::near, slime, random);
    chart->tick(slime.state, slime, random);
    slime.at = moved(slime.at, slime.step);

    for (Stone& stone : stones) {
        if ((stone.at - slime.at).length() > 9 || stone.ticks_left == 0) continue;
        if (!chart->send(slime.state, Nudge::hit, slime, random)) continue;
        ++slime.hits;
        stone.ticks_left = 0;
        context.audio.play("game/hit");
        if (!chart->has(slime.state, Mood::gone)) continue;
        for (const Point apart : {Point{-7, 3}, Point{0, -7}, Point{7, 3}})
            coins.push_back(slime.at + apart);
    }
    if (distance < 10 && safe == 0 && chart->has(slime.state, Mood::harmful)) {
        --hero.hearts;
        safe = 90;
        context.audio.play("game/hurt");
    }
}

// Each way is tried alone, so that a body slides along a wall.
Point World::moved(Point at, Point step) const {
    for (const Point part : {Point{step.x, 0}, Point{0, step.y}}) {
        bool free = true;
        for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
            free = free && !tile_at(at + part + corner * half_body).solid;
        if (free) at = at + part;
    }
    return at;
}

const Tile& World::tile_at(Point at) const {
    const Tile& there = context.content.land->tile_at(at);
    const bool opened = there.letter == 'G' && hero.gate_open;
    return opened ? context.content.land->tile_at(at + Point{0, tile}) : there; // the path goes on
}

std::optional<Point> World::in_reach() const {
    for (const char letter : {'E', 'M', 'G', 'C'}) {
        for (const Point place : context.content.land->places(letter)) {
            if ((place - hero.at).length() < 1.6F * tile && tile_at(place).solid) return place;
        }
    }
    return std::nullopt;
}

std::string World::use(Point place) {
    switch (tile_at(place).letter) {
    case 'E': return hero.count("Bell") > 0 ? "thanks" : "elder";
    case 'C': return std::exchange(hero.bag["Bell"], 1) == 0 ? "found" : "empty";
    case 'G':
        if (hero.count("Key") == 0) return "locked";
        --hero.bag["Key"];
        hero.gate_open = true;
        return "unlocked";
    default: return "merchant";
    }
}

} // namespace game
