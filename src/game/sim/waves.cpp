// The phases follow each other in one line, so a switch says it better than a chart would.
#include "game/sim/waves.hpp"

#include "game/sim/drawn_waves.hpp"
#include "game/sim/enemies.hpp"
#include "game/sim/lessons.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr int bonus_for_a_life = 250;
constexpr int elbow_room = 60 * pixel, portal_speed = 10 * pixel;

// A portal slides away from her, and holds its enemy back until it is clear.
bool makes_room(const World& world, Portal& portal) {
    const Creature& creature = world.rules->creatures[portal.spawn.creature];
    const Body& her = world.heroine.body;
    const int lowest = creature.width / 2, highest = arena_width - lowest;
    int& x = portal.spawn.x;
    x = std::clamp(x, lowest, highest);
    const int room = lowest + her.width / 2 + elbow_room;
    if (!her.overlaps({x, portal.spawn.y, 2 * room - her.width, creature.height})) return false;

    const int side = sign(x - her.x), aim = her.x + side * room;
    x += (aim >= lowest && aim <= highest ? side : -side) * portal_speed;
    return true;
}

void tick_portals(World& world) {
    for (Portal& portal : world.portals) {
        if (makes_room(world, portal) && portal.ticks_left == 1) continue;
        if (--portal.ticks_left == 0) add_enemy(world, portal.spawn);
    }
    std::erase_if(world.portals, [](const Portal& portal) { return portal.ticks_left == 0; });
}

void fight(World& world) {
    const std::vector<Group>& groups = world.this_wave().groups;
    const bool last = world.group + 1 == groups.size();
    if (!world.portals.empty() || world.phase_ticks < groups[world.group].wait) return;
    if (enemies_left(world) > (last ? 0 : groups[world.group].leave)) return;
    last ? end_wave(world) : begin_group(world, world.group + 1);
}

std::optional<Wave> drawn_wave(const World& world, int wave) {
    if (world.daily) return daily_wave(*world.rules, world.seed, wave);
    const int overtime = overtime_of(world, wave);
    return overtime > 0 ? std::optional{endless_wave(*world.rules, world.seed, overtime)}
                        : std::nullopt;
}

void next_wave(World& world) {
    const int heal_every = world.level.heal_every;
    if (heal_every > 0 && world.wave % heal_every == 0 && world.lives < full_lives) {
        ++world.lives;
        world.note(Happening::Kind::life, world.heroine.body);
    }
    ++world.wave;
    begin_wave(world);
}

} // namespace

void begin_wave(World& world) {
    world.begin(Phase::intro);
    follow_rules(world);
}

// After a reload, the wave may have fewer groups or lessons than it has come to, or be the last.
void follow_rules(World& world) {
    world.level =
        quickened(world.rules->levels.at(world.difficulty), overtime_of(world, world.wave));
    world.drawn = drawn_wave(world, world.wave);
    const Wave& wave = world.this_wave();
    if (world.phase == Phase::cleared && world.wave == world.last_wave()) world.begin(Phase::won);
    if (world.phase == Phase::fight) world.group = std::min(world.group, wave.groups.size() - 1);
    if (world.phase == Phase::lesson && world.group >= wave.lessons.size()) begin_group(world, 0);
}

void begin_group(World& world, std::size_t group) {
    world.begin(Phase::fight);
    world.group = group;
    for (const Spawn& spawn : world.this_wave().groups[group].spawns) {
        world.portals.push_back({spawn, portal_ticks});
    }
}

void end_wave(World& world) {
    const bool last = world.wave == world.last_wave();
    world.shots.clear();
    world.add_score(wave_bonus(world));
    world.begin(last ? Phase::won : Phase::cleared);
    world.note(last ? Happening::Kind::victory : Happening::Kind::wave, world.heroine.body);
}

void tick_waves(World& world) {
    ++world.phase_ticks;
    if (!world.is_decided()) tick_portals(world);
    switch (world.phase) {
    case Phase::intro:
        // Each wave has its own numbers, so a continued run meets the same luck.
        world.random = fsm::Random{world.seed * 1000 + static_cast<std::uint64_t>(world.wave)};
        if (world.phase_ticks < intro_ticks) return;
        return world.teaching && !world.this_wave().lessons.empty() ? begin_lesson(world, 0)
                                                                    : begin_group(world, 0);
    case Phase::fight: return fight(world);
    case Phase::cleared:
        if (world.phase_ticks == cleared_ticks) next_wave(world);
        return;
    case Phase::lesson: // judged when the tick has done the rest
    case Phase::won:
    case Phase::lost: return;
    }
}

int enemies_left(const World& world) {
    const auto is_alive = [](const Enemy& enemy) { return enemy.health > 0; };
    return static_cast<int>(std::ssize(world.portals) +
                            std::count_if(world.enemies.begin(), world.enemies.end(), is_alive));
}

int wave_bonus(const World& world) {
    return bonus_for_a_life * world.lives;
}

int overtime_of(const World& world, int wave) {
    return world.endless ? std::max(0, wave - static_cast<int>(world.rules->waves.size())) : 0;
}

std::size_t arena_of(const World& world, int wave) {
    const std::optional<Wave> drawn = drawn_wave(world, wave);
    return (drawn ? *drawn : world.rules->waves[static_cast<std::size_t>(wave - 1)]).arena;
}

} // namespace game
