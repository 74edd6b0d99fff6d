// Orthogonal maps as Tiled saves them, in XML or JSON. Nothing in this folder knows the game, so it
// can be copied into another. It needs nlohmann-json, pugixml and zlib: `add_game(... LIBRARIES
// file_formats)`.
#pragma once

#include "engine/data/text.hpp"
#include "engine/ui/drawing.hpp"

#include <set>
#include <span>

namespace tiled {

using platform::Color;
using platform::Point;
using platform::Rect;

using Properties = std::map<std::string, std::string>; // a class's members are named "outer.inner"

struct Cell {
    std::uint32_t tile = 0;  // in Map::tiles, where 0 is none
    std::uint32_t flips = 0; // 4 across, 2 down and 1 diagonal

    auto operator<=>(const Cell&) const = default;
};

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline };

// Its box and its points are its own, from its pivot. `place_of` puts them on the map.
struct Object {
    int id = 0, line = 0;
    std::string name, type;
    Shape shape = Shape::rectangle; // a point is one with no size
    Rect box;
    std::vector<Point> points;
    Point pivot; // what it turns around
    float degrees = 0, opacity = 1;
    bool is_visible = true;
    Cell cell; // a shape has none, and isn't drawn
    Properties properties;
};

struct Tile {
    struct Frame {
        std::uint32_t tile;
        int until; // milliseconds from the start of the animation
    };

    std::string picture; // as Canvas::picture names it
    std::optional<Color> transparent;
    Rect part;
    Point size, offset; // as it is drawn in a tile layer
    Point anchor{0, 1}; // the point of it that an object's x and y give, as a share of its size
    bool keeps_shape = false; // in a box of other proportions
    std::vector<Frame> frames;
    std::string type; // which Tiled calls its class
    Properties properties;
    std::vector<Object> shapes; // from the collision editor, in the pixels of `part`
};

// The first and last columns and rows of a part of a map. It starts with none.
struct Block {
    int left = 0, top = 0, right = -1, bottom = -1;

    [[nodiscard]] std::int64_t count() const {
        return std::int64_t{std::max(0, right - left + 1)} * std::max(0, bottom - top + 1);
    }
    [[nodiscard]] std::size_t index_of(int column, int row) const {
        return static_cast<std::size_t>(std::int64_t{row - top} * (right - left + 1) + column -
                                        left);
    }
    [[nodiscard]] Block within(Block other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    void include(Block other) {
        if (count() == 0) *this = other;
        if (other.count() == 0) return;
        *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                 std::max(bottom, other.bottom)};
    }
};

// A group is not kept: each layer in it has taken on its offset, parallax, tint and opacity.
struct Layer {
    std::string name, type;
    int line = 0;
    Point offset, parallax{1, 1};
    Color tint;
    float opacity = 1; // 0 if it is hidden
    Properties properties;

    std::vector<Cell> cells;     // a tile layer's, row by row
    Block block;                 // that those fill
    std::set<Cell> kinds;        // each of those once, but for the empty one
    std::vector<Object> objects; // an object layer's, in the order of drawing
    Cell image;                  // an image layer's
    bool repeats_x = false, repeats_y = false;

    [[nodiscard]] Cell at(int column, int row) const { return cells[block.index_of(column, row)]; }
    [[nodiscard]] bool has_parallax() const { return parallax != Point{1, 1}; }
};

struct Map {
    Block block; // an infinite map's may begin below 0
    Point cell;  // its size
    bool draws_leftward = false, draws_upward = false;
    float overhang = 0; // the furthest that a tile in a tile layer reaches outside its cell
    Color background{.a = 0};
    Point parallax_origin;
    Properties properties;
    std::vector<Tile> tiles{1};
    std::vector<Layer> layers; // from the back

    [[nodiscard]] Rect box_of(int column, int row) const {
        return {static_cast<float>(column) * cell.x, static_cast<float>(row) * cell.y, cell.x,
                cell.y};
    }
    [[nodiscard]] Rect box_of(Block part) const {
        const Rect first = box_of(part.left, part.top), last = box_of(part.right, part.bottom);
        return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
    }
    [[nodiscard]] Rect bounds() const { return box_of(block); }
    [[nodiscard]] Block under(Rect area) const {
        const auto index = [](float at, float size) {
            return static_cast<int>(std::floor(std::clamp(at / size, -1e8F, 1e8F)));
        };
        return {index(area.x, cell.x), index(area.y, cell.y), index(area.right(), cell.x),
                index(area.bottom(), cell.y)};
    }
};

// `files` has the map, and any tilesets and templates, by their paths under assets. It gives
// nothing if the file is another of Tiled's. It throws platform::Failure for a map that can't be
// drawn, and warns of a part that won't be.
[[nodiscard]] std::optional<Map> read(const engine::Files& files, const std::string& path,
                                      fsm::Findings& warnings);

// The drawing and the rules both go by these three. The first gives a cell's tile as an object, in
// the cell at 0, 0. The second is the size of a tile's picture, before any flip.
[[nodiscard]] Object object_of(const Map& map, Cell cell);
[[nodiscard]] Point drawn_size(const Tile& tile, const Object& object);
// Where Tiled shows one of an object's own points.
[[nodiscard]] Point place_of(const Layer& layer, const Object& object, Point own);

// What an object collides as: its tile's collision shapes if there are any, and otherwise itself.
[[nodiscard]] std::vector<Object> parts_of(const Map& map, const Object& object);
[[nodiscard]] std::vector<Point> outline_of(const Layer& layer, const Object& object);
[[nodiscard]] Rect bounds_of(const std::vector<Point>& outline);
// Upright boxes that fill its shape to within a pixel. A polyline is a pixel thick.
[[nodiscard]] std::vector<Rect> boxes_of(const Layer& layer, const Object& object);

struct View {
    Rect area; // of the map, which is to be covered
    Point eye; // for parallax: the middle of the screen, on the map
    int milliseconds = 0;
};

// Call it under a camera. Its cost hangs on the view and the objects, and not on the map's size.
void draw(engine::Canvas& canvas, const Map& map, std::span<const Layer> layers, const View& view);

} // namespace tiled
