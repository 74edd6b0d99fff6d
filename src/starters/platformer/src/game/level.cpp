#include "game/level.hpp"

#include "platform/files.hpp"

namespace game {

bool is_a_class(std::string_view type) {
    const auto is_it = [&](std::string_view known) { return known == type; };
    return std::any_of(terrain_classes.begin(), terrain_classes.end(), is_it) ||
           std::any_of(thing_classes.begin(), thing_classes.end(), is_it);
}

const std::string& class_of(const tiled::Object& object, const tiled::Layer& layer) {
    return is_a_class(object.type) ? object.type : layer.type;
}

Level::Level(tiled::Map whole, const std::string& path)
    : name{platform::to_text(platform::to_path(path).stem())}, map{std::move(whole)},
      layers_behind{map.layers.size()} {
    if (map.properties.contains("name")) name = map.properties.at("name");
    for (const char* type : thing_classes) things[type];
    for (const char* type : terrain_classes) terrain_[type];
    for (std::size_t at = 0; at < map.layers.size(); ++at) {
        tiled::Layer& layer = map.layers[at];
        if (!layer.has_parallax()) add_tiles(at);
        for (const tiled::Object& object : layer.objects) {
            const std::string& type = class_of(object, layer);
            const auto text = object.properties.find("text");
            const Thing thing{object.id, object.line,
                              tiled::bounds_of(tiled::outline_of(layer, object)),
                              text != object.properties.end() ? text->second : ""};
            if (!thing.text.empty()) signs.push_back(thing);
            if (things.contains(type)) things[type].push_back(thing);
            if (!layer.has_parallax()) add_shapes(layer, object);
            if (type == "start") layers_behind = at + 1;
        }
        std::erase_if(layer.objects, [&](const tiled::Object& object) {
            return things.contains(class_of(object, layer));
        });
    }
}

int Level::strip_at(float x) const {
    const Rect bounds = map.bounds();
    return static_cast<int>((std::clamp(x, bounds.x, bounds.right()) - bounds.x) /
                            std::max(32.0F, bounds.w / 4096));
}

void Level::add_tiles(std::size_t index) {
    const tiled::Layer& layer = map.layers[index];
    for (const tiled::Cell cell : layer.kinds) {
        for (const tiled::Object& part : tiled::parts_of(map, tiled::object_of(map, cell))) {
            const auto terrain = terrain_.find(class_of(part, layer));
            if (terrain == terrain_.end()) continue;
            Painted& painted = terrain->second.layers[index];
            for (const Rect box : tiled::boxes_of(layer, part)) {
                count_box(layer.line);
                painted.boxes[cell].push_back(box);
                const Point corner = Point{box.x, box.y} - layer.offset;
                painted.reach =
                    std::max({painted.reach, -corner.x, -corner.y, corner.x + box.w - map.cell.x,
                              corner.y + box.h - map.cell.y});
            }
        }
    }
}

void Level::add_shapes(const tiled::Layer& layer, const tiled::Object& object) {
    for (const tiled::Object& part : tiled::parts_of(map, object)) {
        const auto terrain = terrain_.find(class_of(part, layer));
        if (terrain == terrain_.end()) continue;
        for (const Rect box : tiled::boxes_of(layer, part)) {
            for (int strip = strip_at(box.x); strip <= strip_at(box.right()); ++strip) {
                count_box(object.line);
                terrain->second.shapes[strip].push_back(box);
            }
        }
    }
}

void Level::count_box(int line) {
    constexpr std::size_t most_boxes = 4'000'000;
    if (++boxes_ > most_boxes)
        throw platform::Failure{"", "its slopes are too many or too long; paint some as tiles",
                                line};
}

std::vector<Rect> Level::terrain_in(Rect area, std::string_view type) const {
    std::vector<Rect> found;
    const auto add = [&](Rect box) {
        if (overlap(box, area)) found.push_back(box);
    };
    const Terrain& terrain = terrain_.find(type)->second;
    for (const auto& [index, painted] : terrain.layers) {
        const tiled::Layer& layer = map.layers[index];
        const Rect within{area.x - layer.offset.x, area.y - layer.offset.y, area.w, area.h};
        const tiled::Block block = map.under(within.grown(painted.reach)).within(layer.block);
        for (int row = block.top; row <= block.bottom; ++row) {
            for (int column = block.left; column <= block.right; ++column) {
                const auto boxes = painted.boxes.find(layer.at(column, row));
                if (boxes == painted.boxes.end()) continue;
                const Rect cell = map.box_of(column, row);
                for (const Rect box : boxes->second)
                    add({cell.x + box.x, cell.y + box.y, box.w, box.h});
            }
        }
    }
    if (terrain.shapes.empty()) return found;
    const auto end = terrain.shapes.upper_bound(strip_at(area.right()));
    for (auto strip = terrain.shapes.lower_bound(strip_at(area.x)); strip != end; ++strip)
        std::for_each(strip->second.begin(), strip->second.end(), add);
    return found;
}

Point Level::start() const {
    const std::vector<Thing>& starts = things.at("start");
    return starts.empty() ? Point{map.bounds().x + 24, map.bounds().y + 24} : starts.front().feet();
}

} // namespace game
