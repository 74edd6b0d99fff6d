#include "game/level.hpp"

#include "platform/files.hpp"

namespace game {

Level::Level(tiled::Map whole, const std::string& path)
    : name{platform::to_text(platform::to_path(path).stem())}, map{std::move(whole)},
      layers_behind{map.layers.size()} {
    if (map.properties.contains("name")) name = map.properties.at("name");
    for (const char* type : thing_classes) things[type];
    for (const char* type : terrain_classes) terrain_[type];
    for (std::size_t at = 0; at < map.layers.size(); ++at) {
        tiled::Layer& layer = map.layers[at];
        for (const char* type : terrain_classes) {
            const auto is_one = [&](tiled::Cell cell) { return has_class(layer, cell, type); };
            if (!layer.has_parallax() &&
                std::any_of(layer.cells.begin(), layer.cells.end(), is_one))
                terrain_[type].layers.push_back(at);
        }
        for (const tiled::Object& object : layer.objects) {
            const auto text = object.properties.find("text");
            const Thing thing{object.id, object.line,
                              tiled::bounds_of(tiled::outline_of(layer, object)),
                              text != object.properties.end() ? text->second : ""};
            if (!thing.text.empty()) signs.push_back(thing);
            if (things.contains(object.type)) things[object.type].push_back(thing);
            if (terrain_.contains(object.type) && !layer.has_parallax()) add_terrain(layer, object);
            if (object.type == "start") layers_behind = at + 1;
        }
        std::erase_if(layer.objects,
                      [&](const tiled::Object& object) { return things.contains(object.type); });
    }
}

bool Level::has_class(const tiled::Layer& layer, tiled::Cell cell, std::string_view type) const {
    const std::string& own = map.tiles[cell.tile].type;
    return cell.tile != 0 && (own.empty() ? layer.type : own) == type;
}

int Level::strip_at(float x) const {
    const Rect bounds = map.bounds();
    return static_cast<int>((std::clamp(x, bounds.x, bounds.right()) - bounds.x) /
                            std::max(32.0F, bounds.w / 4096));
}

void Level::add_terrain(const tiled::Layer& layer, const tiled::Object& object) {
    constexpr std::size_t most_boxes = 4'000'000;
    for (const Rect box : tiled::boxes_of(layer, object)) {
        for (int strip = strip_at(box.x); strip <= strip_at(box.right()); ++strip, ++boxes_)
            terrain_[object.type].shapes[strip].push_back(box);
    }
    if (boxes_ > most_boxes)
        throw platform::Failure{"", "its slopes are too many or too long; paint some as tiles",
                                object.line};
}

std::vector<Rect> Level::terrain_in(Rect area, std::string_view type) const {
    std::vector<Rect> found;
    const auto add = [&](Rect box) {
        if (overlap(box, area)) found.push_back(box);
    };
    const Terrain& terrain = terrain_.find(type)->second;
    for (const std::size_t index : terrain.layers) {
        const tiled::Layer& layer = map.layers[index];
        const tiled::Block block =
            map.under({area.x - layer.offset.x, area.y - layer.offset.y, area.w, area.h})
                .within(layer.block);
        for (int row = block.top; row <= block.bottom; ++row) {
            for (int column = block.left; column <= block.right; ++column) {
                if (!has_class(layer, layer.at(column, row), type)) continue;
                const Rect box = map.box_of(column, row);
                add({box.x + layer.offset.x, box.y + layer.offset.y, box.w, box.h});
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
