// No frame is chosen here: a chart's state names an animation, and its clock plays it.
#include "game/view.hpp"

#include "engine/ui/widgets.hpp"
#include "fsm/text.hpp"
#include "game/look.hpp"
#include "platform/files.hpp"

namespace game {
namespace {

using engine::Camera;
using engine::Canvas;

constexpr int dust_ticks = 20;
constexpr float headroom = 16; // above what the camera looks at

Point between(Point before, Point now, float blend) {
    return before + (now - before) * blend;
}

template <class Actor>
void draw_actor(Canvas& canvas, const aseprite::Sheet& sprites, const Actor& actor,
                engine::Color tint = {}) {
    sprites.draw(canvas, actor.chart.name(), milliseconds(actor.chart.ticks()),
                 between(actor.body.before, actor.body.feet, canvas.blend),
                 {.tint = tint, .flip = actor.body.faces_left});
}

void draw_layers(Canvas& canvas, const Level& level, std::span<const tiled::Layer> layers,
                 const Camera& camera, fsm::Ticks ticks) {
    tiled::draw(canvas, level.map, layers,
                {camera.visible(), camera.visible().centre(), milliseconds(ticks)});
}

// Beneath a sign, or above it and its reader where there is no room.
void draw_plate(Canvas& canvas, const engine::Text& words, Rect sign, Rect room) {
    constexpr float size = 7, spacing = 11, margin = 5;
    const std::vector<std::string> lines =
        engine::wrapped(canvas, canvas.translated(words), size, room.w * 0.75F);
    Rect plate{0, sign.bottom() + 9.5F, 0, static_cast<float>(lines.size()) * spacing + 4};
    for (const std::string& line : lines)
        plate.w = std::max(
            plate.w, engine::prompt_width(canvas, engine::Text::verbatim(line), size) + 2 * margin);
    if (plate.bottom() > room.bottom()) plate.y = std::min(sign.y, sign.bottom() - 20) - plate.h;
    plate.x = std::max(room.x, std::min(sign.centre().x - plate.w / 2, room.right() - plate.w));
    plate.y = std::max(room.y, std::min(plate.y, room.bottom() - plate.h));

    canvas.box(plate, 3, canvas.look().base.faded(0.85F));
    Point at{plate.centre().x, plate.y + 2 + spacing / 2};
    for (const std::string& line : lines) {
        engine::draw_prompt(canvas, engine::Text::verbatim(line), at, size, canvas.look().text);
        at.y += spacing;
    }
}

} // namespace

bool Content::check_tags() const {
    if (!hero || !snail || !sprites) return false;
    std::set<std::string> missing{"Gem", "Lit", "Unlit", "Exit"};
    for (const fsm::ChartTable* chart : std::array<const fsm::ChartTable*, 2>{&*hero, &*snail}) {
        for (std::size_t state = 0; state < chart->states.size(); ++state) {
            if ((chart->parents >> state & 1U) == 0) missing.insert(chart->states[state].spec.name);
        }
    }
    std::erase_if(missing, [&](const std::string& name) { return sprites->tags.contains(name); });
    const auto warn = [&](const std::string& cause) {
        findings().push_back(
            {platform::to_text(folder() / "art/sprites.json"), 0, fsm::Level::warning, "", cause});
    };
    for (const std::string& name : missing) {
        for (const auto& tag : sprites->tags) {
            if (fsm::lower_case(tag.first) == fsm::lower_case(name))
                warn("the tag '" + tag.first + "' is never played; spell it " + name);
        }
    }
    if (!missing.empty()) warn("the game needs these tags too: " + fsm::joined(missing, ", "));
    return missing.empty();
}

engine::Color tint_of(std::size_t player, std::size_t players) {
    return players > 1 ? player_colors.at(player) : engine::Color{};
}

View::View(const Context& context, const World& world)
    : context_{&context}, world_{&world}, eye_{focus()}, eye_before_{eye_} {}

void View::tick() {
    using Kind = Happening::Kind;
    ++ticks_;
    shake_ticks_ = std::max(0, shake_ticks_ - 1);
    for (const auto [kind, at] : world_->happenings) {
        if (kind == Kind::stomp || kind == Kind::hurt) shake_ticks_ = kind == Kind::hurt ? 14 : 6;
        puff(at, kind == Kind::hurt ? 10 : kind == Kind::jump ? 3 : 5);
    }
    for (Dust& dust : dust_) dust = {dust.at + dust.speed, dust.speed * 0.9F, dust.age + 1};
    std::erase_if(dust_, [](const Dust& dust) { return dust.age >= dust_ticks; });
    eye_before_ = eye_;
    eye_ = eye_ + (focus() - eye_) * 0.12F;
}

void View::puff(Point at, int count) {
    const auto up_to = [&](float most) {
        return static_cast<float>(random_.below(101)) / 100 * most;
    };
    for (; count > 0; --count) dust_.push_back({at, {up_to(2.4F) - 1.2F, -up_to(0.7F)}});
}

Point View::focus() const {
    Point sum;
    for (const Hero& hero : world_->heroes) sum = sum + hero.body.feet;
    return sum * (1 / static_cast<float>(world_->heroes.size())) - Point{0, 16};
}

// It keeps inside the map even as it shakes, unless that would lose a hero who is on top of it.
Camera View::camera(float blend) const {
    const Point eye = between(eye_before_, eye_, blend);
    const Rect map = world_->level().map.bounds();
    const float top = std::min(map.y, eye.y - headroom);
    const Rect room{map.x, top, map.w, map.bottom() - top};
    const Camera camera = Camera::following(eye, 1, room);
    if (context_->settings.reduces_motion()) return camera;
    const float jolt = static_cast<float>(shake_ticks_ % 4 < 2 ? shake_ticks_ : -shake_ticks_) / 6;
    return Camera::following(camera.visible().centre() + Point{jolt, -std::abs(jolt)}, 1, room);
}

void View::draw(Canvas& canvas) const {
    const Camera seen = camera(canvas.blend);
    const std::span layers{world_->level().map.layers};
    canvas.fill(engine::screen_rect(), canvas.look().base);
    canvas.fill(engine::screen_rect(), world_->level().map.background);

    const Canvas::Scope scope = canvas.through(seen);
    draw_layers(canvas, world_->level(), layers.first(world_->level().layers_behind), seen, ticks_);
    draw_things(canvas);
    for (const Snail& snail : world_->snails) draw_actor(canvas, *context_->content.sprites, snail);
    for (const Hero& hero : world_->heroes)
        draw_actor(canvas, *context_->content.sprites, hero,
                   tint_of(hero.player, world_->heroes.size()));
    for (const Dust& dust : dust_) {
        const float side = dust.age < dust_ticks / 2 ? 2 : 1;
        canvas.fill(Rect::around(dust.at, side, side), canvas.look().text.faded(0.8F));
    }
    draw_layers(canvas, world_->level(), layers.subspan(world_->level().layers_behind), seen,
                ticks_);
    draw_signs(canvas, seen.visible());
}

void View::draw_things(Canvas& canvas) const {
    const auto draw = [&](const Thing& thing, const std::string& tag) {
        context_->content.sprites->draw(canvas, tag, milliseconds(ticks_), thing.feet());
    };
    const auto& things = world_->level().things;
    for (const Thing& exit : things.at("exit")) draw(exit, "Exit");
    for (const Thing& lantern : things.at("lantern"))
        draw(lantern, lantern.id == world_->lantern ? "Lit" : "Unlit");
    for (const Thing& gem : things.at("gem")) {
        if (!world_->gems.contains(gem.id)) draw(gem, "Gem");
    }
}

// An object with the property `text` shows it to a hero who is near, with that player's buttons.
void View::draw_signs(Canvas& canvas, Rect seen) const {
    const std::vector<Hero>& heroes = world_->heroes;
    for (const Thing& sign : world_->level().signs) {
        const auto is_near = [&](const Hero& hero) {
            return overlap(hero.body.box(), sign.box.grown(28));
        };
        const auto reader = std::find_if(heroes.begin(), heroes.end(), is_near);
        if (reader == heroes.end()) continue;
        const auto source =
            heroes.size() > 1 ? context_->players.source_of(reader->player) : std::nullopt;
        const engine::Text words =
            source ? context_->players.prompt(*source, sign.text) : context_->prompt(sign.text);
        draw_plate(canvas, words, sign.box, seen.grown(-2));
    }
}

void draw_scenery(Canvas& canvas, const Content& content, fsm::Ticks ticks) {
    const Level& level = content.levels->begin()->second;
    const Rect bounds = level.map.bounds();
    const float along = (1 - std::cos(engine::smooth(ticks, canvas) / 1500)) / 2;
    const Camera camera = Camera::following(
        {bounds.x + engine::middle + along * (bounds.w - platform::whole_screen.w),
         bounds.bottom()},
        1, bounds);
    canvas.fill(engine::screen_rect(), canvas.look().base);
    canvas.fill(engine::screen_rect(), level.map.background);
    const Canvas::Scope scope = canvas.through(camera);
    draw_layers(canvas, level, level.map.layers, camera, ticks);
}

} // namespace game
