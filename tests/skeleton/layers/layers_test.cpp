// The skeleton's includes point one way only, between its folders and between the folders in those.
#include "support/includes.hpp"

using namespace support;

namespace {

Layers skeleton() {
    const Words shared{"fsm/findings.hpp", "fsm/random.hpp", "fsm/signal.hpp", "fsm/spec.hpp",
                       "fsm/table.hpp",    "fsm/text.hpp",   "fsm/types.hpp"};
    Layers layers{{"fsm/", {"fsm/"}}}; // the headers that a program includes
    for (const std::string& file : shared) layers[file.substr(0, file.size() - 3)] = shared;
    for (const char* part : {"fsm/flow/", "fsm/chart/", "fsm/diagram/"})
        (layers[part] = shared).emplace_back(part);

    Words below{"fsm/"};
    for (const char* folder : {"platform/", "engine/input/", "engine/ui/", "engine/data/",
                               "engine/text/", "engine/save/", "engine/screen/", "engine/instance/",
                               "engine/app/", "engine/replay/", "engine/start/"}) {
        below.emplace_back(folder);
        layers[folder] = below;
    }
    below.emplace_back("engine/");
    layers["engine/"] = below;
    (layers["dev/explorer/"] = below).emplace_back("explorer/");
    for (const std::string tool : {"rewind/", "watch/", "reload/", "inspector/"}) {
        below.push_back(tool);
        layers["dev/" + tool] = below;
    }
    (layers["support/"] = below).emplace_back("support/");
    below.emplace_back("dev/");
    layers["dev/"] = below;
    return layers;
}

// The folders in platform are its own affair, and sdl.hpp is for a game that asks for SDL.
bool brings_sdl(const std::string& file) {
    return file == "platform/sdl.hpp" ||
           (file.starts_with("platform/") && std::count(file.begin(), file.end(), '/') > 1);
}

bool is_allowed(const std::string& file, const std::string& header) {
    if (header.starts_with("toml++/")) return file == "engine/data/toml_library.hpp";
    if (header == "game_screen.hpp") return file == "platform/geometry.hpp"; // add_game writes it
    if (header.starts_with("doctest/")) return file.starts_with("support/");
    if (header.starts_with("sys/") || header == "unistd.h" || header == "dlfcn.h" ||
        header == "execinfo.h")
        return file.starts_with("dev/") || file.starts_with("platform/") ||
               file.starts_with("support/");
    if (header.starts_with("CLI/")) return file == "engine/app/flags.cpp";
    const bool is_a_librarys = header.find('.') != std::string::npos && !is_the_projects(header);
    if (is_a_librarys || brings_sdl(header))
        return brings_sdl(file) || (file.starts_with("platform/") && file.ends_with(".cpp"));
    return may_include(skeleton(), file, header);
}

} // namespace

TEST_CASE("no include of the skeleton's points the wrong way") {
    CHECK(check_includes(skeleton(), is_allowed, paths().skeleton) > 100);
}

TEST_CASE("the rules refuse what they should") {
    CHECK_FALSE(is_allowed("fsm/flow/stack.hpp", "platform/input.hpp"));
    CHECK_FALSE(is_allowed("fsm/flow/stack.hpp", "fsm/chart.hpp"));
    CHECK_FALSE(is_allowed("fsm/findings.cpp", "fsm/flow/flow.hpp"));
    CHECK_FALSE(is_allowed("platform/canvas.hpp", "SDL.h"));
    CHECK_FALSE(is_allowed("engine/app/loop.cpp", "SDL.h"));
    CHECK_FALSE(is_allowed("engine/app/loop.cpp", "platform/sdl.hpp"));
    CHECK_FALSE(is_allowed("platform/canvas.hpp", "platform/drawing/textures.hpp"));
    CHECK_FALSE(is_allowed("engine/ui/list_box.cpp", "engine/save/store.hpp"));
    CHECK_FALSE(is_allowed("engine/start/launch.cpp", "rewind/rewinder.hpp"));
    CHECK_FALSE(is_allowed("engine/program.hpp", "game/context.hpp"));
    CHECK_FALSE(is_allowed("fsm/chart.hpp", "pugixml.hpp"));
}
