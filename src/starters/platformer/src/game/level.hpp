// A map, with what its classes mean to this game.
#pragma once

#include "engine/save/declared.hpp"
#include "game/formats/tiled.hpp"

#include <array>

namespace game {

using platform::Point;
using platform::Rect;

// The classes of tiles, layers and objects. Add a new one here, so that --check knows it.
inline constexpr std::array terrain_classes{"solid", "ledge", "deadly"};
inline constexpr std::array thing_classes{"start", "gem", "snail", "lantern", "exit"};

// An object's class counts if it is one of those. Otherwise it has its layer's.
[[nodiscard]] bool is_a_class(std::string_view type);
[[nodiscard]] const std::string& class_of(const tiled::Object& object, const tiled::Layer& layer);

inline bool overlap(Rect one, Rect other) {
    constexpr float hair = 0.01F; // things that only touch don't overlap, however sums are rounded
    return one.x + hair < other.right() && other.x + hair < one.right() &&
           one.y + hair < other.bottom() && other.y + hair < one.bottom();
}

// An object that plays a part, and isn't drawn as the map has it.
struct Thing {
    int id = 0, line = 0;
    Rect box;         // around its shape
    std::string text; // a sign's

    [[nodiscard]] Point feet() const { return {box.centre().x, box.bottom()}; }
};

class Level {
public:
    Level(tiled::Map whole, const std::string& path);

    // The boxes of the tiles and objects of one of the terrain's classes that overlap an area.
    [[nodiscard]] std::vector<Rect> terrain_in(Rect area, std::string_view type) const;
    [[nodiscard]] Point start() const;

    std::string name;
    tiled::Map map;
    std::map<std::string, std::vector<Thing>> things; // by class
    std::vector<Thing> signs;
    std::size_t layers_behind = 0; // the actors come after the layer that has the start

private:
    void add_tiles(std::size_t index);
    void add_shapes(const tiled::Layer& layer, const tiled::Object& object);
    void count_box(int line);
    [[nodiscard]] int strip_at(float x) const;

    // What one tile layer has of one class.
    struct Painted {
        std::map<tiled::Cell, std::vector<Rect>> boxes; // in the cell at 0, 0
        float reach = 0;                                // of those, outside it
    };
    struct Terrain {
        std::map<std::size_t, Painted> layers;   // by their places in the map
        std::map<int, std::vector<Rect>> shapes; // its objects, by each upright strip of the map
    };
    std::map<std::string, Terrain, std::less<>> terrain_; // by class
    std::size_t boxes_ = 0;
};

// So that 2-ponds comes before 10-caves.
struct NaturalOrder {
    bool operator()(const std::string& one, const std::string& other) const;
};

struct Levels : std::map<std::string, Level, NaturalOrder> { // by the paths of their files
    std::vector<std::string> left_out;                       // the names of files
};

// In level_files.cpp. A map that can't be played is left out, with a warning.
[[nodiscard]] std::vector<std::string> tiled_files_in(const engine::DeclaredFiles& content);
[[nodiscard]] Levels read_levels(const engine::Files& files, const std::filesystem::path& assets,
                                 fsm::Findings& findings);

// In level_check.cpp. These warn of whatever would have no effect.
void check_classes(const tiled::Map& map, const std::string& file, fsm::Findings& findings);
void check_things(const Level& level, const std::string& file, fsm::Findings& findings);

} // namespace game
