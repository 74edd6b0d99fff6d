// Warns of what a map's author meant, but that would have no effect.
#include "fsm/text.hpp"
#include "game/body.hpp"

#include <set>

namespace game {
namespace {

template <class Names>
bool is_among(const Names& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

class Check {
public:
    Check(const tiled::Map& map, const std::string& file, fsm::Findings& findings)
        : map_{map}, file_{file}, findings_{findings} {}

    void look_at(const tiled::Layer& layer) {
        std::set<std::uint32_t> tiles;
        for (const tiled::Cell cell : layer.cells) {
            if (cell.tile != 0) tiles.insert(cell.tile);
        }
        has_a_class_ = false;
        for (const std::uint32_t tile : tiles) {
            const std::string& type =
                map_.tiles[tile].type.empty() ? layer.type : map_.tiles[tile].type;
            look_at_class(type, layer, layer.line);
            if (is_among(thing_classes, type))
                warn(layer.line, "a " + type + " is painted on the tile layer '" + layer.name +
                                     "', where it is only a picture; put it on an object layer");
        }
        for (const tiled::Object& object : layer.objects) look_at(object, layer);

        const std::string name = fsm::lower_case(layer.name);
        const bool is_named_solid =
            name.find("colli") != std::string::npos || name.find("solid") != std::string::npos;
        const bool has_shapes = std::any_of(
            layer.objects.begin(), layer.objects.end(), [](const tiled::Object& object) {
                return object.cell.tile == 0 && object.type.empty() && object.name.empty() &&
                       object.properties.empty();
            });
        if (!has_a_class_ &&
            (has_shapes || (is_named_solid && tiles.size() + layer.objects.size() > 0)))
            warn(layer.line, "nothing on the layer '" + layer.name +
                                 "' has an effect; if it is for collision, set its Class to solid");
    }

private:
    void look_at(const tiled::Object& object, const tiled::Layer& layer) {
        look_at_class(object.type, layer, object.line);
        const std::string name = fsm::lower_case(object.name);
        if (object.type.empty() &&
            (is_among(thing_classes, name) || is_among(terrain_classes, name)))
            warn(object.line, "an object is named '" + object.name +
                                  "', but has no class; set its Class to " + name);
        if (is_among(terrain_classes, object.type) && tiled::boxes_of(layer, object).empty())
            warn(object.line,
                 "an object of the class " + object.type + " has no size; make it a rectangle");
        for (const auto& property : object.properties) {
            if (property.first != "text" && fsm::lower_case(property.first) == "text")
                warn(object.line,
                     "the property '" + property.first + "' isn't shown; name it text");
        }
    }

    void look_at_class(const std::string& type, const tiled::Layer& layer, int line) {
        const std::string meant{engine::trimmed(fsm::lower_case(type))};
        if (!is_among(terrain_classes, meant) && !is_among(thing_classes, meant)) return;
        has_a_class_ = true;
        if (meant != type) warn(line, "the class '" + type + "' has no effect; spell it " + meant);
        if (layer.has_parallax() && (layer.cells.empty() || layer.type == meant))
            warn(line, "the layer '" + layer.name + "' has parallax, so its " + meant +
                           " isn't where it is seen; set the layer's Parallax Factor to 1");
    }

    void warn(int line, const std::string& cause) {
        if (warned_.insert(cause).second)
            findings_.push_back({file_, line, fsm::Level::warning, "", cause});
    }

    const tiled::Map& map_;
    const std::string& file_;
    fsm::Findings& findings_;
    std::set<std::string> warned_;
    bool has_a_class_ = false; // something on this layer
};

} // namespace

void check_classes(const tiled::Map& map, const std::string& file, fsm::Findings& findings) {
    Check check{map, file, findings};
    for (const tiled::Layer& layer : map.layers) check.look_at(layer);
}

void check_starts(const Level& level, const std::string& file, fsm::Findings& findings) {
    const auto warn = [&](int line, const std::string& cause) {
        findings.push_back({file, line, fsm::Level::warning, "", cause});
    };
    const std::vector<Thing>& starts = level.things.at("start");
    if (starts.empty())
        warn(0, "it has no object of the class start, so the heroes begin at its top left");
    if (starts.size() > 1) warn(starts[1].line, "only one start is used; delete this one");
    for (const std::string type : {"start", "lantern"}) {
        for (const Thing& thing : level.things.at(type)) {
            Body body{thing.feet()};
            body.stand_clear(level);
            const Rect below{body.box().x, body.feet.y, body.size.x,
                             level.map.bounds().bottom() - body.feet.y};
            if (level.terrain_in(below, "solid").empty() &&
                level.terrain_in(below, "ledge").empty())
                warn(thing.line,
                     "nothing lies beneath this " + type + "; give the ground the class solid");
        }
    }
}

} // namespace game
