// The part of --check that reads the pictures, sounds, fonts and translations.
#pragma once

#include "engine/instance/any_game.hpp"

namespace engine {

// Reads those that the game names, the window's icon, and any others that are in their folders.
void check_assets(const AnyGame& game, fsm::Findings& findings);

} // namespace engine
