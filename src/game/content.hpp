// What the game reads from its assets. Save any of these files, and a running game follows it.
#pragma once

#include "game/rules_file.hpp"
#include "game/view/poses.hpp"

namespace game {

struct Content : engine::ContentOf<Content, rules_version> {
    // Each file may name things from those above it.
    engine::ChartFile<World> heroine{*this, "charts/heroine.toml", heroine_behaviour()};
    engine::DataFile<Difficulties> difficulties{*this, "game/difficulties.toml"};
    engine::DataFile<Cast> cast = read_cast(*this, "game/creatures.toml");
    engine::DataFile<std::vector<Arena>> arenas = read_arenas(*this, "game/arenas.toml");
    engine::DataFile<std::vector<Wave>> waves = read_waves(*this, "game/waves.toml", cast, arenas);

    // All of that, for the simulation. After a reload, whoever has the old rules may keep them.
    std::shared_ptr<const Rules> rules = joined_rules();
    Poses poses{folder() / "art", rules.get(), findings()};

    // A challenge link depends on the rules alone. A recording also depends on the screens, so
    // raise this number with any change to them that makes the same input go another way.
    static constexpr std::uint64_t screens_version = 2;
    [[nodiscard]] std::uint64_t rules_hash() const { return ContentOf::fingerprint(); }
    [[nodiscard]] std::uint64_t fingerprint() const { return rules_hash() + screens_version; }

    // What Loading reads and renders ahead, and --check requires.
    [[nodiscard]] std::vector<std::string> pictures() const;
    [[nodiscard]] static std::vector<std::string> effects();
    [[nodiscard]] std::vector<std::string> tracks() const;
    [[nodiscard]] std::vector<std::string> sounds() const; // both of those
    [[nodiscard]] std::vector<engine::Canvas::Drawing> rehearsals() const;

    [[nodiscard]] std::shared_ptr<const Rules> joined_rules() const; // null after an error
};

} // namespace game
