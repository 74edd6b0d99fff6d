#include "game/content.hpp"

namespace game {
namespace {

const Tile* tile_of(char letter) {
    for (const Tile& each : tiles) {
        if (each.letter == letter) return &each;
    }
    return nullptr;
}

} // namespace

fsm::Behaviour<Slime> Slime::behaviour() {
    return {
        .events = {{"Near", Nudge::near}, {"Hit", Nudge::hit}},
        .tags = {{"harmful", Mood::harmful},
                 {"squashed", Mood::squashed},
                 {"flashing", Mood::flashing},
                 {"gone", Mood::gone}},
        .actions = {{"halt", [](Slime& slime) { slime.step = {}; }},
                    {"roam", [](Slime& slime) { slime.step = slime.whim * 0.3F; }},
                    {"leap", [](Slime& slime) { slime.step = slime.to_hero * 1.7F; }},
                    {"return_home", [](Slime& slime) { slime.at = slime.home, slime.hits = 0; }}},
        .guards = {{"is_spent", [](const Slime& slime) { return slime.hits >= 2; }}}};
}

void Speech::fields(engine::Form& form) {
    form.field("name", name);
    form.field("pages", pages);
    form.field("shop_after", shop_after, 1, 99);
    if (pages.empty()) form.fail("pages", "needs at least one page");
}

void Land::fields(engine::Form& form) {
    form.require({"map", "speeches"});
    form.field("wilds_from", wilds_from, 0, 999);
    if (form.field("map", map) && places('@').size() != 1)
        form.fail("map", "needs one @, for the hero");
    for (const std::string& row : map) {
        if (row.size() != map[0].size() || !std::all_of(row.begin(), row.end(), tile_of))
            form.fail("map", "has a row of another length, or with an unknown letter: " + row);
    }
    form.table("speeches", [&](engine::Form& all) {
        for (const char* key :
             {"elder", "thanks", "merchant", "locked", "unlocked", "found", "empty", "fainted"}) {
            all.require({key});
            all.field(key, speeches[key]);
        }
    });
}

const Tile& Land::tile_at(Point at) const {
    const auto index = [](float length) { return static_cast<std::size_t>(length / tile); };
    return *tile_of(bounds().contains(at) ? map[index(at.y)][index(at.x)] : 'T');
}

std::vector<Point> Land::places(char letter) const {
    std::vector<Point> found;
    for (std::size_t y = 0; y < map.size(); ++y) {
        for (std::size_t x = 0; x < map[y].size(); ++x) {
            const Point middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            if (map[y][x] == letter) found.push_back(middle * tile);
        }
    }
    return found;
}

Rect Land::bounds() const {
    return {0, 0, tile * static_cast<float>(map[0].size()), tile * static_cast<float>(map.size())};
}

} // namespace game
