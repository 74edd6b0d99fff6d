// Draws a world, and keeps what is only for show: the camera, its shake and the dust.
#pragma once

#include "game/context.hpp"
#include "game/world.hpp"

namespace game {

class View {
public:
    View(const Context& context, const World& world);

    void tick(); // after the world's
    void draw(engine::Canvas& canvas) const;
    [[nodiscard]] engine::Camera camera(float blend = 1) const;

private:
    struct Dust {
        Point at, speed;
        int age = 0;
    };

    void puff(Point at, int count);
    void draw_things(engine::Canvas& canvas) const;
    void draw_signs(engine::Canvas& canvas, Rect seen) const;
    [[nodiscard]] Point focus() const;

    const Context* context_;
    const World* world_;
    fsm::Random random_{1};
    std::vector<Dust> dust_;
    Point eye_, eye_before_; // what the camera looks at
    int ticks_ = 0, shake_ticks_ = 0;
};

// The first level's scenery, drifting by, for the screens that have no game beneath them.
void draw_scenery(engine::Canvas& canvas, const Content& content, fsm::Ticks ticks);

// A lone hero has the sheet's own colours.
[[nodiscard]] engine::Color tint_of(std::size_t player, std::size_t players);

constexpr int milliseconds(fsm::Ticks ticks) {
    return static_cast<int>(std::int64_t{ticks} % engine::seconds(86'400) * 1000 /
                            platform::ticks_per_second);
}

} // namespace game
