// Reads the files in assets/game.
#pragma once

#include "engine/save/declared.hpp"
#include "game/sim/heroine.hpp"

namespace game {

struct Difficulties {
    std::vector<Level> levels; // easy, normal and hard

    void fields(engine::Form& form);
};

// The enemies, and each chart that they name.
struct Cast {
    std::vector<Creature> creatures;
    std::vector<fsm::Chart<Actor>> charts;
};

[[nodiscard]] engine::DataFile<Cast> read_cast(engine::DeclaredFiles& content,
                                               const std::string& path);
[[nodiscard]] engine::DataFile<std::vector<Arena>> read_arenas(engine::DeclaredFiles& content,
                                                               const std::string& path);
[[nodiscard]] engine::DataFile<std::vector<Wave>>
read_waves(engine::DeclaredFiles& content, const std::string& path,
           const engine::DataFile<Cast>& cast, const engine::DataFile<std::vector<Arena>>& arenas);

} // namespace game
