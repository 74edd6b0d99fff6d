// Finds the levels among the files of assets/levels.
#include "fsm/text.hpp"
#include "game/level.hpp"
#include "platform/files.hpp"

#include <set>

namespace game {
namespace {

// Each number has zeros put before it, so that it sorts as text.
std::string sorting_key(const std::string& name) {
    std::string key, digits;
    for (const char letter : fsm::lower_case(name) + '\0') {
        if (letter >= '0' && letter <= '9') {
            digits += letter;
            continue;
        }
        if (!digits.empty()) key.append(20 - std::min<std::size_t>(digits.size(), 20), '0');
        key += std::exchange(digits, {}) + letter;
    }
    return key;
}

// Tiled's automapping keeps its rules in maps, which may lie among the levels.
void refuse_rules_map(const tiled::Map& map) {
    const auto has_layer = [&](const char* start) {
        return std::any_of(map.layers.begin(), map.layers.end(), [&](const tiled::Layer& layer) {
            return fsm::lower_case(layer.name).starts_with(start);
        });
    };
    if (has_layer("input") && has_layer("output"))
        throw platform::Failure{
            "", "it holds rules for automapping; move it out of the levels' folder"};
}

bool is_too_large(const std::filesystem::path& file) {
    std::error_code no_file;
    return std::filesystem::file_size(file, no_file) > engine::max_data_file_bytes && !no_file;
}

// Such as LDtk's or Ogmo's.
std::vector<std::filesystem::path> strangers_in(const std::filesystem::path& assets,
                                                const engine::Files& files) {
    const std::set<std::string> no_levels{
        ".png",      ".svg", ".jpg", ".jpeg", ".gif",   ".bmp",           ".webp",          ".ase",
        ".aseprite", ".psd", ".xcf", ".kra",  ".md",    ".txt",           ".license",       ".toml",
        ".py",       ".ini", ".db",  ".bak",  ".world", ".tiled-project", ".tiled-session", ""};
    std::set<std::filesystem::path> found;
    std::error_code no_folder;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{assets / "levels", no_folder}) {
        const std::filesystem::path& file = entry.path();
        const std::string name = platform::to_text(file.filename());
        if (entry.is_regular_file() && !name.starts_with('.') && !name.ends_with('~') &&
            !no_levels.contains(fsm::lower_case(platform::to_text(file.extension()))) &&
            !files.contains(platform::to_text(file.lexically_relative(assets).generic_u8string())))
            found.insert(file);
    }
    return {found.begin(), found.end()};
}

} // namespace

bool NaturalOrder::operator()(const std::string& one, const std::string& other) const {
    return std::pair{sorting_key(one), one} < std::pair{sorting_key(other), other};
}

std::vector<std::string> tiled_files_in(const engine::DeclaredFiles& content) {
    std::vector<std::string> paths =
        content.files_in("", {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".json", ".TMX",
                              ".TMJ", ".TSX", ".TSJ", ".JSON"});
    std::erase_if(paths, [&](const std::string& path) {
        return is_too_large(content.folder() / platform::to_path(path));
    });
    return paths;
}

Levels read_levels(const engine::Files& files, const std::filesystem::path& assets,
                   fsm::Findings& findings) {
    Levels all;
    const auto leave_out = [&](const std::string& file, const fsm::Finding& cause) {
        const std::string name = platform::to_text(platform::to_path(file).filename());
        all.left_out.push_back(name);
        findings.push_back({cause.file.empty() ? file : cause.file, cause.line, fsm::Level::warning,
                            "", name + " is left out: " + cause.message});
    };
    for (const auto& [path, source] : files) {
        if (!path.starts_with("levels/")) continue;
        try {
            std::optional<tiled::Map> map = tiled::read(files, path, findings);
            if (!map) continue;
            refuse_rules_map(*map);
            check_classes(*map, source.name, findings);
            check_things(all.try_emplace(path, std::move(*map), path).first->second, source.name,
                         findings);
        } catch (const platform::Failure& failure) {
            leave_out(source.name, failure.finding);
        }
    }
    for (const std::filesystem::path& file : strangers_in(assets, files))
        leave_out(
            platform::to_text(file),
            {.message = is_too_large(file)
                            ? "it is over 16 MiB; in Map Properties, set Tile Layer Format to zlib"
                            : "it isn't one of Tiled's maps; export it as .tmx or .tmj, or move it "
                              "out of this folder"});
    if (all.empty()) throw platform::Failure{"assets/levels", "it has no map that can be played"};
    return all;
}

} // namespace game
