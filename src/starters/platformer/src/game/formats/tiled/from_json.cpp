// Puts a JSON map, tileset or template into the shape that its XML has, so that one reader serves.
#include "game/formats/tiled/document.hpp"

namespace tiled {
namespace {

using json::Value;

void set(Node node, const std::string& key, const std::string& text) {
    node.append_attribute(key.c_str()) = text.c_str();
}

Node add_empty(Node parent, const std::string& name, const Value& from) {
    const Node node = parent.append_child(name.c_str());
    set(node, "line", std::to_string(from.line));
    return node;
}

// They are a list, or a table before Tiled 1.2. A class's members are a table too.
void add_properties_of(Node parent, const Value& properties) {
    const Node all = parent.append_child("properties");
    for (const Value& item : properties.items) {
        const bool is_listed = properties.kind == Value::Kind::list;
        const Value& value = is_listed ? item["value"] : item;
        const Node node = add_empty(all, "property", item);
        set(node, "name", is_listed ? item["name"].text : item.key);
        value.kind == Value::Kind::table ? add_properties_of(node, value)
                                         : set(node, "value", value.text);
    }
}

void add_data(Node parent, const Value& layer) {
    const Node data = add_empty(parent, "data", layer);
    set(data, "encoding", layer["encoding"] ? layer["encoding"].text : "csv");
    set(data, "compression", layer["compression"].text);
    if (layer["data"]) data.text() = layer["data"].text.c_str();
    for (const Value& chunk : layer["chunks"].items) {
        const Node node = add_empty(data, "chunk", chunk);
        for (const char* key : {"x", "y", "width", "height"}) set(node, key, chunk[key].text);
        node.text() = chunk["data"].text.c_str();
    }
}

void add_image(Node parent, const Value& owner) {
    const Node image = add_empty(parent, "image", owner["image"]);
    set(image, "source", owner["image"].text);
    if (owner["transparentcolor"]) set(image, "trans", owner["transparentcolor"].text);
}

void add_points(Node parent, const Value& shape) {
    std::string points;
    for (const Value& point : shape.items) points += point["x"].text + "," + point["y"].text + " ";
    set(add_empty(parent, shape.key, shape), "points", points);
}

Node add(Node parent, const std::string& name, const Value& from) {
    const Node node = add_empty(parent, name, from);
    const bool is_classed_by_type = name == "tile" || name == "object";
    for (const Value& item : from.items) {
        const std::string& key = item.key;
        if (key == "layers") {
            for (const Value& layer : item.items)
                add(node, layer["type"].text == "tilelayer" ? "layer" : layer["type"].text, layer);
        } else if (key == "tilesets" || key == "objects" || key == "tiles") {
            for (const Value& each : item.items) {
                const Node added = add(node, key.substr(0, key.size() - 1), each);
                if (!each.key.empty()) set(added, "id", each.key); // a tile, before Tiled 1.2
            }
        } else if (key == "tileproperties") { // before Tiled 1.2
            for (const Value& each : item.items) {
                const Node tile = add_empty(node, "tile", each);
                set(tile, "id", each.key);
                add_properties_of(tile, each);
            }
        } else if (key == "animation") {
            const Node animation = add_empty(node, key, item);
            for (const Value& frame : item.items) add(animation, "frame", frame);
        } else if (key == "properties") {
            add_properties_of(node, item);
        } else if (key == "polygon" || key == "polyline") {
            add_points(node, item);
        } else if (key == "image") {
            add_image(node, from);
        } else if (key == "data" || key == "chunks") {
            add_data(node, from);
        } else if (item.kind == Value::Kind::table ||
                   ((key == "ellipse" || key == "capsule") && item.text == "true")) {
            add(node, key, item);
        } else if (key != "type" || is_classed_by_type) {
            const bool is_flag = key != "name" && (item.text == "true" || item.text == "false");
            set(node, key, !is_flag ? item.text : item.text == "true" ? "1" : "0");
        }
    }
    return node;
}

} // namespace

// An old file doesn't say what it is.
void add_as_xml(const Value& file, Node document) {
    const std::string kind = !file["tilewidth"] ? "other" : file["layers"] ? "map" : "tileset";
    add(document, file["type"].text == "template" ? "template" : kind, file);
}

} // namespace tiled
