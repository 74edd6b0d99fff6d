#include "game/formats/tiled.hpp"
#include "platform/files.hpp"

#include <pugixml.hpp>
#include <zlib.h>

#include <charconv>
#include <cstdlib>
#include <set>

namespace tiled {
namespace {

namespace fs = std::filesystem;
using Node = pugi::xml_node;
using Numbers = std::vector<std::uint32_t>;

constexpr std::size_t most_cells = 16'000'000,
                      most_tiles = 260'000; // in all of a map's layers and tilesets
constexpr int deepest = 32;                 // groups in groups, or properties in properties

// One of Tiled's XML files. Whatever is wrong in it is reported with its line.
class Document {
public:
    Document(const engine::Source& source, const std::string& path, const char* root_name)
        : source_{source}, path_{platform::to_path(path)} {
        const pugi::xml_parse_result result =
            xml_.load_buffer(source.text.data(), source.text.size());
        if (!result)
            throw platform::Failure{source.name,
                                    std::string{"it isn't XML: "} + result.description(),
                                    line_at(result.offset)};
        if (std::string_view{root().name()} != root_name)
            fail(root(),
                 std::string{"it must begin with <"} + root_name + ">; save it from Tiled as XML");
    }

    [[nodiscard]] Node root() const { return xml_.document_element(); }

    [[nodiscard]] fsm::Finding warning(Node node, const std::string& cause) const {
        return {source_.name, line_at(node.offset_debug()), fsm::Level::warning, "", cause};
    }
    [[noreturn]] void fail(Node node, const std::string& cause) const {
        throw platform::Failure{source_.name, cause, line_at(node.offset_debug())};
    }

    [[nodiscard]] float number(Node node, const char* key, float otherwise = 0) const {
        const pugi::xml_attribute attribute = node.attribute(key);
        if (!attribute) return otherwise;
        char* end = nullptr;
        const float value = std::strtof(attribute.value(), &end);
        if (const bool is_good = end != attribute.value() && *end == 0 && std::abs(value) <= 1e7F;
            !is_good)
            fail(node, std::string{"'"} + key + "' must be a number within ten million of 0");
        return value;
    }
    [[nodiscard]] Point point(Node node, const char* x, const char* y, Point otherwise = {}) const {
        return {number(node, x, otherwise.x), number(node, y, otherwise.y)};
    }
    [[nodiscard]] int size(Node node, const char* key) const {
        if (number(node, key) < 1) fail(node, std::string{"'"} + key + "' must be 1 or more");
        return static_cast<int>(number(node, key));
    }

    // What an attribute names, as a path under assets, and as a file.
    [[nodiscard]] std::string path_in(Node node, const char* key) const {
        const fs::path path = (path_.parent_path() / platform::to_path(node.attribute(key).value()))
                                  .lexically_normal();
        if (path.has_root_path() || path.empty() || *path.begin() == "..")
            fail(node, quoted(node, key) + " is outside assets, so no package would have it; move "
                                           "it in, and find it again in Tiled");
        return platform::to_text(path.generic_u8string());
    }
    [[nodiscard]] fs::path file_in(Node node, const char* key) const {
        return platform::to_path(source_.name).parent_path() /
               platform::to_path(node.attribute(key).value());
    }
    static std::string quoted(Node node, const char* key) {
        return std::string{"'"} + node.attribute(key).value() + "'";
    }

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const {
        const auto end =
            source_.text.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(source_.text));
        return 1 + static_cast<int>(std::count(source_.text.begin(), end, '\n'));
    }

    const engine::Source& source_;
    fs::path path_;
    pugi::xml_document xml_;
};

bool says(Node node, const char* key, std::string_view value) {
    return node.attribute(key).value() == value;
}

std::string type_of(Node node, const std::string& otherwise = "") {
    return node.attribute("type").as_string(node.attribute("class").as_string(otherwise.c_str()));
}

// "#RRGGBB" or "#AARRGGBB".
Color color_of(Node node, const char* key, Color otherwise) {
    std::string_view text = node.attribute(key).value();
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), bits, 16).ec != std::errc{})
        return otherwise;
    const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return {byte(16), byte(8), byte(0), text.size() > 6 ? byte(24) : std::uint8_t{255}};
}

Color product(Color first, Color second) {
    const auto of = [](int one, int other) { return static_cast<std::uint8_t>(one * other / 255); };
    return {of(first.r, second.r), of(first.g, second.g), of(first.b, second.b),
            of(first.a, second.a)};
}

void add_properties(Node node, Properties& properties, const std::string& prefix = "",
                    int depth = 0) {
    for (const Node property : node.child("properties").children("property")) {
        const std::string name = prefix + property.attribute("name").value();
        properties[name] = property.attribute("value").as_string(property.child_value());
        if (depth < deepest) add_properties(property, properties, name + ".", depth + 1);
    }
}

// A tile layer's numbers.

std::vector<Bytef> from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<Bytef> bytes;
    std::size_t bits = 0, count = 0;
    for (const char letter : text) {
        if (digits.find(letter) == std::string_view::npos) continue; // spaces and padding
        bits = bits << 6U | digits.find(letter);
        count += 6;
        if (count >= 8) bytes.push_back(static_cast<Bytef>(bits >> (count -= 8)));
    }
    return bytes;
}

// Gives nothing unless it unpacks whole into so many bytes.
std::vector<Bytef> inflated(std::vector<Bytef> packed, std::size_t size) {
    std::vector<Bytef> bytes(size);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    const bool is_whole =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    bytes.resize(is_whole ? stream.total_out : 0);
    return bytes;
}

Numbers numbers_in(const Document& file, Node data, std::size_t count) {
    Numbers numbers;
    const std::string_view text = data.child_value();
    if (says(data, "encoding", "csv")) {
        for (std::size_t at = 0;
             (at = text.find_first_not_of(", \t\r\n", at)) != std::string_view::npos;) {
            const auto [end, fault] =
                std::from_chars(&text[at], text.data() + text.size(), numbers.emplace_back());
            if (fault != std::errc{})
                file.fail(data, "cell " + std::to_string(numbers.size()) +
                                    " of this layer is no tile's number");
            at = static_cast<std::size_t>(end - text.data());
        }
    } else if (says(data, "encoding", "base64")) {
        std::vector<Bytef> bytes = from_base64(text);
        if (says(data, "compression", "zlib") || says(data, "compression", "gzip")) {
            bytes = inflated(bytes, count * 4);
        } else if (!says(data, "compression", "")) {
            file.fail(data, Document::quoted(data, "compression") +
                                " compression can't be read; in Map Properties, set Tile Layer "
                                "Format to CSV, zlib or gzip");
        }
        numbers.resize(bytes.size() / 4);
        for (std::size_t at = 0; at < numbers.size() * 4; ++at)
            numbers[at / 4] |= std::uint32_t{bytes[at]} << (at % 4 * 8);
    } else {
        for (const Node tile : data.children("tile"))
            numbers.push_back(tile.attribute("gid").as_uint());
    }
    if (numbers.size() != count)
        file.fail(data, "this layer's data is damaged: it doesn't hold the map's " +
                            std::to_string(count) + " cells");
    return numbers;
}

class Reader {
public:
    Reader(const engine::Files& files, fsm::Findings& warnings)
        : files_{files}, warnings_{warnings} {}

    Map read(const std::string& path) {
        const Document file{files_.at(path), path, "map"};
        const Node root = file.root();
        if (!says(root, "orientation", "orthogonal"))
            file.fail(root, "a map whose orientation is " + Document::quoted(root, "orientation") +
                                " can't be drawn; in Map Properties, choose Orthogonal");
        if (says(root, "infinite", "1"))
            file.fail(root, "an infinite map can't be read; in Map Properties, untick Infinite");
        map_.columns = file.size(root, "width");
        map_.rows = file.size(root, "height");
        map_.cell = {static_cast<float>(file.size(root, "tilewidth")),
                     static_cast<float>(file.size(root, "tileheight"))};
        const std::string_view order = root.attribute("renderorder").value();
        map_.draws_leftward = order.starts_with("left");
        map_.draws_upward = order.ends_with("up");
        map_.background = color_of(root, "backgroundcolor", map_.background);
        map_.parallax_origin = file.point(root, "parallaxoriginx", "parallaxoriginy");
        add_properties(root, map_.properties);
        read_layers({file, tilesets_of(file)}, root, {}, 0);
        return std::move(map_);
    }

private:
    using Tileset =
        std::map<std::uint32_t, std::uint32_t>; // from its own ids to places in Map::tiles
    using Tilesets =
        std::map<std::uint32_t, std::shared_ptr<Tileset>>; // by the first number of each

    // A map or a template, with the tilesets that its numbers stand for.
    struct Numbered {
        const Document& file;
        Tilesets tilesets;
    };

    void warn(const Document& file, Node node, const std::string& cause, const char* kind = "") {
        if (warned_.insert(cause).second)
            warnings_.emplace_back(file.warning(node, cause)).kind = kind;
    }

    const Document& open(const Document& from, Node node, const char* key, const char* root_name) {
        const std::string path = from.path_in(node, key);
        if (!files_.contains(path))
            from.fail(node, "there is no " + std::string{root_name} + " " +
                                Document::quoted(node, key) +
                                "; it must be a .tsx or .tx file, which is found at start");
        return documents_.try_emplace(path, files_.at(path), path, root_name).first->second;
    }

    // Tilesets.

    Tile whole_image(const Document& file, Node image) {
        const fs::path path = platform::to_path(file.path_in(image, "source"));
        if (path.extension() != ".png" && path.extension() != ".svg")
            file.fail(image, "the image " + Document::quoted(image, "source") +
                                 " can't be read; use a PNG or SVG file");
        if (!image.attribute("trans").empty())
            warn(file, image,
                 "a transparent colour is drawn like any other; erase it in the image, and untick "
                 "Use Transparent Color");
        const fs::path stem = fs::path{path}.replace_extension();
        const std::string name =
            platform::to_text(stem.lexically_relative("art").generic_u8string());
        if (!fs::exists(file.file_in(image, "source"))) { // it is drawn as a placeholder
            warn(file, image, "there is no image " + Document::quoted(image, "source"),
                 engine::no_picture);
            sizes_[name] = {image.attribute("width").as_float(1),
                            image.attribute("height").as_float(1)};
        } else if (!sizes_.contains(name)) {
            sizes_[name] =
                platform::Picture{file.file_in(image, "source").replace_extension()}.size();
        }
        return {
            .picture = name, .part = {0, 0, sizes_[name].x, sizes_[name].y}, .size = sizes_[name]};
    }

    std::uint32_t add_tile(const Document& file, Node set, Tile tile) {
        if (map_.tiles.size() > most_tiles)
            file.fail(set, "a map's tilesets may have " + std::to_string(most_tiles) + " tiles");
        tile.size =
            says(set, "tilerendersize", "grid") ? map_.cell : Point{tile.part.w, tile.part.h};
        const Point offset = file.point(set.child("tileoffset"), "x", "y");
        tile.offset = {offset.x * tile.size.x / tile.part.w, offset.y * tile.size.y / tile.part.h};
        tile.keeps_shape = says(set, "fillmode", "preserve-aspect-fit");
        const std::string_view side = set.attribute("objectalignment").as_string("unspecified");
        if (side != "unspecified") {
            tile.anchor.x = side.ends_with("left") ? 0 : side.ends_with("right") ? 1 : 0.5F;
            tile.anchor.y = side.starts_with("top") ? 0 : side.starts_with("bottom") ? 1 : 0.5F;
        }
        map_.tiles.push_back(std::move(tile));
        return static_cast<std::uint32_t>(map_.tiles.size() - 1);
    }

    void cut_sheet(const Document& file, Node set, Tileset& tileset) {
        Tile tile = whole_image(file, set.child("image"));
        const int w = file.size(set, "tilewidth"), h = file.size(set, "tileheight");
        const int margin = std::max(0, static_cast<int>(file.number(set, "margin")));
        const int spacing = std::max(0, static_cast<int>(file.number(set, "spacing")));
        for (int y = margin; y + h <= static_cast<int>(tile.size.y); y += h + spacing) {
            for (int x = margin; x + w <= static_cast<int>(tile.size.x); x += w + spacing) {
                tile.part = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
                             static_cast<float>(h)};
                tileset.emplace(static_cast<std::uint32_t>(tileset.size()),
                                add_tile(file, set, tile));
            }
        }
    }

    void collect_image(const Document& file, Node set, Node entry, Tileset& tileset) {
        Tile tile = whole_image(file, entry.child("image"));
        const Point corner = file.point(entry, "x", "y"),
                    size = file.point(entry, "width", "height", tile.size);
        tile.part = {corner.x, corner.y, size.x, size.y};
        if (std::min({corner.x, corner.y, size.x - 1, size.y - 1, tile.size.x - tile.part.right(),
                      tile.size.y - tile.part.bottom()}) < 0)
            file.fail(entry, "this tile's rectangle isn't inside its image");
        tileset[entry.attribute("id").as_uint()] = add_tile(file, set, tile);
    }

    std::shared_ptr<Tileset> read_tileset(const Document& file, Node set) {
        const auto tileset = std::make_shared<Tileset>();
        if (!set.child("image").empty()) cut_sheet(file, set, *tileset);
        for (const Node entry : set.children("tile")) {
            if (!entry.child("image").empty()) collect_image(file, set, entry, *tileset);
        }
        for (const Node entry : set.children("tile")) {
            const auto found = tileset->find(entry.attribute("id").as_uint());
            if (found == tileset->end()) continue; // the image has shrunk
            Tile& tile = map_.tiles[found->second];
            tile.type = type_of(entry);
            add_properties(entry, tile.properties);
            int until = 0;
            for (const Node frame : entry.child("animation").children("frame")) {
                const auto shown = tileset->find(frame.attribute("tileid").as_uint());
                if (shown == tileset->end())
                    file.fail(frame,
                              "the tileset has no tile " + Document::quoted(frame, "tileid"));
                until =
                    std::min(until + std::max(1, static_cast<int>(file.number(frame, "duration"))),
                             1'000'000'000);
                tile.frames.push_back({shown->second, until});
            }
        }
        return tileset;
    }

    Tilesets tilesets_of(const Document& file) {
        Tilesets tilesets;
        for (const Node set : file.root().children("tileset")) {
            std::shared_ptr<Tileset>& tileset =
                tilesets[static_cast<std::uint32_t>(file.size(set, "firstgid"))];
            if (set.attribute("source").empty()) {
                tileset = read_tileset(file, set);
                continue;
            }
            const Document& other = open(file, set, "source", "tileset");
            if (!shared_.contains(&other)) shared_[&other] = read_tileset(other, other.root());
            tileset = shared_[&other];
        }
        return tilesets;
    }

    // The top three bits of a number are its flips, and the fourth is for hexagonal maps.
    static Cell cell_of(const Numbered& in, Node node, std::uint32_t number) {
        const std::uint32_t id = number & 0x0fff'ffffU;
        if (id == 0) return {};
        if (auto set = in.tilesets.upper_bound(id); set-- != in.tilesets.begin()) {
            const auto found = set->second->find(id - set->first);
            if (found != set->second->end()) return {found->second, number >> 29U};
        }
        in.file.fail(node,
                     "tile " + std::to_string(id) +
                         " is in no tileset; Tiled shows it as a red cross, which can be erased");
    }

    // Layers.

    void read_layers(const Numbered& in, Node group, const Layer& outer, int depth) {
        if (depth > deepest)
            in.file.fail(group, "groups may be " + std::to_string(deepest) + " deep");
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

    Layer layer_within(const Document& file, Node node, const Layer& outer) {
        if (!says(node, "mode", "") && !says(node, "mode", "normal"))
            warn(file, node,
                 "a layer's blend mode is drawn as Normal; paint the effect into its images");
        const Point parallax = file.point(node, "parallaxx", "parallaxy", {1, 1});
        Layer layer{.name = node.attribute("name").value(),
                    .type = type_of(node, outer.type),
                    .offset = outer.offset + file.point(node, "offsetx", "offsety"),
                    .parallax = {outer.parallax.x * parallax.x, outer.parallax.y * parallax.y},
                    .tint = product(outer.tint, color_of(node, "tintcolor", {})),
                    .opacity = outer.opacity * file.number(node, "opacity", 1) *
                               file.number(node, "visible", 1),
                    .properties = outer.properties};
        add_properties(node, layer.properties);
        return layer;
    }

    void read_cells(const Numbered& in, Node node, Layer& layer) {
        const auto count =
            static_cast<std::uint64_t>(map_.columns) * static_cast<std::uint64_t>(map_.rows);
        cells_ += count;
        if (cells_ > most_cells)
            in.file.fail(node,
                         "a map's layers may have " + std::to_string(most_cells) + " cells in all");
        const Node data = node.child("data").empty() ? node : node.child("data");
        for (const std::uint32_t number :
             numbers_in(in.file, data, static_cast<std::size_t>(count))) {
            const Tile& tile = map_.tiles[layer.cells.emplace_back(cell_of(in, data, number)).tile];
            const float excess =
                std::max(tile.size.x, tile.size.y) - std::min(map_.cell.x, map_.cell.y);
            map_.overhang = std::max(map_.overhang, std::max(excess, 0.0F) + tile.offset.length());
        }
    }

    void read_image(const Document& file, Node node, Layer& layer) {
        if (says(node.child("image"), "source", "")) return;
        layer.image.tile = add_tile(file, node, whole_image(file, node.child("image")));
        layer.repeats_x = says(node, "repeatx", "1");
        layer.repeats_y = says(node, "repeaty", "1");
    }

    // Objects.

    void read_objects(const Numbered& in, Node group, Layer& layer) {
        for (const Node node : group.children("object")) {
            Object object =
                node.attribute("template").empty() ? Object{} : from_template(in.file, node);
            override_with(in, node, object);
            layer.objects.push_back(placed(std::move(object)));
        }
        const auto is_higher = [](const Object& one, const Object& other) {
            return one.pivot.y < other.pivot.y;
        };
        if (!says(group, "draworder", "index"))
            std::stable_sort(layer.objects.begin(), layer.objects.end(), is_higher);
    }

    Object from_template(const Document& from, Node node) {
        const Document& file = open(from, node, "template", "template");
        Object object;
        override_with({file, tilesets_of(file)}, file.root().child("object"), object);
        return object;
    }

    void override_with(const Numbered& in, Node node, Object& object) {
        const Document& file = in.file;
        if (!node.child("text").empty())
            warn(file, node,
                 "a text object isn't drawn; make it an image, or have the game draw a property");
        object.id = static_cast<int>(file.number(node, "id"));
        object.name = node.attribute("name").as_string(object.name.c_str());
        object.type = type_of(node, object.type);
        object.pivot = file.point(node, "x", "y");
        object.box.w = file.number(node, "width", object.box.w);
        object.box.h = file.number(node, "height", object.box.h);
        object.degrees = file.number(node, "rotation", object.degrees);
        object.opacity =
            file.number(node, "opacity", object.opacity) * file.number(node, "visible", 1);
        if (!node.attribute("gid").empty())
            object.cell = cell_of(in, node, node.attribute("gid").as_uint());
        add_properties(node, object.properties);
    }

    // An object that is a tile has that tile's class, properties and size, unless it has its own.
    [[nodiscard]] Object placed(Object object) const {
        Point corner = object.pivot;
        if (object.cell.tile != 0) {
            const Tile& tile = map_.tiles[object.cell.tile];
            if (object.type.empty()) object.type = tile.type;
            object.properties.insert(tile.properties.begin(), tile.properties.end());
            if (object.box.w == 0) object.box.w = tile.part.w;
            if (object.box.h == 0) object.box.h = tile.part.h;
            corner.x += object.box.w * (tile.offset.x / tile.size.x - tile.anchor.x);
            corner.y += object.box.h * (tile.offset.y / tile.size.y - tile.anchor.y);
        }
        object.box.x = corner.x;
        object.box.y = corner.y;
        return object;
    }

    const engine::Files& files_;
    fsm::Findings& warnings_;
    Map map_;
    std::uint64_t cells_ = 0;
    std::map<std::string, Document> documents_;
    std::map<const Document*, std::shared_ptr<Tileset>>
        shared_;                         // the tilesets in files of their own
    std::map<std::string, Point> sizes_; // of the pictures
    std::set<std::string> warned_;
};

} // namespace

Map read(const engine::Files& files, const std::string& path, fsm::Findings& warnings) {
    return Reader{files, warnings}.read(path);
}

} // namespace tiled
