#include "game/world.hpp"

namespace game {
namespace {

float toward(float value, float goal, float most) {
    return value + std::clamp(goal - value, -most, most);
}

// An object may be a mere point.
bool touches(const Hero& hero, const Thing& thing) {
    return overlap(hero.body.box(), thing.box.grown(0.5F));
}

} // namespace

using Kind = Happening::Kind;

World::World(const Content& content, std::string path, const Progress& progress,
             std::vector<std::size_t> players)
    : content_{&content}, path_{std::move(path)} {
    if (!content.levels->contains(path_)) throw std::runtime_error{path_ + " can't be played now"};
    follow_reload();
    if (progress.checkpoints.contains(path_)) restore(progress.checkpoints.at(path_));
    if (players.empty()) players = {0}; // a flow needn't have the join screen
    for (const std::size_t player : players) {
        const Body body = at_start(12 * static_cast<float>(heroes.size()));
        Hero& hero = heroes.emplace_back(Hero{player, body, content.hero});
        hero.chart.start(hero);
    }
}

// The map may have been saved, with other walls and more snails or fewer. If it now has a fault,
// this goes on with the version before.
void World::follow_reload() {
    if (levels_.get() == &*content_->levels || !content_->levels->contains(path_)) return;
    levels_ = content_->levels.version();
    level_ = &levels_->at(path_);

    std::map<int, Snail> known;
    for (Snail& snail : std::exchange(snails, {})) known.emplace(snail.id, std::move(snail));
    for (const Thing& thing : level().things.at("snail")) {
        const auto [entry, is_new] = known.try_emplace(
            thing.id, Snail{thing.id,
                            {.feet = thing.feet(), .size = {12, 9}, .faces_left = true},
                            content_->snail});
        if (is_new) entry->second.chart.start(entry->second);
        snails.emplace_back(entry->second).body.stand_clear(level());
    }
    for (Hero& hero : heroes) {
        if (!level().terrain_in(hero.body.box(), "solid").empty()) hero.body.stand_clear(level());
    }
}

void World::restore(const Checkpoint& saved) {
    lantern = saved.lantern;
    gems = saved.gems;
    std::map<int, const Checkpoint::KeptSnail*> kept;
    for (const Checkpoint::KeptSnail& each : saved.snails) kept[each.id] = &each;
    for (Snail& snail : snails) {
        if (!kept.contains(snail.id)) continue;
        const Checkpoint::KeptSnail& then = *kept[snail.id];
        snail.body = {.feet = then.feet, .size = snail.body.size, .faces_left = then.faces_left};
        if (!snail.body.has_fallen_out(level())) snail.body.stand_clear(level());
        snail.chart.restore(then.state);
    }
}

Checkpoint World::checkpoint() const {
    Checkpoint now{lantern, gems};
    for (const Snail& snail : snails)
        now.snails.push_back(
            {snail.id, snail.body.feet, snail.body.faces_left, snail.chart.by_names()});
    return now;
}

Body World::at_start(float aside) const {
    Body body{level().start()};
    for (const Thing& thing : level().things.at("lantern")) {
        if (thing.id == lantern) body.feet = thing.feet();
    }
    body.feet.x += aside;
    body.stand_clear(level());
    return body;
}

void World::tick(const std::vector<Controls>& controls) {
    happenings.clear();
    follow_reload();
    for (Snail& snail : snails) move(snail);
    for (std::size_t at = 0; at < heroes.size(); ++at) {
        Hero& hero = heroes[at];
        hero.chart.tick(hero);
        if (hero.chart.has(Tag::out)) hero.body = at_start();
        const Controls heeded = hero.chart.has(Tag::steered) ? controls.at(at) : Controls{};
        steer(hero, heeded);
        move(hero, heeded);
        if (hero.chart.has(Tag::steered)) meet_things(hero);
        if (hero.chart.has(Tag::steered)) meet_snails(hero);
    }
    keep_together();
}

// A jump still works just after leaving the ground, or if it was pressed just before landing.
void World::steer(Hero& hero, const Controls& controls) {
    const Jump& jump = *content_->jump;
    Body& body = hero.body;
    const float push = controls.axis(Action::left, Action::right);
    body.speed.x =
        toward(body.speed.x, push * jump.speed, body.on_ground ? jump.grip : jump.air_grip);
    if (push != 0) body.faces_left = push < 0;
    hero.chart.send(push != 0 ? Event::move : Event::stop, hero);

    hero.ticks_off_ground = body.on_ground ? 0 : std::min(hero.ticks_off_ground + 1, 999);
    hero.ticks_since_press =
        controls.pressed.contains(Action::jump) ? 0 : std::min(hero.ticks_since_press + 1, 999);
    if (hero.ticks_since_press > jump.buffer_ticks || hero.ticks_off_ground > jump.coyote_ticks)
        return;
    hero.ticks_since_press = hero.ticks_off_ground = 999;
    hero.is_jumping = true;
    body.speed.y = -jump.launch();
    note(Kind::jump, body.feet);
}

void World::move(Hero& hero, const Controls& controls) {
    const Jump& jump = *content_->jump;
    Body& body = hero.body;
    hero.is_jumping = hero.is_jumping && body.speed.y < 0;
    const bool is_cut_short = hero.is_jumping && !controls.held.contains(Action::jump);
    const float weight = is_cut_short       ? jump.release_weight
                         : body.speed.y < 0 ? 1
                                            : jump.fall_weight;
    const float falling = body.speed.y =
        std::min(body.speed.y + jump.gravity() * weight, jump.fastest_fall);
    if (!body.has_fallen_out(level())) body.move(level(), controls.strength(Action::drop) > 0.6F);

    if (body.on_ground && falling > 2) note(Kind::land, body.feet);
    hero.chart.send(body.on_ground     ? Event::land
                    : body.speed.y < 0 ? Event::rise
                                       : Event::fall,
                    hero);
}

void World::meet_things(Hero& hero) {
    for (const Thing& gem : level().things.at("gem")) {
        if (touches(hero, gem) && gems.insert(gem.id).second) note(Kind::gem, gem.box.centre());
    }
    for (const Thing& thing : level().things.at("lantern")) {
        if (touches(hero, thing) && std::exchange(lantern, thing.id) != thing.id)
            note(Kind::lantern, thing.feet());
    }
    for (const Thing& exit : level().things.at("exit")) {
        if (!touches(hero, exit)) continue;
        for (Hero& each : heroes) each.chart.send(Event::win, each);
        return note(Kind::win, exit.feet());
    }
    if (hero.body.touches_deadly(level()) || hero.body.has_fallen_out(level())) hurt(hero);
}

void World::meet_snails(Hero& hero) {
    for (Snail& snail : snails) {
        if (!snail.chart.has(Tag::harmful) || !overlap(hero.body.box(), snail.body.box())) continue;
        if (hero.body.before.y > snail.body.box().centre().y) return hurt(hero);
        snail.chart.send(Event::hit, snail);
        hero.body.speed.y = -content_->jump->launch() * 0.75F;
        note(Kind::stomp, hero.body.feet);
    }
}

void World::hurt(Hero& hero) {
    hero.chart.send(Event::hit, hero);
    note(Kind::hurt, hero.body.box().centre());
}

// It turns back at a wall or an edge.
void World::move(Snail& snail) {
    Body& body = snail.body;
    snail.chart.tick(snail);
    body.speed.y = std::min(body.speed.y + 0.2F, 4.0F);
    if (body.has_fallen_out(level())) return;
    body.move(level());
    const Rect ahead{body.feet.x + (body.faces_left ? -7.5F : 6.5F), body.feet.y + 0.5F, 1, 3};
    const bool has_floor =
        !level().terrain_in(ahead, "solid").empty() || !level().terrain_in(ahead, "ledge").empty();
    if (body.hit_wall || (body.on_ground && !has_floor)) snail.chart.send(Event::blocked, snail);
}

// There is one screen, so whoever is left behind is brought to the one who is further from the
// start.
void World::keep_together() {
    if (heroes.size() < 2) return;
    const Point start = at_start().feet;
    const auto is_nearer = [&](const Hero& one, const Hero& other) {
        return (one.body.feet - start).length() < (other.body.feet - start).length();
    };
    const auto [last, first] = std::minmax_element(heroes.begin(), heroes.end(), is_nearer);
    const Point gap = first->body.feet - last->body.feet;
    const bool fits = std::abs(gap.x) < engine::screen_rect().w - 40 &&
                      std::abs(gap.y) < engine::screen_rect().h - 30;
    if (fits || !first->body.on_ground || !first->chart.has(Tag::steered)) return;
    last->body = first->body;
    note(Kind::catch_up, last->body.feet);
}

bool World::is_cleared() const {
    return std::any_of(heroes.begin(), heroes.end(),
                       [](const Hero& hero) { return hero.chart.has(Tag::done); });
}

} // namespace game
