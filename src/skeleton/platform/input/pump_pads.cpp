// The part of the pump for gamepads.
#include "platform/pump.hpp"

#include <SDL.h>

namespace platform {
namespace {

// A gamepad's GUID, and its serial number if it reports one.
std::string model_of(int id) {
    SDL_Joystick* const stick = SDL_JoystickFromInstanceID(id);
    std::array<char, 33> kind{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(stick), kind.data(), kind.size());
    const char* const serial = SDL_JoystickGetSerial(stick);
    return kind.data() + std::string{serial != nullptr ? serial : ""};
}

// SDL lights a gamepad by its number, and a button's label finds the gamepad by it.
void give_number(int id, std::optional<PadNumber> number) {
    SDL_GameController* const pad = SDL_GameControllerFromInstanceID(id);
    if (number && SDL_GameControllerGetPlayerIndex(pad) != *number)
        SDL_GameControllerSetPlayerIndex(pad, *number);
}

} // namespace

void Pump::on_pad_button(const SDL_Event& event) {
    const int id = event.cbutton.which, button = event.cbutton.button;
    if (button >= SDL_CONTROLLER_BUTTON_MAX) return; // it has no name to be recorded by
    const bool down = event.cbutton.state == SDL_PRESSED;
    for (const RawInput& input : players_ > 1 ? numbered_pads_.press(id, model_of(id), button, down)
                                              : joined_pads_.press(id, button, down))
        add(input);
    if (down) give_number(id, players_ > 1 ? numbered_pads_.find(id) : PadNumber{});
}

void Pump::on_pad_axis(const SDL_Event& event) {
    const int id = event.caxis.which, axis = event.caxis.axis, value = event.caxis.value;
    for (const RawInput& input : players_ > 1 ? numbered_pads_.tilt(id, model_of(id), axis, value)
                                              : joined_pads_.tilt(id, axis, value))
        add(input);
    give_number(id, joined_pads_.in_use() == id ? PadNumber{} : numbered_pads_.find(id));
}

void Pump::on_pad_removed(int id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    for (const RawInput& input : players_ > 1 ? numbered_pads_.unplug(id) : joined_pads_.unplug(id))
        add(input);
}

} // namespace platform
