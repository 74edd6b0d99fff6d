// A game's `main` fills in a GameParts and calls `run_game`, which makes a Program and runs its
// loop.
#pragma once

#include "engine/game_parts.hpp"

namespace engine {

// Returns the program's exit status.
template <class Manager>
int run_game(int argc, char** argv, const GameParts<Manager>& parts) {
    const auto make_game = [&] { return std::make_unique<GameOf<Manager>>(parts); };
    return launch(argc, argv, parts.flags, parts.observers, make_game);
}

} // namespace engine
