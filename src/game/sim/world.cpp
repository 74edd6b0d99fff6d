#include "game/sim/world.hpp"

#include "game/sim/combat.hpp"
#include "game/sim/drawn_waves.hpp"
#include "game/sim/enemies.hpp"
#include "game/sim/heroine.hpp"
#include "game/sim/lessons.hpp"
#include "game/sim/shots.hpp"
#include "game/sim/waves.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

constexpr int ending_ticks = 100;

int freeze_after(Happening::Kind kind) {
    switch (kind) {
    case Happening::Kind::clang: return 3;
    case Happening::Kind::hit:
    case Happening::Kind::bomb: return 4;
    case Happening::Kind::hurt:
    case Happening::Kind::defeat: return 7;
    default: return 0;
    }
}

struct Hash : fsm::Hash {
    using fsm::Hash::add;
    void add(const Body& body) { add(body.x, body.y, body.vx, body.vy, body.facing); }
    void add(const fsm::ChartState& state) {
        add(state.chosen);
        for (const std::uint16_t clock : state.clocks) add(clock);
    }
};

} // namespace

// A run saved under other rules may be past the last of these waves.
World::World(const Rules& given, const Start& start)
    : rules{&given}, difficulty{start.level}, seed{start.seed}, teaching{start.teaching},
      endless{start.endless}, daily{start.daily}, wave{std::min(start.wave, last_wave())},
      score{start.score}, lives{start.lives} {
    begin_wave(*this);
    rules->heroine->start(heroine.state, *this);
}

void World::tick(const Input& now) {
    const bool is_trying = now.jump_pressed || now.down_pressed || now.move != input.move;
    if (is_trying) idle_ticks = 0;
    input = now;
    happenings.clear();
    hear_presses(*this); // in a freeze too, where they wait for its end
    if (freeze > 0) --freeze;
    if (freeze > 0) return;

    tick_waves(*this);
    tick_heroine(*this);
    tick_enemies(*this);
    resolve_contacts(*this);
    tick_shots(*this);
    if (phase == Phase::lesson) judge_lesson(*this);
    for (const Happening& each : happenings) freeze = std::max(freeze, freeze_after(each.kind));
}

void World::adopt(const Rules& newer) {
    const Rules& older = *std::exchange(rules, &newer);
    heroine.state = newer.heroine->adopt(*older.heroine, heroine.state);

    // A creature is known by its name. One that is no longer in the rules leaves the game.
    const std::size_t gone = newer.creatures.size();
    const auto renumbered = [&](std::size_t creature) {
        std::size_t now = 0;
        while (now < gone && newer.creatures[now].name != older.creatures[creature].name) ++now;
        return now;
    };
    for (Portal& portal : portals) portal.spawn.creature = renumbered(portal.spawn.creature);
    std::erase_if(portals, [&](const Portal& portal) { return portal.spawn.creature == gone; });
    std::erase_if(enemies, [&](const Enemy& enemy) { return renumbered(enemy.creature) == gone; });
    for (Enemy& enemy : enemies) {
        const fsm::Chart<Actor>& before = older.charts[older.creatures[enemy.creature].chart];
        enemy.creature = renumbered(enemy.creature);
        enemy.state = chart_of(enemy).adopt(before, enemy.state);
    }

    wave = std::min(wave, last_wave());
    follow_rules(*this);
}

bool World::is_over() const {
    return is_decided() && phase_ticks >= ending_ticks;
}

int World::last_wave() const {
    return daily ? daily_waves : endless ? wave_limit : static_cast<int>(rules->waves.size());
}

void World::add_score(int points) {
    if (!is_decided()) score = std::min(score + points, score_limit);
}

void World::begin(Phase next) {
    phase = next;
    phase_ticks = 0;
}

std::uint64_t World::hash() const {
    Hash hash;
    hash.add(seed, fsm::Random{random}.next(), level.speed, level.rest, level.heal_every);
    hash.add(wave, score, lives, phase, group, phase_ticks, freeze, teaching, endless);
    hash.add(heroine.body);
    hash.add(heroine.state);
    hash.add(heroine.chain, heroine.safe_ticks, heroine.airtime, heroine.jump_wish,
             heroine.down_wish);
    for (const Enemy& enemy : enemies) {
        hash.add(enemy.body);
        hash.add(enemy.state);
        hash.add(enemy.creature, enemy.health, enemy.next_order);
    }
    for (const Shot& shot : shots) {
        hash.add(shot.body);
        hash.add(shot.kind, shot.fuse, shot.mark_x, shot.mark_y);
    }
    for (const Portal& portal : portals)
        hash.add(portal.spawn.x, portal.spawn.y, portal.ticks_left);
    return hash.value();
}

} // namespace game
