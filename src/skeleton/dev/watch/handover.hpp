// What one build of a game leaves for the next, in the folder that --watch names.
//
//     now.txt, now.path        this run's recording, and the steps at which its stack changed
//     played.txt, played.path  the same for the run that is being replayed. They stay until a press
//                              carries on, so a build that goes wrong loses nothing
//     progress                 how far this run has got. Closing the game removes it
//     focused                  is there if the last window had the keyboard
//     rebuilt, news            from the script: a new program is ready; a line to show
#pragma once

#include "engine/app/flags.hpp"
#include "engine/data/input.hpp"

namespace dev {

using engine::Step;
using StackPath = std::map<Step, std::string>; // each stack, by the step that led to it

struct Progress {
    Step done = 0;
    Step safe = -1; // where to stop, if the game crashes now. It is negative if nowhere is safe
};

struct Handover {
    StackPath path;
    std::optional<Progress> crash; // of this same program
};

// Sets the flags that record this run, and that replay the last one if there is one.
[[nodiscard]] Handover take_over(const std::filesystem::path& folder, engine::Flags& flags);

} // namespace dev
