// Scripts: input as lines of text. A recording is a script whose "#!" lines hold its Setup.
//
// A recording's header has these lines:
//
//   #! recording 1
//       the version of the format.
//   #! seed N, #! autopilot
//       the values of those flags.
//   #! --date YYYY-MM-DD
//       the date at the start.
//   #! --NAME VALUE
//       `--language`, or one of the game's own flags, encoded as in a `data` line. A long value
//       takes several lines.
//   #! host.kind desktop|browser
//       where it was made. Without any `host` line, a replay uses the system that it is on.
//   #! host.tallest_window N, #! host.reduces_motion, #! host.languages CODE...
//       what the rows of Options knew of that system.
//   #! game.languages CODE...
//       the languages that the game had. A replay warns if one is gone.
//   #! rules HASH
//       a hash of the flow and the game's rules. If they have changed, a replay warns and
//       continues. A recording that you write by hand may leave it out.
//   #! NAME LINE
//       one line of an embedded file: `settings`, the record of that name, or the `flow`.
//   #! rules:NAME DATA
//       a part of the first version of a chart or a data file, encoded as in a `data` line. With
//       no data, there was no such file.
//   #! until N
//       the run reached step N.
//   #! end N
//       the run ended at step N.
//
// engine/README.md has the lines that people write. A recording may also have these:
//
//   N edit LINE
//       one line of the text for the next `reload` or `load`.
//   N data BYTES
//       the same for a data file. The lines are joined with nothing between them: `%0a` is a
//       newline, and `%XX` is any byte.
//   N reload NAME
//       replaces the flow, a chart or a data file with that text. A data file is named by its path
//       under `assets`, which may be a new one. Reloads in a row are one change. When the devices
//       take over, a development build uses the files on disk again.
//   N load NAME
//       replaces the run's copy of a saved file. With no text, the run has no such file.
//   N skip
//       leaves out this step's tick.
//   N languages CODE...
//       the languages that Options now offers.
//
// Of a pointer's moves in one step, a recording keeps the last, and the one before each click.
#pragma once

#include "engine/data/input.hpp"
#include "engine/data/setup.hpp"
#include "fsm/findings.hpp"

namespace engine {

inline constexpr std::size_t max_script_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_name_bytes = 64;    // of a saved file that a recording embeds
inline constexpr std::size_t max_flag_bytes = 65536; // of the value of a game's own flag
inline constexpr int recording_format = 1;

// Moves to a labelled area, such as a list's item, by the keys or the mouse.
struct SelectItem {
    std::string label;
    bool by_pointer = false;
};

struct Script {
    using Action = std::variant<Input, SelectItem>;

    struct Line {
        Step step;
        Action action;
        int number = 0; // in the file
    };

    std::string name; // of its file
    std::vector<Line> lines;
    Step last_step = 0;
    fsm::Findings warnings;

    // The rest is for recordings.
    bool is_recording = false;
    bool complete = false; // it wasn't cut off, so a replay ends where it does
    Setup setup;
    bool names_host = false; // one that doesn't is played as if it were made here
    int rules_line = 0;
};

// Whether a recording can embed a saved file under this name.
[[nodiscard]] bool can_embed(const std::string& name);

// Throws platform::Failure at the first bad line.
[[nodiscard]] Script parse_script(const Source& source);

// A recording is these three in turn: its header, the lines of each action, and its last line.
[[nodiscard]] std::string header_of(const Setup& setup);
[[nodiscard]] std::string lines_of(Step step, const Script::Action& action);
[[nodiscard]] std::string last_line_of(Step step, bool is_complete);

} // namespace engine
