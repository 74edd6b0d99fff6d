#include "engine/start/asset_check.hpp"

#include "engine/text/translation_file.hpp"
#include "platform/files.hpp"
#include "platform/font.hpp"
#include "platform/speaker.hpp"

#include <functional>
#include <set>

namespace engine {
namespace {

namespace fs = std::filesystem;
using FileSet = std::set<fs::path>;

FileSet files_in(const fs::path& folder, const FileSet& extensions) {
    FileSet found;
    std::error_code no_folder;
    for (const auto& entry : fs::recursive_directory_iterator{folder, no_folder}) {
        const fs::path& file = entry.path();
        const bool hidden = platform::to_text(file.filename()).starts_with('.');
        if (extensions.contains(file.extension()) && !hidden) found.insert(file);
    }
    return found;
}

// Without their extensions, as a game names them.
FileSet stems_in(const fs::path& folder, const FileSet& extensions,
                 const std::vector<std::string>& names) {
    FileSet stems;
    for (fs::path file : files_in(folder, extensions)) stems.insert(file.replace_extension());
    for (const std::string& name : names) {
        if (!name.empty()) stems.insert(folder / platform::to_path(name));
    }
    return stems;
}

} // namespace

void check_assets(const AnyGame& game, fsm::Findings& findings) {
    const fs::path& assets = game.assets;
    std::vector<std::string> pictures = game.rules->pictures, sounds = game.rules->sounds;
    const auto read_each = [&](const FileSet& paths,
                               const std::function<void(const fs::path&)>& read) {
        for (const fs::path& path : paths) {
            try {
                read(path);
            } catch (const platform::Failure& failure) {
                findings.push_back(failure.finding);
            }
        }
    };
    pictures.insert(pictures.end(), {"ui/icon", game.look.backdrop});
    read_each(stems_in(assets / "art", {".png", ".svg"}, pictures),
              [&](const fs::path& path) { const platform::Picture read{path, findings}; });

    sounds.push_back(game.music);
    read_each(stems_in(assets / "sounds", {".ogg", ".wav"}, sounds), platform::check_sound);

    FileSet fonts = files_in(assets / "font", {".ttf", ".otf", ".ttc"});
    fonts.insert(assets / platform::to_path(game.look.font));
    read_each(fonts, [](const fs::path& path) { const platform::Font read{path}; });
    if (fsm::has_error(findings))
        return; // this would only repeat a fault of a font or of a text's file
    read_each(files_in(assets / "text", {".toml"}), [&](const fs::path& path) {
        check_characters(path, assets, game.look.font, findings);
    });
}

} // namespace engine
