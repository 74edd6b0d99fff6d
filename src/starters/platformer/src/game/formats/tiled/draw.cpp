#include "game/formats/tiled.hpp"

#include <array>

namespace tiled {
namespace {

// The canvas can mirror and then turn. These do as Tiled's eight flips do.
struct Turn {
    bool mirrored;
    float degrees;
};
constexpr std::array<Turn, 8> turns{{{false, 0},
                                     {true, 270},
                                     {true, 180},
                                     {false, 270},
                                     {true, 0},
                                     {false, 90},
                                     {false, 180},
                                     {true, 90}}};

class Painter {
public:
    Painter(engine::Canvas& canvas, const Map& map, const Layer& layer, const View& view)
        : canvas_{canvas}, map_{map}, layer_{layer}, time_{view.milliseconds} {
        const Point moved = view.eye - map.parallax_origin;
        shift_ = layer.offset +
                 Point{moved.x * (1 - layer.parallax.x), moved.y * (1 - layer.parallax.y)};
        area_ = {view.area.x - shift_.x, view.area.y - shift_.y, view.area.w, view.area.h};
    }

    void paint() const {
        if (!layer_.cells.empty()) paint_cells();
        for (const Object& object : layer_.objects) paint_object(object);
        if (layer_.image.tile != 0) paint_image();
    }

private:
    void paint_cells() const {
        const Block block = map_.under(area_.grown(map_.overhang)).within(layer_.block);
        for (int down = 0; down <= block.bottom - block.top; ++down) {
            for (int across = 0; across <= block.right - block.left; ++across) {
                const int column = map_.draws_leftward ? block.right - across : block.left + across;
                const int row = map_.draws_upward ? block.bottom - down : block.top + down;
                if (const Cell cell = layer_.at(column, row); cell.tile != 0)
                    paint_cell(cell, map_.box_of(column, row));
            }
        }
    }

    // A tile stands on the bottom left corner of its cell, even when it lies on its side.
    void paint_cell(Cell cell, Rect box) const {
        const Tile& tile = shown(cell);
        const bool on_its_side = (cell.flips & 1U) != 0;
        const Point room = on_its_side ? Point{tile.size.y, tile.size.x} : tile.size;
        const Point centre = Point{box.x + room.x / 2, box.bottom() - room.y / 2} + tile.offset;
        paint_tile(cell, Rect::around(centre, tile.size.x, tile.size.y), 0, 1);
    }

    void paint_object(const Object& object) const {
        if (object.cell.tile == 0) return;
        const Point centre = place_of(layer_, object, object.box.centre()) - layer_.offset;
        if (area_.grown(object.box.w + object.box.h).contains(centre))
            paint_tile(object.cell, Rect::around(centre, object.box.w, object.box.h),
                       object.degrees, object.opacity);
    }

    void paint_image() const {
        const Point size = shown(layer_.image).size;
        const auto copies = [](bool repeats, float from, float to, float length) {
            const auto copy_at = [&](float at) {
                return repeats ? static_cast<int>(std::floor(at / length)) : 0;
            };
            return std::pair{copy_at(from), copy_at(to)};
        };
        const auto [left, right] = copies(layer_.repeats_x, area_.x, area_.right(), size.x);
        const auto [top, bottom] = copies(layer_.repeats_y, area_.y, area_.bottom(), size.y);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column)
                paint_tile(layer_.image,
                           {static_cast<float>(column) * size.x, static_cast<float>(row) * size.y,
                            size.x, size.y},
                           0, 1);
        }
    }

    void paint_tile(Cell cell, Rect box, float degrees, float opacity) const {
        const Tile& tile = shown(cell);
        if (tile.keeps_shape) {
            const float scale = std::min(box.w / tile.part.w, box.h / tile.part.h);
            box = Rect::around(box.centre(), tile.part.w * scale, tile.part.h * scale);
        }
        const Turn turn = turns.at(cell.flips);
        canvas_.picture(tile.picture, {box.x + shift_.x, box.y + shift_.y, box.w, box.h},
                        {.tint = layer_.tint.faded(layer_.opacity * opacity),
                         .flip = turn.mirrored,
                         .degrees = turn.degrees + degrees,
                         .part = tile.part,
                         .pixelated = true,
                         .transparent = tile.transparent});
    }

    [[nodiscard]] const Tile& shown(Cell cell) const {
        const Tile& tile = map_.tiles[cell.tile];
        if (tile.frames.empty()) return tile;
        const int into = time_ % tile.frames.back().until;
        return map_.tiles[std::find_if(tile.frames.begin(), tile.frames.end(),
                                       [&](const Tile::Frame& frame) { return into < frame.until; })
                              ->tile];
    }

    engine::Canvas& canvas_;
    const Map& map_;
    const Layer& layer_;
    int time_;
    Point shift_;
    Rect area_; // what is seen of this layer
};

} // namespace

void draw(engine::Canvas& canvas, const Map& map, std::span<const Layer> layers, const View& view) {
    for (const Layer& layer : layers) {
        if (layer.opacity > 0) Painter{canvas, map, layer, view}.paint();
    }
}

} // namespace tiled
