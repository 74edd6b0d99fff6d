// What begins and ends a level, and the one item that both menus have.
#pragma once

#include <string>

namespace screens {

struct LevelChosen {
    std::string path;
};

struct Restart {};

struct Leave {};

struct Cleared {};

struct AllCleared {};

struct OpenOptions {};

} // namespace screens
