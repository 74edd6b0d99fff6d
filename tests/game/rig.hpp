// The simulation alone, on the shipped rules.
#pragma once

#include "game/content.hpp"
#include "game/sim/enemies.hpp"
#include "game/sim/heroine.hpp"
#include "support/content.hpp"

#include <algorithm>

namespace game {

inline const Rules& shipped_rules() {
    static const Rules rules = *support::content_in<Content>().rules;
    return rules;
}

// A fight that never ends and to which nobody comes uninvited.
struct Rig {
    Rig() {
        rules.waves[0].groups = {{.wait = 1'000'000}};
        run(200);
    }

    void run(int ticks, const Input& input = {}) {
        for (; ticks > 0; --ticks) {
            world.tick(input);
            for (const Happening& happening : world.happenings) happened.push_back(happening.kind);
        }
    }

    Enemy& add(const std::string& name, int x) {
        std::size_t index = 0;
        while (rules.creatures.at(index).name != name) ++index;
        add_enemy(world, {index, x * pixel});
        return world.enemies.back();
    }

    void dive_on(const Enemy& enemy) {
        her.x = enemy.body.x;
        her.y = enemy.body.top() - 10 * pixel;
        her.vy = 0;
        her.supported = false;
        run(1, {.down_pressed = true});
    }

    [[nodiscard]] std::string state() const { return rules.heroine->describe(world.heroine.state); }
    [[nodiscard]] std::string state(const Enemy& enemy) const {
        return world.chart_of(enemy).describe(enemy.state);
    }
    [[nodiscard]] auto count(Happening::Kind kind) const {
        return std::count(happened.begin(), happened.end(), kind);
    }

    Rules rules = shipped_rules();
    World world{rules, {}};
    Body& her = world.heroine.body;
    std::vector<Happening::Kind> happened;
};

} // namespace game
