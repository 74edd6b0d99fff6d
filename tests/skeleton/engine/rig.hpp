// Copies of the program that share one folder of the player's files.
#pragma once

#include "engine/save/store.hpp"
#include "engine/save/typed_files.hpp"
#include "support/program.hpp"
#include "testbed/declarations.hpp"

namespace rig {

using namespace engine;
using support::has;
using testbed::Purse;

struct Copy {
    explicit Copy(const std::filesystem::path& folder) : store{folder, {}, notices} {
        saves.read_from(store);
    }

    [[nodiscard]] std::string notice() const {
        if (notices.showing().empty()) return "";
        const std::string& english = notices.showing().back().text;
        return english;
    }

    Notices notices;
    Store store;
    Saves saves{{}, &store};
    SettingsOf<testbed::Settings> settings{saves};
    Record<Purse> purse{saves, "purse", 2};
};

struct Rig {
    [[nodiscard]] Copy open() const { return Copy{folder.path}; }

    support::Folder folder;
};

} // namespace rig
