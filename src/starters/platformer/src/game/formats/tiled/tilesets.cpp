// Reads tilesets and their images.
#include "game/formats/paths.hpp"
#include "game/formats/tiled/reader.hpp"
#include "platform/files.hpp"

namespace tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_tiles = 260'000; // in all of a map's tilesets

} // namespace

Tile Reader::whole_image(const Document& file, Node image) {
    if (!image.child("data").empty())
        file.fail(image, "this image is embedded; save it as a PNG, and choose that in Tiled");
    fs::path path =
        paths::as_on_disk(file.assets(), platform::to_path(file.path_in(image, "source")));
    if (path.extension() != ".png" && path.extension() != ".svg")
        file.fail(image,
                  "the image " + quoted(image, "source") +
                      " can't be read; use a PNG or SVG file, whose name ends in .png or .svg");
    if (!fs::exists(file.assets() / path))
        file.fail(image, "there is no image " + quoted(image, "source") + "; copy it there");
    const std::string name =
        platform::to_text(path.replace_extension().lexically_relative("art").generic_u8string());
    if (!sizes_.contains(name)) sizes_[name] = platform::Picture{file.assets() / path}.size();
    return {.picture = name,
            .transparent = color_of(image, "trans"),
            .part = {0, 0, sizes_[name].x, sizes_[name].y},
            .size = sizes_[name]};
}

std::uint32_t Reader::add_tile(const Document& file, Node set, Tile tile) {
    if (map_.tiles.size() > most_tiles)
        file.fail(set, "a map's tilesets may have " + std::to_string(most_tiles) + " tiles");
    tile.size = says(set, "tilerendersize", "grid") ? map_.cell : Point{tile.part.w, tile.part.h};
    const Point offset = file.point(set.child("tileoffset"), "x", "y");
    tile.offset = {offset.x * tile.size.x / tile.part.w, offset.y * tile.size.y / tile.part.h};
    tile.type = type_of(set);
    tile.keeps_shape = says(set, "fillmode", "preserve-aspect-fit");
    const std::string_view side = set.attribute("objectalignment").as_string("unspecified");
    if (side != "unspecified") {
        tile.anchor.x = side.ends_with("left") ? 0 : side.ends_with("right") ? 1 : 0.5F;
        tile.anchor.y = side.starts_with("top") ? 0 : side.starts_with("bottom") ? 1 : 0.5F;
    }
    map_.tiles.push_back(std::move(tile));
    return static_cast<std::uint32_t>(map_.tiles.size() - 1);
}

void Reader::cut_sheet(const Document& file, Node set, Tileset& tileset) {
    Tile tile = whole_image(file, set.child("image"));
    const int w = file.size(set, "tilewidth"), h = file.size(set, "tileheight");
    const int margin = std::max(0, static_cast<int>(file.number(set, "margin")));
    const int spacing = std::max(0, static_cast<int>(file.number(set, "spacing")));
    for (int y = margin; y + h <= static_cast<int>(tile.size.y); y += h + spacing) {
        for (int x = margin; x + w <= static_cast<int>(tile.size.x); x += w + spacing) {
            tile.part = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
                         static_cast<float>(h)};
            tileset.emplace(static_cast<std::uint32_t>(tileset.size()), add_tile(file, set, tile));
        }
    }
}

void Reader::collect_image(const Document& file, Node set, Node entry, Tileset& tileset) {
    Tile tile = whole_image(file, entry.child("image"));
    const Point corner = file.point(entry, "x", "y"),
                size = file.point(entry, "width", "height", tile.size);
    tile.part = {corner.x, corner.y, size.x, size.y};
    if (std::min({corner.x, corner.y, size.x - 1, size.y - 1, tile.size.x - tile.part.right(),
                  tile.size.y - tile.part.bottom()}) < 0)
        file.fail(entry, "this tile's rectangle isn't inside its image");
    tileset[entry.attribute("id").as_uint()] = add_tile(file, set, tile);
}

std::shared_ptr<Reader::Tileset> Reader::read_tileset(const Document& file, Node set) {
    const auto tileset = std::make_shared<Tileset>();
    if (!set.child("image").empty()) cut_sheet(file, set, *tileset);
    for (const Node entry : set.children("tile")) {
        if (!entry.child("image").empty()) collect_image(file, set, entry, *tileset);
    }
    for (const Node entry : set.children("tile")) {
        const auto found = tileset->find(entry.attribute("id").as_uint());
        if (found == tileset->end()) continue; // the image has shrunk
        Tile& tile = map_.tiles[found->second];
        tile.type = type_of(entry, tile.type);
        add_properties(entry, tile.properties);
        for (const Node shape : entry.child("objectgroup").children("object")) {
            if (shape.attribute("gid").empty())
                override_with({file, {}}, shape, tile.shapes.emplace_back());
        }
        // A point marks a place, such as a hand's, and is no shape.
        std::erase_if(tile.shapes, [](const Object& shape) {
            return shape.points.empty() && shape.box.w * shape.box.h == 0;
        });
        int until = 0;
        for (const Node frame : entry.child("animation").children("frame")) {
            const auto shown = tileset->find(frame.attribute("tileid").as_uint());
            if (shown == tileset->end())
                file.fail(frame, "the tileset has no tile " + quoted(frame, "tileid"));
            until = std::min(until + std::max(1, static_cast<int>(file.number(frame, "duration"))),
                             1'000'000'000);
            tile.frames.push_back({shown->second, until});
        }
    }
    return tileset;
}

Reader::Tilesets Reader::tilesets_of(const Document& file) {
    Tilesets tilesets;
    for (const Node set : file.root().children("tileset")) {
        std::shared_ptr<Tileset>& tileset =
            tilesets[static_cast<std::uint32_t>(file.size(set, "firstgid"))];
        if (set.attribute("source").empty()) {
            tileset = read_tileset(file, set);
            continue;
        }
        if (says(set, "source", ":/automap-tiles.tsx")) { // Tiled's own marks, which aren't drawn
            tileset = std::make_shared<Tileset>(Tileset{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}});
            continue;
        }
        const Document& other = open(file, set, "source", "tileset");
        if (!shared_.contains(&other)) shared_[&other] = read_tileset(other, other.root());
        tileset = shared_[&other];
    }
    return tilesets;
}

// The top three bits of a number are its flips, and the fourth is for hexagonal maps.
Cell Reader::cell_of(const Numbered& in, Node node, std::uint32_t number) {
    const std::uint32_t id = number & 0x0fff'ffffU;
    if (id == 0) return {};
    if (auto set = in.tilesets.upper_bound(id); set-- != in.tilesets.begin()) {
        const auto found = set->second->find(id - set->first);
        if (found != set->second->end()) return {found->second, number >> 29U};
    }
    in.file.fail(node, "tile " + std::to_string(id) +
                           " is in no tileset; Tiled shows it as a red cross, which can be erased");
}

} // namespace tiled
