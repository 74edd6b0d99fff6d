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

} // namespace

Point place_of(const Layer& layer, const Object& object, Point own) {
    const Point way = direction_of(object.degrees);
    return layer.offset + object.pivot + own * way.x + Point{-own.y, own.x} * way.y;
}

std::vector<Point> outline_of(const Layer& layer, const Object& object) {
    const Rect box = object.box;
    std::vector<Point> points = object.points;
    if (object.shape == Shape::rectangle)
        points = {{box.x, box.y},
                  {box.right(), box.y},
                  {box.right(), box.bottom()},
                  {box.x, box.bottom()}};
    for (int degrees = 0; object.shape == Shape::ellipse && degrees < 360; degrees += 10) {
        const Point way = direction_of(static_cast<float>(degrees));
        points.push_back(box.centre() + Point{way.x * box.w, way.y * box.h} * 0.5F);
    }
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
