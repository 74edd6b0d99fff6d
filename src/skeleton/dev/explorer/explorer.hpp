// Answers --explore.
#pragma once

#include "engine/app/program.hpp"
#include "engine/data/script.hpp"

namespace explorer {

// The program gives the game, its setup and a canvas, and has no instance of its own.
[[nodiscard]] engine::Exit explore(engine::Program& program, const engine::Script& script,
                                   double effort);

} // namespace explorer
