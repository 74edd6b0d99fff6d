#include "game/sim/enemies.hpp"

#include "game/sim/heroine.hpp"
#include "game/sim/lessons.hpp"
#include "game/sim/shots.hpp"

#include <algorithm>
#include <array>

namespace game {
namespace {

// All in ticks.
constexpr int rest_ticks = 70;      // of patrol between attacks
constexpr int patience_ticks = 480; // of patrol on a ledge, before stepping off it
constexpr int aim_ticks = 30, burst_ticks = 45, shelling_ticks = 80;
constexpr int order_ticks = 70;

constexpr int sight_margin = 60 * pixel; // so that she isn't found and lost by turns
constexpr int leap_speed = 960, leap_ticks = 2 * leap_speed / gravity, max_leap = 420;

int ticks_in_state(const Actor& actor) {
    return actor.world.chart_of(actor.enemy).ticks(actor.enemy.state);
}

// How long the actor has been in the state whose `tick` is this action, whichever region that is
// in.
int ticks_of(const Actor& actor, std::string_view action) {
    const auto& chart = actor.world.chart_of(actor.enemy);
    int ticks = 0;
    fsm::for_each_state(chart.active(actor.enemy.state) & chart.ticking, [&](fsm::StateId state) {
        if (chart.states[state].spec.tick == action) ticks = chart.ticks(actor.enemy.state, state);
    });
    return ticks;
}

int rested(const World& world, int ticks) {
    return std::max(1, ticks * world.level.rest / 100);
}

std::span<const Ledge> ledges_for(const World& world, const Enemy& enemy) {
    if (world.creature_of(enemy).heavy) return {};
    return world.arena().ledges;
}

void face_her(Actor& actor) {
    actor.enemy.body.facing = sign(actor.world.heroine.body.x - actor.enemy.body.x);
}

// Turns at walls, and at the end of a ledge while it `minds_edges`.
void stride(Actor& actor, int percent, bool minds_edges) {
    Body& body = actor.enemy.body;
    Body ahead = body;
    ahead.x += body.facing * body.width / 2;
    const bool at_edge =
        body.supported && ahead.ground(ledges_for(actor.world, actor.enemy)) > body.y;
    if (ahead.x <= 0 || ahead.x >= arena_width || (minds_edges && at_edge))
        body.facing = -body.facing;
    const int speed = actor.world.creature_of(actor.enemy).speed * actor.world.level.speed / 100;
    body.vx = body.facing * speed * percent / 100;
}

void patrol(Actor& actor, int ticks) {
    stride(actor, 100, ticks < patience_ticks);
}

void walk(Actor& actor) {
    patrol(actor, ticks_of(actor, "walk"));
}

int her_level(const World& world) {
    return world.heroine.body.ground(world.arena().ledges);
}

// Walks on until it drops from a higher ledge, or goes under hers and leaps up through it.
void follow_to_her_level(Actor& actor) {
    Body& body = actor.enemy.body;
    const int level = her_level(actor.world);
    if (level < body.y) face_her(actor);
    if (level > body.y ||
        Body{body.x, level, body.width}.ground(actor.world.arena().ledges) != level)
        return stride(actor, 100, false);
    while (body.vy * body.vy < 2 * gravity * (body.y - level + 20 * pixel)) body.vy -= gravity;
}

// Queues up beside her, and steps right under her when she jumps.
void offer_itself(Actor& actor) {
    const Body& her = actor.world.heroine.body;
    Body& body = actor.enemy.body;
    if (!body.supported) return;
    if (body.y != her_level(actor.world)) return follow_to_her_level(actor);
    face_her(actor);
    const auto is_in_the_way = [&](const Enemy& other) {
        const int ahead = (other.body.x - body.x) * body.facing;
        return other.health > 0 && other.body.y == body.y && ahead < body.width * 4 / 3 &&
               (ahead > 0 || (ahead == 0 && other.id < actor.enemy.id));
    };
    const int gap = her.supported ? actor.world.creature_of(actor.enemy).sight : body.width / 4;
    const std::vector<Enemy>& all = actor.world.enemies;
    if (std::abs(her.x - body.x) > gap && std::none_of(all.begin(), all.end(), is_in_the_way))
        stride(actor, 100, false);
}

void turn_away(Actor& actor) {
    face_her(actor);
    actor.enemy.body.facing *= -1;
}

void warn(Actor& actor) {
    face_her(actor);
    actor.world.note(Happening::Kind::warn, actor.enemy.body);
}

template <Shot::Kind Kind>
void fire(Actor& actor) {
    add_shot(actor.world, Kind, actor.enemy.body);
}

// The first shot waits, so that the raised weapon is a warning.
void keep_firing(Actor& actor, Shot::Kind kind, int interval, int ticks) {
    if (ticks >= aim_ticks && (ticks - aim_ticks) % rested(actor.world, interval) == 0)
        add_shot(actor.world, kind, actor.enemy.body);
}

void keep_shooting(Actor& actor) {
    keep_firing(actor, Shot::Kind::bullet, burst_ticks, ticks_of(actor, "keep_shooting"));
}

void keep_shelling(Actor& actor) {
    keep_firing(actor, Shot::Kind::shell, shelling_ticks, ticks_of(actor, "keep_shelling"));
}

void walk_shooting(Actor& actor) {
    const int ticks = ticks_of(actor, "walk_shooting");
    patrol(actor, ticks);
    keep_firing(actor, Shot::Kind::bullet, burst_ticks, ticks);
}

void leap(Actor& actor) {
    Body& body = actor.enemy.body;
    face_her(actor);
    body.vx = std::clamp((actor.world.heroine.body.x - body.x) / leap_ticks, -max_leap, max_leap);
    body.vy = -leap_speed;
}

bool is_rested(const Actor& actor) {
    return actor.enemy.body.supported && ticks_in_state(actor) >= rested(actor.world, rest_ticks);
}

// A bullet can't reach her on another level, or in a duck.
bool must_lob(const Actor& actor) {
    const World& world = actor.world;
    return has(world, Stance::low) ||
           world.heroine.body.ground(world.arena().ledges) != actor.enemy.body.y;
}

bool is_duck_lesson(const Actor& actor) {
    const Lesson* lesson = lesson_asked(actor.world);
    return lesson != nullptr && lesson->skill == Skill::duck && !actor.world.is_lesson_made &&
           actor.enemy.body.y == her_level(actor.world);
}

bool would_miss(const Actor& actor) {
    return is_duck_lesson(actor) && has(actor.world, Stance::low) && actor.world.shots.empty();
}

void give_orders(World& world, Enemy& enemy) {
    constexpr std::array orders{Cue::go, Cue::go, Cue::stand, Cue::shoot, Cue::shoot, Cue::cease};
    if (--enemy.next_order > 0) return;
    enemy.next_order = world.random.between(order_ticks / 2, order_ticks * 3 / 2);
    send(world, enemy, orders.at(static_cast<std::size_t>(world.random.below(orders.size()))));
}

void tick_enemy(World& world, Enemy& enemy) {
    const int distance = std::abs(world.heroine.body.x - enemy.body.x);
    const int sight = world.creature_of(enemy).sight;
    if (distance > sight + sight_margin || world.lives == 0) {
        send(world, enemy, Cue::lost);
    } else if (distance <= sight) {
        send(world, enemy, Cue::spotted);
    }
    give_orders(world, enemy);

    if (enemy.body.supported) enemy.body.vx = 0; // only a state that walks keeps it moving
    Actor actor{world, enemy};
    world.chart_of(enemy).tick(enemy.state, actor, world.random);
    enemy.body.move(ledges_for(world, enemy));
    if (enemy.body.supported) send(world, enemy, Cue::land);
}

} // namespace

fsm::Behaviour<Actor> enemy_behaviour() {
    using enum Shot::Kind;
    return {
        .events = {{"Near", Cue::spotted}, // each tick that the heroine is within its `sight`
                   {"Far", Cue::lost},     // or well outside it
                   {"Go", Cue::go},        // one of these four at random, about once a second
                   {"Stand", Cue::stand},
                   {"Shoot", Cue::shoot},
                   {"Cease", Cue::cease},
                   {"Land", Cue::land}, // each tick that it is on the ground
                   {"Hit", Cue::hit},   // combat.cpp sends these four
                   {"Enrage", Cue::enrage},
                   {"Stun", Cue::stun},
                   {"Die", Cue::die}},
        .tags = {{"armoured", Trait::armoured}, // against dives
                 {"harmless", Trait::harmless}, // to touch
                 {"alert", Trait::alert}},      // it shows the warning sign
        .actions = {{"walk", walk},
                    {"run", [](Actor& actor) { stride(actor, 250, false); }},
                    {"offer_itself", offer_itself},
                    {"face_her", face_her},
                    {"turn_away", turn_away},
                    {"warn", warn},
                    {"shoot", fire<bullet>},
                    {"throw", fire<grenade>},
                    {"keep_shooting", keep_shooting},
                    {"keep_shelling", keep_shelling},
                    {"walk_shooting", walk_shooting},
                    {"leap", leap},
                    {"quake", fire<wave>}},
        .guards = {{"is_rested", is_rested},
                   {"must_lob", must_lob},
                   {"is_duck_lesson", is_duck_lesson},
                   {"would_miss", would_miss},
                   {"likes_grenades",
                    [](const Actor& actor) {
                        return actor.world.creature_of(actor.enemy).likes_grenades;
                    }}},
    };
}

void add_enemy(World& world, const Spawn& spawn) {
    const Creature& creature = world.rules->creatures[spawn.creature];
    const int x = std::clamp(spawn.x, creature.width / 2, arena_width - creature.width / 2);
    world.enemies.push_back({.id = ++world.last_id,
                             .creature = spawn.creature,
                             .body = {x, spawn.y, creature.width, creature.height},
                             .health = creature.health,
                             .next_order = order_ticks / 2});
    Actor actor{world, world.enemies.back()};
    face_her(actor);
    world.chart_of(actor.enemy).start(actor.enemy.state, actor);
    world.note(Happening::Kind::spawn, actor.enemy.body);
}

void tick_enemies(World& world) {
    for (Enemy& enemy : world.enemies) tick_enemy(world, enemy);
    std::erase_if(world.enemies, [&](const Enemy& enemy) {
        const auto& chart = world.chart_of(enemy);
        return chart.is_final(enemy.state) && chart.ticks(enemy.state) >= wreck_ticks;
    });
}

void send(World& world, Enemy& enemy, Cue cue) {
    Actor actor{world, enemy};
    world.chart_of(enemy).send(enemy.state, cue, actor, world.random);
}

bool has(const World& world, const Enemy& enemy, Trait trait) {
    return world.chart_of(enemy).has(enemy.state, trait);
}

} // namespace game
