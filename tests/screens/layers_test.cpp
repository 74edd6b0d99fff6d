// The game's includes point one way only: no screen can name another, and no rule can draw.
#include "support/includes.hpp"

using namespace support;

TEST_CASE("no include of the game's points the wrong way") {
    const Layers layers{
        {"game/", {"fsm/", "platform/", "engine/", "game/"}},
        {"game/sim/", {"fsm/", "game/sim/"}},
        {"screens/",
         {"fsm/", "platform/", "engine/", "game/", "screens/screen.hpp", "screens/events/"}}};
    const auto is_allowed = [&](const std::string& file, const std::string& header) {
        return may_include(layers, file, header);
    };
    CHECK(check_includes(layers, is_allowed) > 10);
    CHECK_FALSE(is_allowed("game/sim/world.cpp", "engine/ui/drawing.hpp"));
    CHECK_FALSE(is_allowed("screens/title.cpp", "screens/menu.cpp"));
    CHECK(is_allowed("game/levels.cpp", "a_library/header.hpp"));
}
