#include "game/view/effects.hpp"

#include "engine/ui/widgets.hpp"
#include "game/sim/combat.hpp"

#include <cmath>

namespace game {
namespace {

constexpr int shake_ticks = 14, popup_ticks = 45;
constexpr std::size_t most_particles = 300;

} // namespace

const Effects::Look Effects::dust{"things/puff", 16, -10, 20, -0.03F, 0.9F};
const Effects::Look Effects::spark{"things/spark", 16, -12, 18, 0.1F, 0.9F};
const Effects::Look Effects::bolt{"things/bolt", 12, 0, 40, 0.35F};
const Effects::Look Effects::cog{"things/cog", 16, 0, 40, 0.35F};
const Effects::Look Effects::ring{"things/ring", 24, 72, 12};
const Effects::Look Effects::shockwave{"things/ring", 96, 2 * to_pixels(bomb_radius) - 96, 16};
const Effects::Look Effects::fireball{"things/blast", 80, 40, 16};
const Effects::Look Effects::confetti{"things/spark", 16, 0, 70, 0.12F, 0.97F};

std::vector<std::string> Effects::pictures() {
    return {dust.picture, spark.picture, bolt.picture, cog.picture, ring.picture, fireball.picture};
}

void Effects::rehearse(Canvas& canvas) {
    for (const Look* look : {&ring, &shockwave, &fireball})
        canvas.picture(look->picture, {0, 0, look->largest(), look->largest()});
}

void Effects::tick() {
    ++ticks_;
    if (shake_left_ > 0) --shake_left_;
    squash_ = std::abs(squash_) < 0.02F ? 0 : squash_ * 0.78F;
    for (Particle& particle : particles_) {
        ++particle.age;
        particle.speed = (particle.speed + Point{0, particle.look->gravity}) * particle.look->drag;
        particle.at = particle.at + particle.speed;
    }
    for (Popup& popup : popups_) ++popup.age;
    std::erase_if(particles_, [](const Particle& each) { return each.age >= each.look->life; });
    std::erase_if(popups_, [](const Popup& popup) { return popup.age >= popup_ticks; });
}

void Effects::watch(const World& world) {
    shown_score_ += (world.score - shown_score_ + 7) / 8;
    for (const Happening& happening : world.happenings) react(happening, world);

    const Body& her = world.heroine.body;
    if (her.supported && her.x != her.last_x && ticks_ % 9 == 0)
        burst(dust, feet_of(her, 1), 1, {0.6F, 0.4F}, color::mist);
    if (world.phase == Phase::won && ticks_ % 10 == 0) {
        const Point at =
            to_point(random_.below(arena_width), random_.between(floor_y / 5, floor_y / 2));
        burst(confetti, at, 14, {5, 5}, ticks_ % 20 == 0 ? color::gold : color::mint);
    }
}

void Effects::react(const Happening& happening, const World& world) {
    using Kind = Happening::Kind;
    const Point at = to_point(happening.x, happening.y), chest = at - Point{0, 26};
    const int chain = world.heroine.chain;
    switch (happening.kind) {
    case Kind::jump: squash_ = -0.22F; return burst(dust, at, 4, {2, 0.5F}, color::mist);
    case Kind::land: squash_ = 0.22F; return burst(dust, at, 5, {2.5F, 0.5F}, color::mist);
    case Kind::dive: squash_ = -0.3F; return;
    case Kind::slam:
        squash_ = 0.38F;
        jolt({0, 4});
        return burst(dust, at, 10, {5, 0.8F});
    case Kind::bomb:
        jolt({0, 9});
        burst(shockwave, at, 1, {}, color::mint);
        return burst(spark, chest, 36, {19, 14}, color::mint);
    case Kind::hurt:
    case Kind::defeat:
        burst(ring, chest, 1, {}, color::coral);
        jolt({-9.0F * static_cast<float>(world.heroine.body.facing), 0});
        return burst(spark, chest, 14, {6, 6}, color::coral);
    case Kind::hit:
        jolt({0, 4 + static_cast<float>(chain) / 2});
        std::erase_if(popups_, [&](const Popup& older) { // which the new one would cover
            return std::abs(older.at.x - at.x) < 100 && std::abs(older.at.y - at.y) < 50;
        });
        if (happening.points > 0 || chain > 1)
            popups_.push_back({engine::Text{happening.points == 0 ? "×{chain}"
                                            : chain > 1           ? "{points}  ×{chain}"
                                                                  : "{points}"}
                                   .with("points", engine::with_commas(happening.points))
                                   .with("chain", chain),
                               at, chain > 1 ? color::gold : color::paper});
        burst(ring, at, 1, {});
        return burst(spark, at, 8, {6, 4}, color::gold);
    case Kind::clang: jolt({0, 2}); return burst(spark, at, 6, {6, 2}, color::sky);
    case Kind::wreck:
        burst(bolt, chest, 5, {4, 6});
        burst(cog, chest, 3, {4, 6});
        return burst(dust, chest, 6, {3, 3});
    case Kind::shot: return burst(spark, at, 3, {2, 2}, color::gold);
    case Kind::shell: return burst(dust, at, 5, {2, 3});
    case Kind::quake: jolt({0, 10}); return burst(dust, at, 16, {8, 1});
    case Kind::blast:
        jolt({0, 3});
        burst(fireball, at - Point{0, 8}, 1, {});
        return burst(spark, at, 8, {6, 6}, color::gold);
    case Kind::spawn: return burst(spark, chest, 8, {4, 4}, color::sky);
    case Kind::learnt: return burst(spark, chest, 10, {4, 5}, color::mint);
    case Kind::life:
        popups_.push_back({"Extra life", at - Point{0, 56}, color::mint});
        return burst(spark, chest, 12, {5, 5}, color::mint);
    default: return;
    }
}

void Effects::burst(const Look& look, Point at, int count, Point spread, Color tint) {
    const auto within = [&](float limit) {
        return limit * static_cast<float>(random_.between(-100, 100)) / 100;
    };
    for (; count > 0 && particles_.size() < most_particles; --count) {
        const Point speed{within(spread.x), within(spread.y) - spread.y / 2};
        particles_.push_back({&look, at, speed, tint});
    }
}

void Effects::jolt(Point push) {
    push_ = push;
    shake_left_ = shake_ticks;
}

// First along the blow, then back and forth, dying away.
Point Effects::shake() const {
    const float left = static_cast<float>(shake_left_) / shake_ticks;
    return push_ * (left * left * std::cos((1 - left) * 16));
}

void Effects::draw(Canvas& canvas, Point offset) const {
    for (const Particle& particle : particles_) {
        const Look& look = *particle.look;
        const float age = std::max(0.0F, engine::smooth(particle.age, canvas));
        const auto life = static_cast<float>(look.life);
        const float zoom =
            1 + look.growth / look.size * (look.growth > 0 ? engine::eased(age, life) : age / life);
        const float largest = look.largest(), scale = zoom * look.size / largest;
        const Point at = particle.at + offset - particle.speed * (1 - canvas.blend);
        canvas.picture(
            look.picture, Rect::around(at, largest, largest),
            {.tint = particle.tint.faded(2.5F * (1 - age / life)), .stretch = {scale, scale}});
    }
    for (const Popup& popup : popups_) {
        const float age = engine::smooth(popup.age, canvas);
        const Point at{std::clamp(popup.at.x + 44, 60.0F, 900.0F),
                       popup.at.y - 6 - 34 * engine::eased(age, 30)};
        canvas.text(
            popup.text, at,
            {.size = 22, .color = popup.tint.faded((popup_ticks - age) / 12), .shadow = true});
    }
}

} // namespace game
