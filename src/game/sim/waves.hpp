// The course of a run: each wave's banner, its groups of enemies, and its reward.
#pragma once

#include "game/sim/world.hpp"

namespace game {

inline constexpr int intro_ticks = 100, cleared_ticks = 100, portal_ticks = 60;

void begin_wave(World& world);
void follow_rules(
    World& world); // takes the wave and the pace from them // the one that `world.wave` names
void begin_group(World& world, std::size_t group);
void end_wave(World& world);
void tick_waves(World& world);

[[nodiscard]] int enemies_left(const World& world); // with those that are on their way
[[nodiscard]] int wave_bonus(const World& world);
[[nodiscard]] int overtime_of(const World& world, int wave); // 0 until the written waves are over
[[nodiscard]] std::size_t arena_of(const World& world, int wave);

} // namespace game
