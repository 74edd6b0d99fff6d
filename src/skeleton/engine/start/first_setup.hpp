// Works out how the program's run begins.
#pragma once

#include "engine/app/program.hpp"
#include "engine/data/script.hpp"

namespace engine {

// A flag has the first word, then a recording's header, and then this system. It warns of whatever
// the recording had that the game no longer does. The player's files are read from the store.
[[nodiscard]] Setup first_setup(Program& program, const Script& script, Store& store);

} // namespace engine
