// The tiles and items, and what the game reads from its assets: the map, speeches and a chart. Save
// one of those files, and a running game follows it.
#pragma once

#include "engine/save/declared.hpp"

namespace game {

using engine::Point;
using engine::Rect;

inline constexpr float tile = 16; // pixels of the sheet, and units of the world

struct Cell {
    float column, row; // in art/sheet.png
};

struct Tile {
    char letter;
    Cell cell;
    bool solid = true;
};

// clang-format off
inline constexpr std::array<Tile, 18> tiles{{
    {'.', {0, 0}, false}, {'@', {0, 0}, false}, {'s', {0, 0}, false}, {',', {1, 0}, false},
    {':', {2, 0}, false}, {'=', {3, 0}, false}, {'~', {4, 0}}, {'T', {5, 0}}, {'#', {6, 0}},
    {'G', {7, 0}}, {'[', {0, 1}}, {'^', {1, 1}}, {']', {2, 1}}, {'w', {3, 1}}, {'d', {4, 1}},
    {'C', {5, 1}}, {'E', {6, 1}}, {'M', {7, 1}}}};
// clang-format on

struct Item {
    const char *name, *note;
    Cell cell;
    int price = 0, heals = 0; // what has no price isn't sold
};

inline constexpr std::array<Item, 4> items{
    {{"Apple", "Crisp. It gives back one heart.", {4, 3}, 2, 1},
     {"Potion", "Bitter. It gives back every heart.", {5, 3}, 5, 99},
     {"Key", "It fits the gate of the old ruin.", {6, 3}, 12},
     {"Bell", "The elder will want to see this.", {7, 3}}}};

struct Speech {
    std::string name;
    std::vector<std::string> pages;
    int shop_after = 0;

    void fields(engine::Form& form);
};

enum class Nudge : std::uint8_t { near, hit };                        // a slime's events
enum class Mood : std::uint8_t { harmful, squashed, flashing, gone }; // and its tags

struct Slime {
    static fsm::Behaviour<Slime> behaviour(); // binds the names in assets/charts/slime.toml

    Point at, home;
    Point step, to_hero, whim; // it moves by the first, which its chart picks from the others
    int hits = 0;
    fsm::ChartState state;
};

struct Land {
    std::vector<std::string> map;
    int wilds_from = 0;
    std::map<std::string, Speech> speeches;

    void fields(engine::Form& form);

    [[nodiscard]] const Tile& tile_at(Point at) const;          // trees, beyond the map
    [[nodiscard]] std::vector<Point> places(char letter) const; // the middles of such tiles
    [[nodiscard]] Rect bounds() const;
};

struct Content : engine::ContentOf<Content, 1> {
    engine::ChartFile<Slime> slime{*this, "charts/slime.toml", Slime::behaviour()};
    engine::DataFile<Land> land{*this, "world.toml"};

    // --check requires these.
    static std::vector<std::string> pictures() { return {"sheet"}; }
    static std::vector<std::string> sounds() {
        return {"wilds",     "game/throw", "game/hit",   "game/coin",
                "game/hurt", "ui/move",    "ui/confirm", "ui/back"};
    }
};

} // namespace game
