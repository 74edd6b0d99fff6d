#include "game/sim/lessons.hpp"

#include "game/sim/heroine.hpp"
#include "game/sim/waves.hpp"

#include <algorithm>

namespace game {
namespace {

// A pause must change nothing in a run, so that lesson lasts a fixed time.
constexpr int pause_lesson_ticks = 180;
constexpr int lesson_points = 100;
constexpr int reading_ticks = 90; // a prompt stays so long, even if its move is made at once
constexpr int longest_lesson =
    3 * 60 * 60; // so that a move which someone can't make doesn't bar the game

void send_in(World& world, const Lesson& lesson) {
    const int her_x = world.heroine.body.x, roomy_side = sign(arena_width / 2 - her_x);
    for (Spawn spawn : lesson.spawns) {
        spawn.x = her_x + roomy_side * spawn.x;
        world.portals.push_back({spawn, portal_ticks});
    }
}

bool is_made(const World& world, Skill skill) {
    const Heroine& her = world.heroine;
    const auto happened = [&](Happening::Kind kind) {
        return std::any_of(world.happenings.begin(), world.happenings.end(),
                           [kind](const Happening& each) { return each.kind == kind; });
    };
    const auto has_passed = [&](const Shot& shot) {
        return (shot.body.x - her.body.x) * shot.body.facing > 0; // a wall may be right behind
    };
    switch (skill) {
    case Skill::run: return world.input.move != 0;
    case Skill::jump: return happened(Happening::Kind::jump);
    case Skill::dive: return her.chain >= 1;
    case Skill::chain: return her.chain >= 2;
    case Skill::duck:
        return has(world, Stance::low) &&
               std::any_of(world.shots.begin(), world.shots.end(), has_passed);
    case Skill::bomb: return happened(Happening::Kind::bomb) && enemies_left(world) == 0;
    case Skill::pause: break;
    }
    return false;
}

// One who has left enemies standing gets the wave's real ones in their place.
void end_lessons(World& world) {
    if (enemies_left(world) == 0) return end_wave(world);
    for (const Enemy& enemy : world.enemies) world.note(Happening::Kind::spawn, enemy.body);
    world.enemies.clear();
    world.portals.clear();
    begin_group(world, 0);
}

} // namespace

const fsm::Names& skill_names() {
    static const fsm::Names names{{"run", Skill::run},    {"jump", Skill::jump},
                                  {"dive", Skill::dive},  {"chain", Skill::chain},
                                  {"duck", Skill::duck},  {"bomb", Skill::bomb},
                                  {"pause", Skill::pause}};
    return names;
}

void begin_lesson(World& world, std::size_t lesson) {
    const std::vector<Lesson>& lessons = world.this_wave().lessons;
    if (lesson == lessons.size()) return end_lessons(world);
    world.begin(Phase::lesson);
    world.group = lesson;
    world.idle_ticks = 0;
    world.is_lesson_made = false;
    send_in(world, lessons[lesson]);
    if (lesson == 0 && world.portals.empty()) world.phase_ticks = portal_ticks;
}

void judge_lesson(World& world) {
    const Lesson* lesson = lesson_asked(world);
    if (lesson == nullptr || world.phase_ticks == portal_ticks) return; // it has yet to be seen
    const int shown = world.phase_ticks - portal_ticks;
    world.is_lesson_made = world.is_lesson_made || is_made(world, lesson->skill);
    const bool made = world.is_lesson_made && shown >= reading_ticks;
    const bool is_up = lesson->skill == Skill::pause
                           ? shown >= pause_lesson_ticks
                           : ++world.idle_ticks >= lesson_ticks || shown >= longest_lesson;
    if (made)
        world.note(Happening::Kind::learnt, world.heroine.body), world.add_score(lesson_points);
    if (made || is_up) {
        begin_lesson(world, world.group + 1);
    } else if (enemies_left(world) == 0 && !world.is_lesson_made) {
        send_in(world, *lesson); // for another try
    }
}

const Lesson* lesson_asked(const World& world) {
    if (world.phase != Phase::lesson || world.phase_ticks < portal_ticks) return nullptr;
    return &world.this_wave().lessons[world.group];
}

} // namespace game
