// A virtual pad, plugged into SDL itself, so that opening and hot-plug are the real thing.
#include "game/everything.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

#include <SDL.h>

#include <sstream>

namespace {

struct PadRig {
    PadRig() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
        app->context().saved_runs.change(
            [](game::SavedRuns& runs) { runs.put({.wave = 2, .score = 1234, .lives = 1}); });
        plug();
        wait(30);
    }

    void plug() {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
        wait(2);
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        REQUIRE_MESSAGE(pad != nullptr, "the pump didn't open the pad");
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            for (const platform::RawInput& input : app->pump.poll()) {
                if (!engine::is_tick(input)) app->input(input);
            }
            app->wait(1);
        }
    }

    // Returns the stack afterwards.
    std::string press(const std::string& buttons) {
        std::istringstream names{buttons};
        for (std::string name; names >> name;) {
            for (const bool down : {true, false}) {
                SDL_JoystickSetVirtualButton(pad,
                                             SDL_GameControllerGetButtonFromString(name.c_str()),
                                             static_cast<Uint8>(down));
                wait(1);
            }
        }
        return manager.names();
    }

    // Moves to an item with the d-pad, and presses A.
    std::string choose(const std::string& label) {
        const engine::ListBox& list = *manager.top().state->all_areas().list();
        std::size_t item = 0;
        while (list.items().at(item).label != label) ++item;
        for (const engine::Command way :
             manager.top().state->all_areas().way_to(item).value_or(std::vector<engine::Command>{}))
            press("dp" + app->context().keymap.row(way).name);
        return press("a");
    }

    std::unique_ptr<support::App<screens::Manager>> app = support::build<screens::Manager>(
        {.screens = screens::all(), .row_actions = screens::row_actions()},
        {.headless = true, .steps = 99'999});
    engine::Screens& manager = app->screens();
    int index = 0;
    SDL_Joystick* pad = nullptr;
};

} // namespace

TEST_CASE_FIXTURE(PadRig, "the whole game can be played by a pad alone") {
    press("a");
    CHECK(choose("Options") == "Menu,Options");
    CHECK(choose("Jump") == "Menu,Options,KeyPrompt");
    CHECK(press("y b") == "Menu");
    CHECK(choose("Continue from wave 2") == "Playing");
    CHECK(app->context().prompt("{jump}") == "[Y]");
    CHECK(press("start") == "Playing,Menu");
    CHECK(press("start") == "Playing");
    wait(9000);
    CHECK(press("dpright a a b dpdown a") == "Score,NameEntry");
    CHECK(press("start") == "Score,HighScores");
    CHECK(press("a") == "Score");
    CHECK(choose("Title screen") == "Title");
    CHECK(app->context().scores->best(game::Difficulty::normal).at(0).name == "BL");
    press("a");
    CHECK(choose("Exit").empty());
}

TEST_CASE_FIXTURE(PadRig, "unplugging pauses, and the pad works when it is plugged in again") {
    CHECK(press("a a") == "Playing");
    SDL_JoystickDetachVirtual(index);
    wait(2);
    CHECK(manager.names() == "Playing,Menu");
    plug();
    CHECK(press("a") == "Playing");
}
