// The one place where the development tools join a game: the inspector on F1, rewinding, hot reload
// and the explorer.
#pragma once

#include "engine/start/launch.hpp"

namespace inspector {

// For a game's list of observers. In a package it adds nothing: see the INSPECTOR option.
engine::Plugin attach();

} // namespace inspector
