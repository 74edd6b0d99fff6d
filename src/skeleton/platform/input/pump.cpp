#include "platform/pump.hpp"

#include "platform/page.hpp"
#include "platform/system.hpp"
#include "platform/utf8.hpp"

#include <SDL.h>

#include <memory>

namespace platform {

std::vector<RawInput> Pump::poll(const Viewport& viewport) {
    ++frame_;
    viewport_ = viewport;
    report_touch_area();

    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) translate(event);
    on_text(page::take_text()); // in a browser, text comes from the page and not from SDL

    for (int due = timer.advance(seconds_now()); due > 0; --due) add_tick();
    return std::exchange(inputs_, {}); // returns the list, and leaves an empty one
}

void Pump::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(event); break;
    case SDL_TEXTINPUT: on_text(event.text.text); break;
    case SDL_MOUSEMOTION: on_motion(event); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_click(event); break;
    case SDL_MOUSEWHEEL: add(WheelTurn{std::clamp<int>(event.wheel.y, -9999, 9999)}); break;
    case SDL_FINGERDOWN: on_finger(event, Phase::press); break;
    case SDL_FINGERMOTION: on_finger(event, Phase::repeat); break;
    case SDL_FINGERUP: on_finger(event, Phase::release); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_pad_button(event); break;
    case SDL_CONTROLLERAXISMOTION: on_pad_axis(event); break;
    case SDL_CONTROLLERDEVICEREMOVED: on_pad_removed(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
    case SDL_WINDOWEVENT: on_window(event); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: lost_textures.emit(); break;
    case SDL_AUDIODEVICEREMOVED:
        // One that we haven't opened has the number 0.
        if (event.adevice.iscapture == 0 && event.adevice.which != 0) lost_speaker.emit();
        break;
    case SDL_QUIT: add(CloseRequest{}); break;
    default: break;
    }
}

// A move of the mouse or of a finger waits in `moves_` for the next tick. All else passes at once.
void Pump::add(const RawInput& input) {
    for (const RawInput& ready : moves_.pass(input)) inputs_.push_back(ready);
}

void Pump::add_tick() {
    for (const RawInput& move : moves_.flush()) inputs_.push_back(move);
    inputs_.emplace_back(Tick{});
}

namespace {

// Keys are identified by position. The exceptions are a few that players remap on purpose, as when
// Caps Lock is made Escape.
Button button_of(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return key::escape;
    case SDLK_RETURN: return key::enter;
    case SDLK_BACKSPACE: return key::backspace;
    default: // looked up by name, since two positions may share a name
        return Button::named(Device::keyboard, Button{.code = key.scancode}.name())
            .value_or(Button{});
    }
}

// Ctrl+V. On a layout with no Latin letters, it is the key where a US keyboard has V.
bool is_paste(const SDL_Keysym& key) {
    const bool is_v = key.sym == SDLK_v || (key.sym > SDLK_z && key.scancode == SDL_SCANCODE_V);
    return is_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && SDL_IsTextInputActive() == SDL_TRUE;
}

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

} // namespace

void Pump::on_key(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    const Button button = button_of(key);
    Phase phase = event.type == SDL_KEYDOWN ? Phase::press : Phase::release;
    if (event.key.repeat != 0) phase = Phase::repeat;

    if (phase == Phase::press && is_paste(key)) {
        paste();
    } else if (button == key::enter && (key.mod & KMOD_ALT) != 0 && phase != Phase::release) {
        add(ButtonChange{fullscreen_key, phase});
    } else if (button.code != SDL_SCANCODE_UNKNOWN) {
        add(ButtonChange{button, phase});
    }
}

void Pump::paste() {
    in_browser() ? page::paste() : on_text(clipboard_text());
}

void Pump::on_text(std::string_view typed) {
    constexpr std::size_t most_at_once = 65536;
    for (const char32_t character : letters_of(typed).value_or(U"").substr(0, most_at_once))
        add(Typed{character});
}

void Pump::on_window(const SDL_Event& event) {
    switch (event.window.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: add(FocusChange{true}); break;
    case SDL_WINDOWEVENT_HIDDEN: // a browser's tab is hidden, and not unfocused
    case SDL_WINDOWEVENT_FOCUS_LOST: add(FocusChange{false}); break;
    default: break;
    }
}

void Pump::allow_text(bool allow) {
    page::allow_text(allow);
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0 || allow == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    allow ? SDL_StartTextInput() : SDL_StopTextInput();
}

} // namespace platform
