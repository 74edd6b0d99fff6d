// What the game reads from its assets. Save any of these files, and a running game follows it.
#pragma once

#include "game/actors.hpp"
#include "game/formats/aseprite.hpp"

namespace game {

// assets/jump.toml says what each means.
struct Jump {
    float speed = 1.5F, grip = 0.2F, air_grip = 0.1F;
    float height = 52, rise_ticks = 22, fall_weight = 1.3F, release_weight = 2.5F,
          fastest_fall = 4.5F;
    int coyote_ticks = 6, buffer_ticks = 6;

    [[nodiscard]] float gravity() const { return 2 * height / (rise_ticks * rise_ticks); }
    [[nodiscard]] float launch() const { return 2 * height / rise_ticks; }

    void fields(engine::Form& form) {
        form.field("speed", speed, 0.1F, 16);
        form.field("grip", grip, 0.01F, 16);
        form.field("air_grip", air_grip, 0, 16);
        form.field("height", height, 1, 1000);
        form.field("rise_ticks", rise_ticks, 2, 300);
        form.field("fall_weight", fall_weight, 0.1F, 10);
        form.field("release_weight", release_weight, 1, 10);
        form.field("fastest_fall", fastest_fall, 0.1F, 64);
        form.field("coyote_ticks", coyote_ticks, 0, 60);
        form.field("buffer_ticks", buffer_ticks, 0, 60);
    }
};

struct Content : engine::ContentOf<Content, 1> {
    engine::DataFile<Jump> jump{*this, "jump.toml"};
    engine::ChartFile<Hero> hero{*this, "charts/hero.toml"};
    engine::ChartFile<Snail> snail{*this, "charts/snail.toml"};
    engine::DataFile<aseprite::Sheet> sprites{*this, {"art/sprites.json"}, aseprite::read};
    engine::DataFile<Levels> levels{*this, tiled_files_in(*this),
                                    [this](const engine::Files& files, fsm::Findings& found) {
                                        return read_levels(files, folder(), found);
                                    }};
    bool has_each_tag = check_tags();

    [[nodiscard]] bool
    check_tags() const; // in view.cpp, which plays them. It warns of any that is missing

    // --check requires these under assets/sounds.
    static std::vector<std::string> sounds() {
        return {"ui/move", "ui/confirm", "ui/back", "game/jump", "game/hurt"};
    }
};

} // namespace game
