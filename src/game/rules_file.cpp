#include "game/rules_file.hpp"

#include "game/difficulty.hpp"
#include "game/sim/enemies.hpp"
#include "platform/files.hpp"

#include <algorithm>

namespace game {
namespace {

using engine::DataFile;
using engine::DeclaredFiles;
using engine::Fields;
using engine::Value;

constexpr int floor_pixels = floor_y / pixel, width_pixels = arena_width / pixel;
constexpr int highest = 110, jump_pixels = 140;

void get_length(Fields& fields, std::string_view key, int& units, int low, int high) {
    if (int pixels = 0; fields.get(key, pixels, low, high)) units = pixels * pixel;
}

Prompt read_prompt(Fields& fields) {
    Prompt prompt;
    fields.get("prompt", prompt.text);
    if (!fields.get("by_mouse", prompt.by_mouse)) prompt.by_mouse = prompt.text;
    if (!fields.get("by_touch", prompt.by_touch)) prompt.by_touch = prompt.text;
    return prompt;
}

// Whether she can come to every ledge, by jumps from the floor or from other ledges.
bool is_climbable(std::vector<Ledge> left) {
    constexpr int widest_gap = 130 * pixel;
    std::vector<Ledge> reached{{0, arena_width, floor_y}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        std::erase_if(left, [&, from = reached[next]](const Ledge& to) {
            const bool within = from.y - to.y <= jump_pixels * pixel &&
                                std::max(to.left - from.right, from.left - to.right) <= widest_gap;
            if (within) reached.push_back(to);
            return within;
        });
    }
    return left.empty();
}

// Declares a TOML file, which `read` turns into a T.
template <class T>
DataFile<T> declared(DeclaredFiles& content, const std::string& path,
                     const std::function<void(Fields&, T&)>& read) {
    return {content, {path}, [&](const engine::Files& files, fsm::Findings& findings) {
                T value;
                fsm::Report report{files.at(path).name, findings};
                Fields::read(engine::parse_toml(files.at(path)), report,
                             [&](Fields& fields) { read(fields, value); });
                return value;
            }};
}

// For a file of tables such as [sentry].
void each_named(Fields& fields, const std::function<void(Fields&, const std::string&)>& read) {
    for (const Value& value : fields.values()) {
        if (value.type == Value::Type::list)
            fields.fail(value.key, "must be one table, as in [name]");
        fields.each(value, [&](Fields& table) { read(table, value.key); });
    }
}

template <class Named>
fsm::Names names_of(const std::vector<Named>& all) {
    fsm::Names names;
    for (const Named& each : all) names.add(each.name);
    return names;
}

Creature read_creature(Fields& fields, const std::string& name) {
    Creature creature{name};
    fields.require({"chart", "size", "picture"});
    fields.each("size", [&](Fields& size) {
        size.require({"width", "height"});
        get_length(size, "width", creature.width, 8, 200);
        get_length(size, "height", creature.height, 8, 130); // she must be able to jump on it
    });
    fields.each("picture", [&](Fields& size) {
        size.require({"width", "height"});
        size.get("width", creature.picture_width, 8, 480);
        size.get("height", creature.picture_height, 8, 480);
    });
    fields.get("health", creature.health, 1, 20);
    fields.get("points", creature.points, 0, 100'000);
    fields.get("speed", creature.speed, 0, 400);
    get_length(fields, "sight", creature.sight, 0, width_pixels);
    fields.get("likes_grenades", creature.likes_grenades);
    fields.get("heavy", creature.heavy);
    fields.get("boss", creature.boss);
    fields.get("music", creature.music);
    return creature;
}

void need_folder(const DeclaredFiles& content, Fields& fields, const std::string& folder) {
    std::error_code absent;
    if (std::filesystem::is_directory(content.folder() / platform::to_path(folder), absent)) return;
    fields.report().warning(fields.line(), engine::no_picture,
                            "its pictures belong in " + folder + ", which isn't there");
}

Arena read_arena(Fields& fields, const std::string& name) {
    Arena arena{name};
    fields.get("music", arena.music);
    fields.each("ledges", [&](Fields& table) {
        Ledge ledge{0, 64 * pixel, floor_y};
        table.require({"x", "y", "width"});
        get_length(table, "x", ledge.left, 0, width_pixels - 64);
        get_length(table, "y", ledge.y, highest, floor_pixels - 60);
        get_length(table, "width", ledge.right, 64, width_pixels - ledge.left / pixel);
        ledge.right += ledge.left;
        arena.ledges.push_back(ledge);
    });
    if (!fields.report().failed() && !is_climbable(arena.ledges))
        fields.fail("ledges", "has one out of reach; a jump goes 140 up and 130 across");
    return arena;
}

Lesson read_lesson(Fields& fields, const fsm::Names& creatures) {
    Lesson lesson{.prompt = read_prompt(fields)};
    fields.require({"teaches", "prompt"});
    if (std::size_t skill = 0; fields.get("teaches", skill, skill_names()))
        lesson.skill = static_cast<Skill>(skill);
    fields.each("enemies", [&](Fields& enemy) {
        Spawn& spawn = lesson.spawns.emplace_back();
        enemy.require({"kind", "from_her"});
        enemy.get("kind", spawn.creature, creatures);
        get_length(enemy, "from_her", spawn.x, -width_pixels / 2, width_pixels / 2);
    });
    return lesson;
}

Wave read_wave(Fields& fields, const fsm::Names& creatures, const fsm::Names& arenas) {
    Wave wave;
    fields.require({"name", "arena"});
    fields.get("name", wave.name);
    fields.get("arena", wave.arena, arenas);
    fields.each("groups", [&](Fields& table) {
        Group& group = wave.groups.emplace_back();
        group.prompt = read_prompt(table);
        table.get("wait", group.wait, 0, 3600);
        table.get("leave", group.leave, 0, 99);
        table.each("enemies", [&](Fields& enemy) {
            Spawn& spawn = group.spawns.emplace_back();
            enemy.require({"kind", "x"});
            enemy.get("kind", spawn.creature, creatures);
            get_length(enemy, "x", spawn.x, 0, width_pixels);
            get_length(enemy, "y", spawn.y, highest, floor_pixels);
        });
    });
    if (wave.groups.empty()) fields.fail("groups", "needs at least one [[waves.groups]]");
    fields.each("lessons",
                [&](Fields& table) { wave.lessons.push_back(read_lesson(table, creatures)); });
    return wave;
}

} // namespace

void Difficulties::fields(engine::Form& form) {
    for (const engine::Choice& difficulty : difficulty_choices()) {
        Level& level = levels.emplace_back();
        form.require({difficulty.name});
        form.table(difficulty.name, [&](engine::Form& table) {
            table.field("speed", level.speed, 10, 300);
            table.field("rest", level.rest, 10, 1000);
            table.field("heal_every", level.heal_every, 0, 99);
        });
    }
}

DataFile<Cast> read_cast(DeclaredFiles& content, const std::string& path) {
    const std::vector<std::string> files = content.files_in("charts", {".toml"});
    fsm::Names charts; // those that are in use
    return declared<Cast>(content, path, [&](Fields& all, Cast& cast) {
        each_named(all, [&](Fields& fields, const std::string& name) {
            Creature& creature = cast.creatures.emplace_back(read_creature(fields, name));
            need_folder(content, fields, "art/" + name);
            std::string chart;
            if (!fields.get("chart", chart)) return;
            const std::string file = "charts/" + chart + ".toml";
            if (std::find(files.begin(), files.end(), file) == files.end())
                return fields.fail("chart", "names " + file + ", which isn't there");
            if (!charts.find(chart)) {
                charts.add(chart);
                if (const engine::ChartFile<Actor> read{content, file, enemy_behaviour()})
                    cast.charts.push_back(*read);
            }
            creature.chart = charts.find(chart).value_or(0);
        });
    });
}

DataFile<std::vector<Arena>> read_arenas(DeclaredFiles& content, const std::string& path) {
    return declared<std::vector<Arena>>(
        content, path, [&](Fields& all, std::vector<Arena>& arenas) {
            each_named(all, [&](Fields& fields, const std::string& name) {
                arenas.push_back(read_arena(fields, name));
                need_folder(content, fields, "art/arenas/" + name);
            });
        });
}

DataFile<std::vector<Wave>> read_waves(DeclaredFiles& content, const std::string& path,
                                       const DataFile<Cast>& cast,
                                       const DataFile<std::vector<Arena>>& arenas) {
    return declared<std::vector<Wave>>(content, path, [&](Fields& all, std::vector<Wave>& waves) {
        if (!cast || !arenas) return void(all.take("waves")); // they would only repeat that fault
        all.each("waves", [&](Fields& fields) {
            waves.push_back(read_wave(fields, names_of(cast->creatures), names_of(*arenas)));
        });
        if (waves.empty()) all.fail("waves", "needs at least one [[waves]]");
    });
}

} // namespace game
