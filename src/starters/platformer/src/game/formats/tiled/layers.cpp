// Reads a map and its layers.
#include "fsm/text.hpp"
#include "game/formats/tiled/reader.hpp"

namespace tiled {
namespace {

Color product(Color first, Color second) {
    const auto of = [](int one, int other) { return static_cast<std::uint8_t>(one * other / 255); };
    return {of(first.r, second.r), of(first.g, second.g), of(first.b, second.b),
            of(first.a, second.a)};
}

} // namespace

std::optional<Map> read(const engine::Files& files, const std::string& path,
                        fsm::Findings& warnings) {
    const Document file{files.at(path), path};
    const std::string_view kind = file.root().name();
    if (kind == "tileset" || kind == "template" || kind == "objecttypes") return std::nullopt;
    return Reader{files, warnings}.read(file);
}

Map Reader::read(const Document& file) {
    const Node root = file.root();
    file.require_root("map");
    if (!says(root, "orientation", "orthogonal"))
        file.fail(root, "a map whose orientation is " + quoted(root, "orientation") +
                            " can't be drawn; in Map Properties, choose Orthogonal");
    const bool is_infinite = says(root, "infinite", "1");
    if (!is_infinite)
        map_.block = {0, 0, file.size(root, "width") - 1, file.size(root, "height") - 1};
    map_.cell = {static_cast<float>(file.size(root, "tilewidth")),
                 static_cast<float>(file.size(root, "tileheight"))};
    const std::string_view order = root.attribute("renderorder").value();
    map_.draws_leftward = order.starts_with("left");
    map_.draws_upward = order.ends_with("up");
    map_.background = color_of(root, "backgroundcolor").value_or(map_.background);
    map_.parallax_origin = file.point(root, "parallaxoriginx", "parallaxoriginy");
    add_properties(root, map_.properties);
    read_layers({file, tilesets_of(file)}, root, {}, 0);
    if (is_infinite) fit_bounds();
    return std::move(map_);
}

// An infinite map ends where its tiles and objects do, but for those that have parallax.
void Reader::fit_bounds() {
    const auto include = [&](Rect box) {
        map_.block.include(
            map_.under({box.x, box.y, std::max(box.w - 1, 0.0F), std::max(box.h - 1, 0.0F)}));
    };
    for (const Layer& layer : map_.layers) {
        if (layer.has_parallax()) continue;
        const Rect tiles = map_.box_of(layer.block);
        if (!layer.cells.empty())
            include({tiles.x + layer.offset.x, tiles.y + layer.offset.y, tiles.w, tiles.h});
        for (const Object& object : layer.objects) include(bounds_of(outline_of(layer, object)));
    }
    if (map_.block.count() == 0) map_.block = {0, 0, 0, 0};
}

void Reader::warn(const Document& file, Node node, const std::string& cause) {
    if (warned_.insert(cause).second) warnings_.push_back(file.warning(node, cause));
}

const Document& Reader::open(const Document& from, Node node, const char* key,
                             const char* root_name) {
    const std::string path = from.path_in(node, key);
    auto found = files_.find(path);
    if (found == files_.end()) { // Windows and macOS ignore letter case
        found = std::find_if(files_.begin(), files_.end(), [&](const auto& file) {
            return fsm::lower_case(file.first) == fsm::lower_case(path);
        });
    }
    if (found == files_.end())
        from.fail(node, "there is no " + std::string{root_name} + " " + quoted(node, key) +
                            "; copy it there, as a .tsx, .tsj, .tx, .tj, .xml or .json file");
    const Document& file =
        documents_.try_emplace(found->first, found->second, found->first).first->second;
    file.require_root(root_name);
    return file;
}

void Reader::read_layers(const Numbered& in, Node group, const Layer& outer, int depth) {
    if (depth > deepest) in.file.fail(group, "groups may be " + std::to_string(deepest) + " deep");
    for (const Node node : group.children()) {
        const std::string_view kind = node.name();
        if (kind != "group" && kind != "layer" && kind != "objectgroup" && kind != "imagelayer")
            continue;
        Layer layer = layer_within(in.file, node, outer);
        if (kind == "layer") read_cells(in, node, layer);
        if (kind == "objectgroup") read_objects(in, node, layer);
        if (kind == "imagelayer") read_image(in.file, node, layer);
        kind == "group" ? read_layers(in, node, layer, depth + 1)
                        : map_.layers.push_back(std::move(layer));
    }
}

Layer Reader::layer_within(const Document& file, Node node, const Layer& outer) {
    if (!says(node, "mode", "") && !says(node, "mode", "normal"))
        warn(file, node,
             "a layer's blend mode is drawn as Normal; paint the effect into its images");
    const Point parallax = file.point(node, "parallaxx", "parallaxy", {1, 1});
    Layer layer{.name = node.attribute("name").value(),
                .type = type_of(node, outer.type),
                .line = file.line_of(node),
                .offset = outer.offset + file.point(node, "offsetx", "offsety"),
                .parallax = {outer.parallax.x * parallax.x, outer.parallax.y * parallax.y},
                .tint = product(outer.tint, color_of(node, "tintcolor").value_or(Color{})),
                .opacity = outer.opacity * file.number(node, "opacity", 1) *
                           file.number(node, "visible", 1),
                .properties = outer.properties};
    add_properties(node, layer.properties);
    return layer;
}

void Reader::read_image(const Document& file, Node node, Layer& layer) {
    const Node image = node.child("image");
    if (says(image, "source", "") && image.child("data").empty()) return;
    layer.image.tile = add_tile(file, node, whole_image(file, image));
    if (layer.offset == Point{}) layer.offset = file.point(node, "x", "y"); // before Tiled 0.15
    layer.repeats_x = says(node, "repeatx", "1");
    layer.repeats_y = says(node, "repeaty", "1");
}

} // namespace tiled
