#include "game/sim/combat.hpp"

#include "game/sim/enemies.hpp"
#include "game/sim/heroine.hpp"

#include <algorithm>

namespace game {
namespace {

using Kind = Happening::Kind;

constexpr int safe_ticks = 120;
constexpr int bomb_damage = 2;
constexpr int head_depth = 22 * pixel; // feet this far down still count as coming from above

void strike(World& world, Enemy& enemy, int damage, int multiplier) {
    const Body& body = enemy.body;
    if (has(world, enemy, Trait::armoured)) {
        return world.happenings.push_back({Kind::clang, body.x, body.top()});
    }
    const Creature& creature = world.creature_of(enemy);
    // A lesson has no risk and no end of dummies, so it pays only for being passed.
    const int points = world.phase == Phase::lesson ? 0 : creature.points * multiplier;
    world.add_score(points);
    world.happenings.push_back({Kind::hit, body.x, body.top(), points});

    enemy.health = std::max(0, enemy.health - damage);
    if (enemy.health == 0) {
        world.note(Kind::wreck, body);
        return send(world, enemy, Cue::die);
    }
    send(world, enemy, Cue::hit);
    if (2 * enemy.health <= creature.health) send(world, enemy, Cue::enrage);
    send(world, enemy, Cue::stun);
}

// A dive strikes. A plain fall only startles.
void come_down_on(World& world, Enemy& enemy, bool diving) {
    Heroine& her = world.heroine;
    if (!diving) {
        world.note(Kind::jump, her.body);
        if (!world.creature_of(enemy).boss) send(world, enemy, Cue::hit);
        return;
    }
    if (!has(world, enemy, Trait::armoured)) her.chain = std::min(her.chain + 1, max_chain);
    strike(world, enemy, 1, her.chain);
}

} // namespace

bool lands_on(const Body& heroine, const Body& enemy) {
    return heroine.vy > enemy.vy && heroine.last_y <= enemy.top() + head_depth &&
           heroine.overlaps(enemy);
}

void resolve_contacts(World& world) {
    const Body her = world.heroine.body;
    const bool diving = has(world, Stance::diving);
    const Body soft = hurt_box(her, has(world, Stance::low));
    const Enemy* touched = nullptr;
    bool bounced = false;
    for (Enemy& enemy : world.enemies) {
        if (!her.overlaps(enemy.body) || enemy.health == 0) continue;
        if (diving || lands_on(her, enemy.body)) {
            if (!bounced && !send(world, Move::bounce)) continue;
            bounced = true;
            world.heroine.body.y = std::min(world.heroine.body.y, std::max(0, enemy.body.top()));
            come_down_on(world, enemy, diving);
        } else if (soft.overlaps(enemy.body) && !has(world, enemy, Trait::harmless)) {
            touched = &enemy;
        }
    }
    if (touched != nullptr && !bounced) hurt_heroine(world, touched->body.x);
}

void set_off_bomb(World& world) {
    const Body& her = world.heroine.body;
    world.note(Kind::bomb, her);
    for (Enemy& enemy : world.enemies) {
        if (enemy.health > 0 && enemy.body.is_within(bomb_radius, her.x, her.y)) {
            strike(world, enemy, bomb_damage, 1);
        }
    }
    std::erase_if(world.shots, [&](const Shot& shot) {
        return !shot.is_lob() && shot.body.is_within(bomb_radius, her.x, her.y);
    });
}

bool hurt_heroine(World& world, int from_x) {
    Heroine& her = world.heroine;
    const bool for_real = world.phase == Phase::fight;
    if (her.safe_ticks > 0 || (!for_real && world.phase != Phase::lesson)) return false;
    her.safe_ticks = safe_ticks;
    her.chain = 0;
    her.body.facing = sign(from_x - her.body.x);
    const bool last_life = for_real && --world.lives == 0;
    send(world, last_life ? Move::die : Move::hit);
    world.note(last_life ? Kind::defeat : Kind::hurt, her.body);
    if (last_life) world.begin(Phase::lost);
    return true;
}

} // namespace game
