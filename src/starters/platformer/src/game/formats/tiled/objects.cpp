// Reads objects and their templates.
#include "game/formats/tiled/reader.hpp"

#include <sstream>

namespace tiled {
namespace {

std::vector<Point> points_of(const Document& file, Node shape) {
    constexpr std::size_t most_points = 2000;
    std::vector<Point> points;
    std::istringstream words{shape.attribute("points").value()};
    Point point;
    for (char comma = 0; words >> point.x >> comma >> point.y && point.length() <= 1e7F;)
        points.push_back(point);
    if (!words.eof() || points.empty() || points.size() > most_points)
        file.fail(shape, "a shape needs 1 to 2000 points, each within ten million of 0");
    return points;
}

} // namespace

void Reader::read_objects(const Numbered& in, Node group, Layer& layer) {
    for (const Node node : group.children("object")) {
        Object object =
            node.attribute("template").empty() ? Object{} : from_template(in.file, node);
        override_with(in, node, object);
        layer.objects.push_back(completed(std::move(object)));
    }
    const auto is_higher = [](const Object& one, const Object& other) {
        return one.pivot.y < other.pivot.y;
    };
    if (!says(group, "draworder", "index"))
        std::stable_sort(layer.objects.begin(), layer.objects.end(), is_higher);
}

Object Reader::from_template(const Document& from, Node node) {
    const Document& file = open(from, node, "template", "template");
    const auto [known, is_new] = templates_.try_emplace(&file);
    if (is_new)
        override_with({file, tilesets_of(file)}, file.root().child("object"), known->second);
    return known->second;
}

void Reader::override_with(const Numbered& in, Node node, Object& object) {
    const Document& file = in.file;
    if (!node.child("text").empty())
        warn(file, node,
             "a text object isn't drawn; make it an image, or have the game draw a property");
    object.id = static_cast<int>(file.number(node, "id"));
    object.line = file.line_of(node);
    object.name = node.attribute("name").as_string(object.name.c_str());
    object.type = type_of(node, object.type);
    object.pivot = file.point(node, "x", "y");
    object.box.w = file.number(node, "width", object.box.w);
    object.box.h = file.number(node, "height", object.box.h);
    object.degrees = file.number(node, "rotation", object.degrees);
    object.opacity = file.number(node, "opacity", object.opacity);
    object.is_visible = node.attribute("visible").as_bool(object.is_visible);
    if (!node.attribute("gid").empty())
        object.cell = cell_of(in, node, node.attribute("gid").as_uint());
    if (!node.child("ellipse").empty()) object.shape = Shape::ellipse;
    if (!node.child("capsule").empty()) object.shape = Shape::capsule;
    for (const auto& [name, shape] :
         {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
        if (!node.child(name).empty())
            object.shape = shape, object.points = points_of(file, node.child(name));
    }
    add_properties(node, object.properties);
}

// An object that is a tile has that tile's class, properties and size, unless it has its own.
Object Reader::completed(Object object) {
    if (object.cell.tile != 0) {
        const Tile& tile = map_.tiles[object.cell.tile];
        if (object.type.empty()) object.type = tile.type;
        object.properties.insert(tile.properties.begin(), tile.properties.end());
        if (object.box.w == 0) object.box.w = tile.part.w;
        if (object.box.h == 0) object.box.h = tile.part.h;
        object.box.x = object.box.w * (tile.offset.x / tile.size.x - tile.anchor.x);
        object.box.y = object.box.h * (tile.offset.y / tile.size.y - tile.anchor.y);
    }
    // An old map has no ids, and one that was merged by hand may repeat them.
    if (object.id <= 0 || ids_.contains(object.id))
        object.id = 20'000'000 + static_cast<int>(ids_.size());
    ids_.insert(object.id);
    return object;
}

} // namespace tiled
