// Describes the game to the engine, which then builds it and runs the loop.
#include "engine/program.hpp"
#include "game/everything.hpp"
#include "inspector/inspector.hpp"
#include "screens/screen.hpp"

int main(int argc, char** argv) {
    engine::GameParts<screens::Manager> parts{.look = game::look(),
                                              .music = "music",
                                              .screens = screens::all(),
                                              .row_actions = screens::row_actions()};
    // A command-line flag of this game's own: --challenge.
    parts.flags.push_back(
        {.name = "challenge", .help = "Race the daily run in this link", .is_used_once = true});
    parts.observers.push_back(inspector::attach); // F1's view of the running game
    return engine::run_game(argc, argv, parts);
}
