// The process and its surroundings. All that differs on Windows and the web is behind this page.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace platform {

// Keeps SDL running. Make one before anything else in this folder but the files.
class System {
public:
    System();
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System();
};

// The build names the program, so that a fork renames it in one place.
[[nodiscard]] std::string program_name();
[[nodiscard]] std::string program_title();
[[nodiscard]] std::string program_version();

// The command line in UTF-8, without the program's name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

[[nodiscard]] std::filesystem::path assets_folder();
[[nodiscard]] std::filesystem::path preference_folder(); // throws if there is none

[[nodiscard]] bool in_browser();   // a screen asks `context().host`, which a recording stores
[[nodiscard]] bool runs_on_sdl3(); // through sdl2-compat
[[nodiscard]] double seconds_now();

// What the player has told their system.
[[nodiscard]] std::vector<std::string> preferred_languages(); // such as "sr-RS", the best first
[[nodiscard]] bool prefers_reduced_motion();

bool copy_to_clipboard(const std::string& text); // whether it is known to have worked
// A link that opens this game with one of its own flags. It leads to the project's HOMEPAGE_URL, or
// else to the page that the game is on. With neither, it is a command to type.
[[nodiscard]] std::string link_with(const std::string& flag, const std::string& value);

// Prints a fatal message, and shows it too where nobody would see it printed. A program with no
// flags and no terminal is taken to have been started from a desktop.
void show_error(const std::string& message, bool has_no_flags = false);

// Calls `frame` until it returns false. A browser makes the calls after `main` has gone, so the
// function must own all that it uses.
void run_frames(std::function<bool()> frame);

} // namespace platform
