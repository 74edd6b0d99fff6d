// The testbed is a small game that the skeleton's tests run on, so that they pass whatever the real
// game is. These are its actions, settings, records and context.
#pragma once

#include "engine/save/declared.hpp"
#include "engine/screen/context.hpp"

namespace testbed {

enum class Action : std::uint8_t { walk, hop, shop };
enum class Pace : std::uint8_t { slow, brisk };

inline engine::Choices paces() {
    return {{"slow", "Slow"}, {"brisk", "Brisk"}};
}

inline engine::Keymap default_keymap() {
    using namespace platform;
    return engine::Keymap::of<Action>(
        {{Action::walk, "walk", "Walk", {key::right, key::d, pad::right, pad::stick_right}},
         {Action::hop, "hop", "Hop", {key::space, mouse::left, pad::a}},
         {Action::shop, "shop", "Shop", {key::letter('E')}}});
}

struct Settings : engine::BasicSettings {
    Settings() : BasicSettings{default_keymap()} {}

    Pace pace = Pace::slow;
    bool hints = true;
    int zoom = 2;

    std::vector<engine::Setting> rows() {
        return {engine::choice("pace", "Pace", pace, paces()),
                engine::toggle("hints", "Hints", hints),
                engine::slider("zoom", "Zoom", zoom, {1, 4, 1, "x"}), music_row()};
    }
};

struct Item {
    std::string name;
    float weight = 1;

    void fields(engine::Form& form) {
        form.field("name", name);
        form.field("weight", weight, 0.1, 500);
    }
    bool operator==(const Item&) const = default;
};

// It has a field of each kind.
struct Purse {
    int gold = 100;
    std::uint64_t seed = 0;
    double luck = 0;
    Pace pace = Pace::slow;
    Item worn;
    std::vector<Item> items;
    std::vector<std::string> names;
    std::vector<std::vector<bool>> seen;
    std::map<std::string, int> counts;

    void fields(engine::Form& form) {
        form.field(form.version() < 2 ? "coins" : "gold", gold, 0, 9999);
        form.field("seed", seed);
        form.field("luck", luck);
        form.field("pace", pace, paces());
        form.field("worn", worn);
        form.field("items", items);
        form.field("names", names);
        form.field("seen", seen);
        form.field("counts", counts);
    }
    bool operator==(const Purse&) const = default;
};

struct Content : engine::ContentOf<Content> {
    engine::ChartFile<int> walker{*this, "charts/walker.toml", {.events = {"Hop"}}};
};

struct Context : engine::ContextOf<Action, Settings, Content> {
    engine::Slots<Purse> slots{saves, "slot", 2, 2};
    Purse purse = *slots[1]; // live
};

} // namespace testbed
