// What the game reads from its assets. Save any of these files, and a running game follows it.
#pragma once

#include "game/actors.hpp"
#include "game/formats/aseprite.hpp"
#include "platform/files.hpp"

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

struct Level {
    std::string name;
    tiled::Map map;
    // Objects of these classes are taken out of the map, and play their parts in its place.
    std::map<std::string, std::vector<tiled::Object>> things{
        {"start", {}}, {"gem", {}}, {"snail", {}}, {"lantern", {}}, {"exit", {}}};
    std::size_t layers_behind = 0; // the actors come after the layer that has the start

    Level(const engine::Files& files, const std::string& path, fsm::Findings& warnings)
        : name{platform::to_text(platform::to_path(path).stem())},
          map{tiled::read(files, path, warnings)}, layers_behind{map.layers.size()} {
        if (map.properties.contains("name")) name = map.properties.at("name");
        for (std::size_t at = 0; at < map.layers.size(); ++at) {
            for (const tiled::Object& object : map.layers[at].objects) {
                if (things.contains(object.type)) things[object.type].push_back(object);
                if (object.type == "start") layers_behind = at + 1;
            }
            std::erase_if(map.layers[at].objects, [&](const tiled::Object& object) {
                return things.contains(object.type);
            });
        }
    }
};

using Levels = std::map<std::string, Level>; // by the paths of their files, which gives their order

struct Content : engine::ContentOf<Content> {
    engine::DataFile<Jump> jump{*this, "jump.toml"};
    engine::ChartFile<Hero> hero{*this, "charts/hero.toml"};
    engine::ChartFile<Snail> snail{*this, "charts/snail.toml"};
    engine::DataFile<aseprite::Sheet> sprites{*this, {"art/sprites.json"}, aseprite::read};
    engine::DataFile<Levels> levels{*this, files_in("", {".tmx", ".tsx", ".tx"}), read_levels};

    static Levels read_levels(const engine::Files& files, fsm::Findings& findings) {
        Levels all;
        for (const auto& file : files) {
            if (file.first.starts_with("levels/") && file.first.ends_with(".tmx"))
                all.try_emplace(file.first, files, file.first, findings);
        }
        if (all.empty()) throw platform::Failure{"assets/levels", "it has no .tmx file"};
        return all;
    }

    // --check requires these under assets/sounds.
    static std::vector<std::string> sounds() {
        return {"ui/move", "ui/confirm", "ui/back", "game/jump", "game/hurt"};
    }
};

} // namespace game
