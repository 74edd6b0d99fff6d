// Hands the game's own parts to the engine.
#include "engine/program.hpp"
#include "game/everything.hpp"
#include "inspector/inspector.hpp"
#include "screens/screen.hpp"

int main(int argc, char** argv) {
    engine::GameParts<screens::Manager> parts{.look = game::look(),
                                              .music = "village",
                                              .screens = screens::all(),
                                              .row_actions = screens::row_actions()};
    parts.observers.push_back(inspector::attach);
    return engine::run_game(argc, argv, parts);
}
