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

// The class that this was meant to be, if it differs in case, in its letters' order or by an s.
std::string meant_by(const std::string& type) {
    std::string name{engine::trimmed(fsm::lower_case(type))};
    if (name.ends_with('s')) name.pop_back();
    const auto is_meant = [&](std::string_view known) {
        return name.starts_with(known[0]) &&
               std::is_permutation(name.begin(), name.end(), known.begin(), known.end());
    };
    std::vector<std::string> all{terrain_classes.begin(), terrain_classes.end()};
    all.insert(all.end(), thing_classes.begin(), thing_classes.end());
    const auto found = std::find_if(all.begin(), all.end(), is_meant);
    return found != all.end() ? *found : "";
}

class Check {
public:
    Check(const tiled::Map& map, const std::string& file, fsm::Findings& findings)
        : map_{map}, file_{file}, findings_{findings} {}

    void look_at(const tiled::Layer& layer) {
        look_at_spelling(layer.type, layer.line);
        if (layer.image.tile != 0 && is_a_class(layer.type))
            warn(layer.line, "the image layer '" + layer.name +
                                 "' is only a picture; draw its shapes on an object layer");
        for (const tiled::Cell cell : layer.kinds) {
            tiled::Object tile = tiled::object_of(map_, cell);
            tile.line = layer.line;
            look_at_parts(tile, layer);
            if (const std::string& type = class_of(tile, layer); is_among(thing_classes, type))
                warn(layer.line, "a " + type + " is painted on the tile layer '" + layer.name +
                                     "', where it is only a picture; put it on an object layer");
        }
        for (const tiled::Object& object : layer.objects) look_at(object, layer);
    }

private:
    void look_at(const tiled::Object& object, const tiled::Layer& layer) {
        look_at_parts(object, layer);
        const std::string& type = class_of(object, layer);
        const std::string name = fsm::lower_case(object.name);
        if (object.type.empty() && type.empty() && is_a_class(name))
            warn(object.line, "an object is named '" + object.name +
                                  "', but has no class; set its Class to " + name);
        if (is_among(terrain_classes, type) && tiled::boxes_of(layer, object).empty())
            warn(object.line,
                 "an object of the class " + type + " has no size; make it a rectangle");
        for (const auto& property : object.properties) {
            if (property.first != "text" && fsm::lower_case(property.first) == "text")
                warn(object.line,
                     "the property '" + property.first + "' isn't shown; name it text");
        }
    }

    void look_at_parts(const tiled::Object& object, const tiled::Layer& layer) {
        const std::string name = fsm::lower_case(layer.name);
        const bool is_named_solid =
            name.find("colli") != std::string::npos || name.find("solid") != std::string::npos;
        const bool has_a_purpose = !object.name.empty() || !object.properties.empty();
        for (const tiled::Object& part : tiled::parts_of(map_, object)) {
            look_at_spelling(part.type, object.line);
            const std::string& type = class_of(part, layer);
            // A background may well be painted with the ground's tiles.
            const bool is_scenery = !layer.cells.empty() && layer.type != type;
            if (layer.has_parallax() && is_a_class(type) && !is_scenery)
                warn(object.line,
                     "the layer '" + layer.name + "' has parallax, so its " + type +
                         " isn't where it is seen; set the layer's Parallax Factor to 1");
            const bool is_bare_shape =
                part.cell.tile == 0 && part.type.empty() && !has_a_purpose && !layer.has_parallax();
            if (type.empty() && (is_bare_shape || is_named_solid))
                warn(layer.line, "some shapes or tiles on the layer '" + layer.name +
                                     "' have no effect; set its Class to solid, or to scenery if "
                                     "they should have none");
        }
    }

    void look_at_spelling(const std::string& type, int line) {
        if (const std::string meant = meant_by(type); !meant.empty() && meant != type)
            warn(line, "the class '" + type + "' has no effect; spell it " + meant);
    }

    void warn(int line, const std::string& cause) {
        if (warned_.insert(cause).second)
            findings_.push_back({file_, line, fsm::Level::warning, "", cause});
    }

    const tiled::Map& map_;
    const std::string& file_;
    fsm::Findings& findings_;
    std::set<std::string> warned_;
};

} // namespace

void check_classes(const tiled::Map& map, const std::string& file, fsm::Findings& findings) {
    Check check{map, file, findings};
    for (const tiled::Layer& layer : map.layers) check.look_at(layer);
}

void check_things(const Level& level, const std::string& file, fsm::Findings& findings) {
    const auto warn = [&](int line, const std::string& cause) {
        findings.push_back({file, line, fsm::Level::warning, "", cause});
    };
    const std::vector<Thing>& starts = level.things.at("start");
    if (starts.empty())
        warn(0, "it has no object of the class start, so the heroes begin at its top left");
    if (starts.size() > 1) warn(starts[1].line, "only one start is used; delete this one");
    if (level.things.at("exit").empty())
        warn(0, "it has no object of the class exit, so it can't be cleared");

    const Rect bounds = level.map.bounds();
    for (const std::string type : {"gem", "exit"}) {
        for (const Thing& thing : level.things.at(type)) {
            const Rect box = thing.box; // a hero can jump out of the top
            if (box.right() < bounds.x || box.x > bounds.right() || box.y > bounds.bottom())
                warn(thing.line,
                     "this " + type + " is outside the map; move it, or enlarge the map");
        }
    }
    for (const std::string type : {"start", "lantern"}) {
        for (const Thing& thing : level.things.at(type)) {
            Body body{.feet = thing.feet(), .on_ground = true};
            body.stand_clear(level);
            const Rect below{body.box().x, body.feet.y, body.size.x, bounds.bottom() - body.feet.y};
            if (level.terrain_in(below, "solid").empty() &&
                level.terrain_in(below, "ledge").empty())
                warn(thing.line,
                     "nothing lies beneath this " + type +
                         "; give the ground the class solid, and keep it inside the map");
            if (body.touches_deadly(level))
                warn(thing.line, "this " + type + " is in something deadly; move it out");
        }
    }
}

} // namespace game
