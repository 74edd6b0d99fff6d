// What the build knows of the program. `add_game` writes this function from the game's
// CMakeLists.txt, so one build of the skeleton serves any game.
#pragma once

namespace platform {

struct Identity {
    const char *name, *title, *version;
    int screen_width, screen_height;
    bool is_pixel_art;
    const char *homepage, *saves_id; // each may be empty
    const char* installed_assets;    // the way from the installed program's folder to its assets
};

[[nodiscard]] const Identity& identity();

} // namespace platform
