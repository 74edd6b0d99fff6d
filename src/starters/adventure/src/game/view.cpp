#include "game/view.hpp"

#include "engine/ui/widgets.hpp"

namespace game {

using namespace engine;

namespace {

constexpr Cell slime_cell{6, 2}, stone_cell{0, 3}, coin_cell{1, 3}, heart{2, 3}, lost_heart{3, 3};

Rect square(Point centre) {
    return Rect::around(centre, tile, tile);
}

// The sheet has two steps each for facing down, up and right.
void draw_hero(Canvas& canvas, const World& world, Point at, Ticks ticks) {
    const bool sideways = std::abs(world.facing.x) >= std::abs(world.facing.y);
    const float step = world.stride != Point{} && ticks / 8 % 2 == 0 ? 1.0F : 0.0F;
    const float column = sideways ? 4.0F : world.facing.y < 0 ? 2.0F : 0.0F;
    draw_cell(canvas, {column + step, 2}, square(at - Point{0, 3}),
              {.tint = Color{}.faded(world.safe > 0 ? 0.55F : 1),
               .flip = sideways && world.facing.x < 0});
}

void draw_status(Canvas& canvas, const Hero& hero) {
    canvas.box({12, 12, 290, 48}, 12, canvas.look().base.faded(0.8F));
    for (int place = 0; place < Hero::most_hearts; ++place) {
        draw_cell(canvas, place < hero.hearts ? heart : lost_heart,
                  {22 + 32 * static_cast<float>(place), 20, 32, 32});
    }
    draw_cell(canvas, coin_cell, {190, 12, 48, 48});
    canvas.text(std::to_string(hero.gold), {234, 36},
                {.size = 26, .color = canvas.look().accent, .align = Align::left, .max_width = 60});
}

} // namespace

Camera camera_of(const World& world, float blend) {
    return Camera::following(world.hero.at - world.stride * (1 - blend),
                             static_cast<float>(world.context.settings->zoom),
                             world.context.content.land->bounds());
}

void draw_cell(Canvas& canvas, Cell cell, Rect rect, platform::PictureStyle style) {
    style.part = {cell.column * tile, cell.row * tile, tile, tile};
    style.pixelated = true;
    canvas.picture("sheet", rect, style);
}

void draw_map(Canvas& canvas, const World& world, const Camera& camera) {
    const auto scope = canvas.through(camera);
    const Rect seen = camera.visible();
    const auto count = [](float length) { return static_cast<int>(std::floor(length / tile)); };
    for (int row = count(seen.y); row <= count(seen.bottom()); ++row) {
        for (int column = count(seen.x); column <= count(seen.right()); ++column) {
            const Point at = Point{static_cast<float>(column), static_cast<float>(row)} * tile;
            draw_cell(canvas, world.tile_at(at).cell, {at.x, at.y, tile, tile});
        }
    }
}

void draw_world(Canvas& canvas, const World& world, Ticks ticks) {
    const Camera camera = camera_of(world, canvas.blend);
    const float behind = 1 - canvas.blend; // between two ticks
    draw_map(canvas, world, camera);
    {
        const auto scope = canvas.through(camera);
        for (const Slime& slime : world.slimes) {
            const auto is = [&](Mood mood) { return world.chart->has(slime.state, mood); };
            if (is(Mood::gone)) continue;
            const float squash = is(Mood::squashed) ? 0.3F : is(Mood::harmful) ? -0.2F : 0;
            draw_cell(canvas, {slime_cell.column + (is(Mood::flashing) ? 1.0F : 0), slime_cell.row},
                      square(slime.at - slime.step * behind - Point{0, 2}),
                      {.stretch = {1 + squash, 1 - squash}, .pivot = {0.5F, 1}});
        }
        draw_hero(canvas, world, world.hero.at - world.stride * behind, ticks);
        for (const Point coin : world.coins) draw_cell(canvas, coin_cell, square(coin));
        for (const Stone& stone : world.stones)
            draw_cell(canvas, stone_cell, square(stone.at - stone.step * behind));
    }
    if (const auto place = world.in_reach()) {
        draw_prompt(canvas, prompt(world.context, "{talk}"),
                    camera.to_screen(*place - Point{0, 13}), 20, canvas.look().text);
    }
    draw_status(canvas, world.hero);
}

void draw_items(Canvas& canvas, const Text& heading, const ListBox& list) {
    const Rect rows = list.bounds();
    const Rect panel{rows.x - 14, 72, rows.w + 28, 300};
    draw_panel(canvas, panel);
    canvas.text(heading, {panel.centre().x, 100}, {26, canvas.look().accent});
    list.draw(canvas);
    for (const Item& item : items) {
        if (item.name != list.items()[list.selected()].label) continue;
        draw_cell(canvas, item.cell, {rows.x + 4, 312, 48, 48});
        draw_paragraph(canvas, item.note, {rows.x + 64, 314, rows.w - 72, 48},
                       {17, canvas.look().faint, Align::left});
    }
}

Text prompt(const Context& context, const Text& text) {
    return context.keymap.fill_in(text, context.device == Device::mouse ? Device::keyboard
                                                                        : context.device);
}

} // namespace game
