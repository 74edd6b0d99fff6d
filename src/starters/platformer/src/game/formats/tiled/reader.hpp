// Reads one map. Its functions are in the four files that are named below.
#pragma once

#include "game/formats/tiled/document.hpp"

#include <set>

namespace tiled {

class Reader {
public:
    Reader(const engine::Files& files, fsm::Findings& warnings)
        : files_{files}, warnings_{warnings} {}

    [[nodiscard]] Map read(const Document& file);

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

    // layers.cpp
    void warn(const Document& file, Node node, const std::string& cause);
    const Document& open(const Document& from, Node node, const char* key, const char* root_name);
    void read_layers(const Numbered& in, Node group, const Layer& outer, int depth);
    Layer layer_within(const Document& file, Node node, const Layer& outer);
    void read_image(const Document& file, Node node, Layer& layer);
    void fit_bounds();

    // tilesets.cpp
    Tile whole_image(const Document& file, Node image);
    std::uint32_t add_tile(const Document& file, Node set, Tile tile);
    void cut_sheet(const Document& file, Node set, Tileset& tileset);
    void collect_image(const Document& file, Node set, Node entry, Tileset& tileset);
    std::shared_ptr<Tileset> read_tileset(const Document& file, Node set);
    Tilesets tilesets_of(const Document& file);
    static Cell cell_of(const Numbered& in, Node node, std::uint32_t number);

    // cells.cpp
    void read_cells(const Numbered& in, Node node, Layer& layer);
    std::size_t count_cells(const Document& file, Node node, Block block);

    // objects.cpp
    void read_objects(const Numbered& in, Node group, Layer& layer);
    Object from_template(const Document& from, Node node);
    void override_with(const Numbered& in, Node node, Object& object);
    [[nodiscard]] Object completed(Object object);

    const engine::Files& files_;
    fsm::Findings& warnings_;
    Map map_;
    std::int64_t cells_ = 0;
    std::map<std::string, Document> documents_;
    std::map<const Document*, std::shared_ptr<Tileset>>
        shared_; // the tilesets in files of their own
    std::map<const Document*, Object> templates_;
    std::map<std::string, Point> sizes_; // of the pictures
    std::set<std::string> warned_;
    std::set<int> ids_;
};

} // namespace tiled
