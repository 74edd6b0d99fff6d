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

    void paint_cell(Cell cell, Rect box) const {
        const Object object = object_of(map_, cell);
        paint_tile(object, Point{box.x, box.y} + object.box.centre());
    }

    void paint_object(const Object& object) const {
        if (object.cell.tile == 0 || !object.is_visible) return;
        const Point centre = place_of(layer_, object, object.box.centre()) - layer_.offset;
        if (area_.grown(object.box.w + object.box.h).contains(centre)) paint_tile(object, centre);
    }

    void paint_image() const {
        const Object image = object_of(map_, layer_.image);
        const Point size{image.box.w, image.box.h};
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
                paint_tile(image, {(static_cast<float>(column) + 0.5F) * size.x,
                                   (static_cast<float>(row) + 0.5F) * size.y});
        }
    }

    void paint_tile(const Object& object, Point centre) const {
        const Tile& tile = map_.tiles[shown(object.cell)];
        const Point size = drawn_size(tile, object);
        const Turn turn = turns.at(object.cell.flips);
        canvas_.picture(tile.picture, Rect::around(centre + shift_, size.x, size.y),
                        {.tint = layer_.tint.faded(layer_.opacity * object.opacity),
                         .flip = turn.mirrored,
                         .degrees = turn.degrees + object.degrees,
                         .part = tile.part,
                         .pixelated = true,
                         .transparent = tile.transparent});
    }

    // The frame of its animation, if it has one.
    [[nodiscard]] std::uint32_t shown(Cell cell) const {
        const std::vector<Tile::Frame>& frames = map_.tiles[cell.tile].frames;
        if (frames.empty()) return cell.tile;
        const int into = time_ % frames.back().until;
        const auto is_showing = [&](const Tile::Frame& frame) { return into < frame.until; };
        return std::find_if(frames.begin(), frames.end(), is_showing)->tile;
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
