// The simulation: a function of the rules, a seed and one small input a tick. It knows nothing of
// pictures, sound or devices, and copying a World copies the whole game.
#pragma once

#include "game/sim/input.hpp"
#include "game/sim/rules.hpp"

#include <cstdint>
#include <vector>

namespace game {

// Raise this with any change to this folder that changes a run, so that old recordings warn.
inline constexpr int rules_version = 3;

inline constexpr int full_lives = 3, max_chain = 8, score_limit = 999'999'999, wave_limit = 9999;

struct Heroine {
    Body body{.x = arena_width / 2, .width = 30 * pixel, .height = 52 * pixel};
    fsm::ChartState state;
    int chain = 0;                    // hits since she last landed
    int safe_ticks = 0;               // left of the safe moment after a hit
    int airtime = 0;                  // ticks since she had ground under her feet
    int jump_wish = 0, down_wish = 0; // ticks for which an early press still counts
};

struct Enemy {
    int id = 0;
    std::size_t creature = 0;
    Body body;
    fsm::ChartState state;
    int health = 1;
    int next_order = 0; // ticks
};

struct Shot {
    enum class Kind : std::uint8_t { bullet, wave, grenade, shell };

    Kind kind = Kind::bullet;
    Body body;
    int fuse = 0; // grenades and shells burst on their mark after this many ticks
    int mark_x = 0, mark_y = 0;

    [[nodiscard]] bool is_lob() const { return kind >= Kind::grenade; }
};

// Shows where an enemy is about to come.
struct Portal {
    Spawn spawn;
    int ticks_left = 0;
};

// What a tick did, for the view to dress up. Nothing flows back.
struct Happening {
    enum class Kind : std::uint8_t {
        jump,
        land,
        dive,
        slam,
        charge,
        bomb,
        hurt,
        defeat, // the heroine's
        hit,
        clang,
        wreck,
        warn,
        shot,
        grenade,
        shell,
        quake,
        blast,
        spawn, // the enemies'
        learnt,
        wave,
        life,
        victory,
    };

    Kind kind;
    int x = 0, y = 0;
    int points = 0;
};

enum class Phase : std::uint8_t { intro, lesson, fight, cleared, won, lost };

struct Start {
    std::size_t level = 1;
    std::uint64_t seed = 1;
    int wave = 1, score = 0, lives = full_lives;
    bool teaching = false; // a wave that has lessons gives them
    bool endless = false;  // waves go on past the last of the rules'
    bool daily = false;    // a few waves are drawn from the seed, in place of the rules'
};

struct World {
    World(const Rules& given, const Start& start);

    void tick(const Input& now);
    void adopt(const Rules& newer); // after a reload. Each actor keeps what of it still exists

    [[nodiscard]] bool is_decided() const { return phase >= Phase::won; }
    [[nodiscard]] bool is_over() const; // and the ending has been shown
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] int last_wave() const;

    [[nodiscard]] const Wave& this_wave() const {
        return drawn ? *drawn : rules->waves[static_cast<std::size_t>(wave - 1)];
    }
    [[nodiscard]] const Arena& arena() const { return rules->arenas[this_wave().arena]; }
    [[nodiscard]] const Creature& creature_of(const Enemy& enemy) const {
        return rules->creatures[enemy.creature];
    }
    [[nodiscard]] const fsm::Chart<Actor>& chart_of(const Enemy& enemy) const {
        return rules->charts[creature_of(enemy).chart];
    }

    void note(Happening::Kind kind, const Body& at) { happenings.push_back({kind, at.x, at.y}); }
    void add_score(int points);
    void begin(Phase next);

    const Rules* rules;
    std::size_t difficulty;
    Level level; // the difficulty's, with an endless wave's pace
    std::uint64_t seed;
    bool teaching, endless, daily;
    fsm::Random random{0};
    int wave, score, lives;
    std::optional<Wave> drawn; // this wave, if it isn't a written one
    Phase phase = Phase::intro;
    std::size_t group = 0; // or lesson
    int phase_ticks = 0;   // since that began
    int freeze = 0;        // a blow stops everything until this has counted down
    int idle_ticks = 0;    // in a lesson, since the player last tried something
    bool is_lesson_made = false;
    int last_id = 0;

    Input input;
    Heroine heroine;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Portal> portals;
    std::vector<Happening> happenings; // of the last tick
};

} // namespace game
