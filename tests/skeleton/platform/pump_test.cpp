// Real SDL events, through the pump.
#include "platform/pump.hpp"
#include "platform/system.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

using namespace platform;

namespace {

struct Rig {
    // Returns what the buttons and sticks did.
    std::string poll(const Viewport& viewport = {}) {
        lost_textures = lost_speaker = false;
        inputs = pump.poll(viewport);
        std::erase_if(inputs,
                      [](const RawInput& input) { return std::holds_alternative<Tick>(input); });
        std::string heard;
        for (const RawInput& input : inputs) {
            if (const auto* change = std::get_if<ButtonChange>(&input))
                heard += "+*-"[static_cast<int>(change->phase)] + change->button.name() + " ";
            if (const auto* move = std::get_if<AxisMove>(&input))
                heard += std::to_string(move->value) + " ";
            if (std::holds_alternative<PadRemoved>(input)) heard += "removed ";
        }
        return heard;
    }

    System system;
    Pump pump;
    std::vector<RawInput> inputs;
    bool lost_textures = false, lost_speaker = false;
    fsm::Connection to_textures = pump.lost_textures.connect([this] { lost_textures = true; });
    fsm::Connection to_speaker = pump.lost_speaker.connect([this] { lost_speaker = true; });
};

void push_key(SDL_Scancode position, SDL_Keycode letter, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.key = {
        .type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {position, letter, modifiers}};
    SDL_PushEvent(&event);
}

void push_click(int x, int y) {
    for (const bool down : {true, false}) {
        SDL_Event event{};
        event.button = {
            .button = SDL_BUTTON_LEFT, .state = static_cast<Uint8>(down), .x = x, .y = y};
        event.type = static_cast<Uint32>(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
        SDL_PushEvent(&event);
    }
}

} // namespace

TEST_CASE_FIXTURE(Rig, "a key is known by its position, whatever letter the layout gives it") {
    push_key(SDL_SCANCODE_A, 0x444); // Cyrillic ef
    CHECK(poll() == "+A ");
}

TEST_CASE_FIXTURE(Rig, "the key that the player has made Escape is Escape") {
    push_key(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    CHECK(poll() == "+Escape ");
}

TEST_CASE_FIXTURE(Rig, "every key is heard, under a name that gives it back") {
    for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
        // SDL3 has dropped some of SDL2's codes, so its queue can't carry them.
        push_key(static_cast<SDL_Scancode>(code), 0);
        SDL_Event queued{};
        SDL_PeepEvents(&queued, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        poll();
        if (runs_on_sdl3() && queued.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) continue;
        const Button heard = std::get<ButtonChange>(inputs.at(0)).button;
        REQUIRE_MESSAGE(Button::named(Device::keyboard, heard.name()) == heard, code);
    }
    CHECK(Button::named(Device::keyboard, "menu") == Button{.code = SDL_SCANCODE_APPLICATION});
    CHECK(Button::named(Device::keyboard, "Left Command") == Button{.code = SDL_SCANCODE_LGUI});
    for (const char* none : {"Key 0", "Key 512", "Key 1x", "Key "})
        CHECK_FALSE(Button::named(Device::keyboard, none));
}

TEST_CASE_FIXTURE(Rig, "an idle pad that drifts or is unplugged doesn't disturb the one in use") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const int used = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0);
    const int idle = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0);
    const auto after_tilting = [&](int index, Sint16 value) {
        SDL_JoystickSetVirtualAxis(SDL_JoystickOpen(index), 0, value);
        return poll();
    };
    poll(), poll();
    CHECK(after_tilting(used, 32000) == "32000 ");
    CHECK(after_tilting(idle, -5000) == "");
    SDL_JoystickDetachVirtual(idle);
    CHECK(poll() == "");
    SDL_JoystickDetachVirtual(used);
    CHECK(poll().ends_with("removed "));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
namespace {

int attach_pad(Uint16 maker, Uint16 product) {
    const SDL_VirtualJoystickDesc kind{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = 6,
                                       .nbuttons = 15,
                                       .vendor_id = maker,
                                       .product_id = product};
    return SDL_JoystickAttachVirtualEx(&kind);
}

} // namespace

TEST_CASE_FIXTURE(Rig, "buttons are labelled as on the pad that was last used") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const auto labels_after_a_press_on = [&](Uint16 maker, Uint16 product) {
        const int index = attach_pad(maker, product);
        poll();
        SDL_JoystickSetVirtualButton(SDL_JoystickOpen(index), 0, 1);
        poll();
        return pad::a.label() + " " + pad::b.label() + " " + pad::right_trigger.label();
    };
    CHECK(labels_after_a_press_on(0x045e, 0x028e) == "A B RT");
    CHECK(labels_after_a_press_on(0x054c, 0x09cc) == "Cross Circle R2");
    CHECK(labels_after_a_press_on(0x057e, 0x2009) == "A B ZR");
}

TEST_CASE_FIXTURE(Rig, "with two players, each pad keeps its light and its labels") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // of any earlier test
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    Pump shared{2};
    const auto plugged = [&](Uint16 maker, Uint16 product) {
        SDL_Joystick* const stick = SDL_JoystickOpen(attach_pad(maker, product));
        inputs = shared.poll();
        return stick;
    };
    SDL_Joystick *const xbox = plugged(0x045e, 0x028e), *const sony = plugged(0x054c, 0x09cc);
    for (int button = 0; button < 4; ++button) {
        SDL_JoystickSetVirtualButton(button % 2 == 0 ? sony : xbox, button, 1);
        inputs = shared.poll();
        CHECK(pad::a.label(0) + " " + pad::a.label(1) == "Cross A");
        CHECK(SDL_JoystickGetPlayerIndex(sony) == 0);
    }
    CHECK(SDL_JoystickGetPlayerIndex(xbox) == 1);
}
#endif

TEST_CASE_FIXTURE(Rig, "Alt+Enter is the same as F11") {
    push_key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
    CHECK(poll() == "+F11 ");
}

TEST_CASE_FIXTURE(Rig, "a click comes with its place in the game, wherever that is in the window") {
    push_click(580, 290);
    CHECK(poll({.picture = {100, 20, 1920, 1080}}) == "+left -left ");
    const auto move = std::get<PointerMove>(inputs.at(0));
    CHECK((move.x == 240 && move.y == 135));
}

TEST_CASE_FIXTURE(Rig, "a reset of the graphics device is passed on") {
    for (const Uint32 type : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        poll();
        CHECK_FALSE(lost_textures);
        SDL_Event event{.type = type};
        SDL_PushEvent(&event);
        poll();
        CHECK(lost_textures);
    }
}

TEST_CASE_FIXTURE(
    Rig, "where clicks echo, one that is reported twice acts once; elsewhere none is lost") {
    CHECK_FALSE(clicks_may_echo());
    for (const bool echoes : {false, true}) {
        Pump own{1, echoes};
        int presses = 0;
        for (const int clicks_in_frame : {2, 1, 0, 0, 1}) {
            for (int click = 0; click < clicks_in_frame; ++click) push_click(0, 0);
            for (const RawInput& input : own.poll()) {
                const auto* change = std::get_if<ButtonChange>(&input);
                presses += change != nullptr && change->phase == Phase::press ? 1 : 0;
            }
        }
        CHECK(presses == (echoes ? 2 : 4));
    }
}

TEST_CASE_FIXTURE(Rig, "a window that opens under the pointer doesn't take that for the mouse") {
    for (const std::size_t expected : {0U, 1U}) {
        SDL_Event event{.type = SDL_MOUSEMOTION};
        SDL_PushEvent(&event);
        SDL_Delay(20); // a move waits for a tick
        poll();
        CHECK(inputs.size() == expected);
        for (int frame = 0; frame < 30; ++frame) poll();
    }
}

TEST_CASE_FIXTURE(Rig,
                  "the loss of the sound device is passed on, and that of an unused one isn't") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    REQUIRE(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0);
    const SDL_AudioSpec wanted{
        .freq = 44100, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
    const SDL_AudioDeviceID opened = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    REQUIRE(opened != 0);
    for (const Uint32 device : {0U, opened}) {
        SDL_Event event{.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = device}};
        SDL_PushEvent(&event);
        poll();
        CHECK(lost_speaker == (device == opened));
    }
    SDL_CloseAudioDevice(opened);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

TEST_CASE_FIXTURE(Rig, "the timer's ticks come from the pump, after the keys") {
    poll();
    SDL_Delay(20);
    push_key(SDL_SCANCODE_A, SDLK_a);
    inputs = pump.poll();
    CHECK(std::holds_alternative<ButtonChange>(inputs.at(0)));
    CHECK(std::holds_alternative<Tick>(inputs.at(1)));
}
