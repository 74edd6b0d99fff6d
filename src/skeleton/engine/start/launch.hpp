// From the command line to the loop: it reads the flags, checks the files, and makes the Program.
#pragma once

#include "engine/app/flags.hpp"
#include "engine/instance/any_game.hpp"

namespace engine {

struct Program;
struct Script;
class Recorder;
class ScriptPlayer;

// How a tool from outside the engine joins the program.
struct Plugin {
    std::vector<PluginFlag> flags;
    // Looks at their values, and may change the other flags. It throws BadFlags to refuse them.
    std::function<void(Flags&)> read_flags;
    // Adds its observers, before the first screen is made. If it returns a status, the program
    // ends.
    std::function<std::optional<Exit>(Program&, Recorder&, ScriptPlayer&)> attach;
};

using MakePlugin = Plugin (*)();

// Does it all, and turns whatever is thrown into a message. Returns the program's exit status.
int launch(int argc, char** argv, const std::vector<OwnFlag>& own_flags,
           const std::vector<MakePlugin>& plugins,
           const std::function<std::unique_ptr<AnyGame>()>& make_game);

// Its steps. One that returns a status ends the program.

[[nodiscard]] Script script_for(const Flags& flags); // an empty one, without --play
// Reads the game's files, and answers --check and --graph.
[[nodiscard]] std::optional<Exit> read_assets(AnyGame& game, const Flags& flags,
                                              const Script& script,
                                              const std::filesystem::path& assets);
// Works out the setup, adds the observers, and makes the first screen.
[[nodiscard]] std::optional<Exit> prepare(Program& program, Script script,
                                          const std::vector<Plugin>& plugins);

} // namespace engine
