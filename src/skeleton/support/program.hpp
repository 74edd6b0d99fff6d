// Runs the real program on a script, as a user's shell would, and the files that this takes.
#pragma once

#include "support/paths.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace support {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

inline const fs::path source_dir{paths().source}, assets_dir{paths().assets};

// A new folder, removed with the object.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] std::string operator/(const std::string& name) const {
        return (path / name).string();
    }
    std::string write(const std::string& name, const std::string& text) const; // returns its path
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const { return fs::exists(path / name); }
    void edit(const std::string& name, const std::string& from, const std::string& to) const;

    fs::path path;
};

[[nodiscard]] std::string read(const fs::path& file);
[[nodiscard]] std::string replaced(std::string text, const std::string& from,
                                   const std::string& to);
[[nodiscard]] bool has(const std::string& text, const std::string& part);
// The same file as people save it: a byte-order mark, CRLF, blank lines and stray spaces.
[[nodiscard]] std::string as_saved_by_hand(const std::string& text);

// Writes a script. It starts at step 31, and each input takes two steps.
struct Script {
    Script& line(const std::string& what);
    Script& tap(const std::string& keys); // names with spaces between
    Script& pad(const std::string& buttons);
    Script& click(int x, int y, const std::string& button = "left");
    Script& touch(int x, int y); // a tap
    // These name one of the active screen's labelled areas, and go there by keys or by mouse.
    Script& select(const std::string& label);
    Script& choose(const std::string& label); // and presses Return
    Script& click(const std::string& label);
    Script& drag(const std::string& label, const std::string& onto);
    Script& wait(int steps);

    std::string text;
    int step = 30;
};

struct Result {
    int status;
    std::string out, err;

    [[nodiscard]] std::string
    fact(const std::string& name) const;      // from the end line; throws if absent
    [[nodiscard]] std::string events() const; // those that were done
    [[nodiscard]] std::string end() const { return out.substr(out.rfind("end step=")); }
};

// `before` goes ahead of the command, for a shell's settings. A `copy` holds another installation.
Result run(const Words& flags, const std::string& before = "", const Folder* copy = nullptr);
Result run_command(std::string command);
// Throws if the script can't be followed, as when a label is on no item.
Result play(const Script& script, Words flags = {}, const std::string& before = "");
// The bytes of the last frame's PNG.
[[nodiscard]] std::string picture(const Script& script, Words flags = {});
#ifdef _WIN32
inline constexpr bool can_explore = false; // it has no `fork`
#else
inline constexpr bool can_explore = true;
#endif
// Fails the test if --explore finds a fault, or if the program was built without it. Returns the
// screens that it didn't reach, with spaces between. `flags` can name a recording to --play.
std::string check_by_exploring(Words flags = {});
// Puts the program and its assets into the folder, to be damaged.
void install(const Folder& copy);

} // namespace support
