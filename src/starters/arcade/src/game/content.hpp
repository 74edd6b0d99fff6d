// What every run shares: the player's chart, and the names of what Loading reads ahead.
#pragma once

#include "engine/save/declared.hpp"
#include "engine/ui/drawing.hpp"

namespace game {

enum class Move : std::uint8_t { jump, duck, stand, land };
enum class Stance : std::uint8_t { low };

// Lengths are in pixels, and speeds in pixels a tick.
struct Player {
    int x = 480, height = 0, rise = 0;

    // Binds the names in assets/charts/player.toml.
    static fsm::Behaviour<Player> behaviour() {
        constexpr int jump_speed = 17;
        return {.events = {{"Jump", Move::jump},
                           {"Duck", Move::duck},
                           {"Stand", Move::stand},
                           {"Land", Move::land}},
                .tags = {{"low", Stance::low}},
                .actions = {{"leap", [](Player& player) { player.rise = jump_speed; }},
                            {"fly", [](Player& player) { player.height += player.rise--; }}}};
    }
};

struct Content : engine::ContentOf<Content> {
    engine::ChartFile<Player> chart{*this, "charts/player.toml"};

    // What Loading reads ahead and --check requires, as names under assets/art and assets/sounds.
    [[nodiscard]] static std::vector<std::string> pictures() {
        return {"ui/backdrop", "ui/trophy"};
    }
    [[nodiscard]] static std::vector<std::string> effects() {
        return {"ui/move", "ui/confirm", "ui/back", "ui/count"};
    }
    [[nodiscard]] static std::vector<std::string> tracks() { return {"music"}; }
    [[nodiscard]] static std::vector<std::string> sounds() { return effects(); }
    // Functions that draw the large pictures, for Loading to render ahead.
    [[nodiscard]] static std::vector<engine::Canvas::Drawing> rehearsals() { return {}; }
};

} // namespace game
