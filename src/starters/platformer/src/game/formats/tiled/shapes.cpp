// Where an object is.
#include "game/formats/tiled.hpp"

#include <numbers>
#include <set>

namespace tiled {
namespace {

// Its sums are the same on every platform, as those of std::cos and std::sin may not be.
Point direction_of(float degrees) {
    const double quarters = std::round(degrees / 90.0),
                 rest = (degrees - quarters * 90) * std::numbers::pi / 180;
    double cosine = 1, sine = 1;
    for (int term = 12; term > 0; term -= 2) {
        cosine = 1 - cosine * rest * rest / (term * (term - 1));
        sine = 1 - sine * rest * rest / (term * (term + 1));
    }
    Point way{static_cast<float>(cosine), static_cast<float>(sine * rest)};
    for (int turn = (static_cast<int>(quarters) % 4 + 4) % 4; turn > 0; --turn)
        way = {-way.y, way.x};
    return way;
}

// Where an edge crosses an upright line.
float height_at(Point from, Point to, float x) {
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

using Edge = std::pair<Point, Point>;

// Fills the space between two edges. On a slope, each box is about a pixel wide.
void add_between(std::vector<Rect>& boxes, const Edge& upper, const Edge& lower, float left,
                 float right) {
    const bool is_level = upper.first.y == upper.second.y && lower.first.y == lower.second.y;
    const int count = is_level ? 1 : static_cast<int>(std::clamp(right - left, 1.0F, 1024.0F));
    const float width = (right - left) / static_cast<float>(count);
    for (int step = 0; step < count; ++step) {
        const float x = left + width * static_cast<float>(step);
        const auto at = [](const Edge& edge, float where) {
            return height_at(edge.first, edge.second, where);
        };
        const float top = std::min(at(upper, x), at(upper, x + width));
        const float bottom = std::max(at(lower, x), at(lower, x + width));
        boxes.push_back({x, top, width, std::max(bottom - top, 1.0F)});
    }
}

// A rectangle, an ellipse and a capsule differ only in how round their corners are.
std::vector<Point> own_outline(const Object& object) {
    if (object.shape == Shape::polygon || object.shape == Shape::polyline) return object.points;
    const Point half = Point{object.box.w, object.box.h} * 0.5F;
    const float least = std::min(half.x, half.y);
    const Point radius = object.shape == Shape::ellipse   ? half
                         : object.shape == Shape::capsule ? Point{least, least}
                                                          : Point{};
    const Rect inner{object.box.x + radius.x, object.box.y + radius.y, object.box.w - 2 * radius.x,
                     object.box.h - 2 * radius.y};
    std::vector<Point> points;
    float degrees = 0;
    for (const Point corner : {Point{inner.right(), inner.bottom()}, Point{inner.x, inner.bottom()},
                               Point{inner.x, inner.y}, Point{inner.right(), inner.y}}) {
        for (int turn = 0; turn <= (radius == Point{} ? 0 : 90); turn += 10) {
            const Point way = direction_of(degrees + static_cast<float>(turn));
            points.push_back(corner + Point{way.x * radius.x, way.y * radius.y});
        }
        degrees += 90;
    }
    return points;
}

// Tiled flips along the diagonal first.
Point flipped(Point point, std::uint32_t flips) {
    if ((flips & 1U) != 0) point = {point.y, point.x};
    return {(flips & 4U) != 0 ? -point.x : point.x, (flips & 2U) != 0 ? -point.y : point.y};
}

} // namespace

// A tile stands on the bottom left corner of its cell, even when it lies on its side.
Object object_of(const Map& map, Cell cell) {
    const Tile& tile = map.tiles[cell.tile];
    const Point room = flipped(tile.size, cell.flips & 1U);
    return {.type = tile.type,
            .box = {tile.offset.x, tile.offset.y + map.cell.y - room.y, room.x, room.y},
            .cell = cell};
}

Point drawn_size(const Tile& tile, const Object& object) {
    const Point room = flipped({object.box.w, object.box.h}, object.cell.flips & 1U);
    if (!tile.keeps_shape) return room;
    return Point{tile.part.w, tile.part.h} * std::min(room.x / tile.part.w, room.y / tile.part.h);
}

std::vector<Object> parts_of(const Map& map, const Object& object) {
    const Tile& tile = map.tiles[object.cell.tile];
    if (tile.shapes.empty()) return {object};
    const Point size = drawn_size(tile, object);
    std::vector<Object> parts;
    for (const Object& shape : tile.shapes) {
        std::vector<Point> points = outline_of({}, shape);
        for (Point& point : points) {
            const Point from_centre{(point.x / tile.part.w - 0.5F) * size.x,
                                    (point.y / tile.part.h - 0.5F) * size.y};
            point = object.box.centre() + flipped(from_centre, object.cell.flips);
        }
        parts.push_back({.line = object.line,
                         .type = shape.type.empty() ? object.type : shape.type,
                         .shape = shape.shape == Shape::polyline ? Shape::polyline : Shape::polygon,
                         .points = points,
                         .pivot = object.pivot,
                         .degrees = object.degrees});
    }
    return parts;
}

Point place_of(const Layer& layer, const Object& object, Point own) {
    const Point way = direction_of(object.degrees);
    return layer.offset + object.pivot + own * way.x + Point{-own.y, own.x} * way.y;
}

std::vector<Point> outline_of(const Layer& layer, const Object& object) {
    std::vector<Point> points = own_outline(object);
    for (Point& point : points) point = place_of(layer, object, point);
    return points;
}

Rect bounds_of(const std::vector<Point>& outline) {
    Point least = outline.at(0), most = least;
    for (const Point point : outline) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

std::vector<Rect> boxes_of(const Layer& layer, const Object& object) {
    const std::vector<Point> points = outline_of(layer, object);
    const bool is_line = object.shape == Shape::polyline;
    std::vector<Edge> edges;
    std::vector<Rect> boxes;
    std::set<float> corners;
    for (std::size_t at = is_line ? 1 : 0; at < points.size(); ++at) {
        Edge edge{points[(at + points.size() - 1) % points.size()], points[at]};
        if (edge.first.x > edge.second.x) std::swap(edge.first, edge.second);
        corners.insert({edge.first.x, edge.second.x});
        edges.push_back(edge);
    }
    if (is_line) {
        for (const Edge& edge : edges) {
            const Rect box = bounds_of({edge.first, edge.second});
            box.w < 1 ? boxes.push_back({box.x - 0.5F, box.y, 1, box.h})
                      : add_between(boxes, edge, edge, box.x, box.right());
        }
        return boxes;
    }
    // Between one corner and the next, the edges that cross pair up as tops and bottoms.
    for (auto left = corners.begin(), right = std::next(left); right != corners.end();
         left = right++) {
        std::vector<Edge> crossing;
        std::copy_if(
            edges.begin(), edges.end(), std::back_inserter(crossing),
            [&](const Edge& edge) { return edge.first.x <= *left && edge.second.x >= *right; });
        std::sort(crossing.begin(), crossing.end(),
                  [x = (*left + *right) / 2](const Edge& one, const Edge& other) {
                      return height_at(one.first, one.second, x) <
                             height_at(other.first, other.second, x);
                  });
        for (std::size_t at = 1; at < crossing.size(); at += 2)
            add_between(boxes, crossing[at - 1], crossing[at], *left, *right);
    }
    return boxes;
}

} // namespace tiled
