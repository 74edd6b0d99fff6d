// The names of buttons.
#include "platform/input.hpp"

#include "platform/page.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

namespace platform {
namespace {

static_assert(key::enter.code == SDL_SCANCODE_RETURN && key::up.code == SDL_SCANCODE_UP &&
              key::function(1).code == SDL_SCANCODE_F1 && mouse::right.code == SDL_BUTTON_RIGHT &&
              pad::right.code == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr int pad_codes = pad::first_axis_code + 2 * SDL_CONTROLLER_AXIS_MAX;
constexpr std::array mouse_names{"", "left", "middle", "right"};

// What is printed on the buttons that makers name differently, from SDL's first to its shoulders,
// and then on the triggers.
using PadLabels = std::array<const char*, 13>;
constexpr PadLabels xbox{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start",
                         "L3", "R3", "LB", "RB", "LT",   "RT"};
constexpr PadLabels playstation{"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options",
                                "L3",    "R3",     "L1",     "R1",       "L2",    "R2"};
constexpr PadLabels nintendo{"A",  "B",  "X", "Y", "Minus", "Home", "Plus",
                             "L3", "R3", "L", "R", "ZL",    "ZR"};
constexpr std::array dpad_labels{"D-pad up", "D-pad down", "D-pad left", "D-pad right"};
constexpr std::array axis_labels{"Stick left",   "Stick right",   "Stick up",   "Stick down",
                                 "R-stick left", "R-stick right", "R-stick up", "R-stick down"};

// SDL renames these as a video driver starts, so files go by the first name here for each.
struct Alias {
    SDL_Scancode code;
    const char* name;
};
constexpr std::array<Alias, 13> aliases{{{SDL_SCANCODE_APPLICATION, "Menu"},
                                         {SDL_SCANCODE_APPLICATION, "Application"},
                                         {SDL_SCANCODE_LALT, "Left Alt"},
                                         {SDL_SCANCODE_LALT, "Left Option"},
                                         {SDL_SCANCODE_RALT, "Right Alt"},
                                         {SDL_SCANCODE_RALT, "Right Option"},
                                         {SDL_SCANCODE_LGUI, "Left GUI"},
                                         {SDL_SCANCODE_LGUI, "Left Windows"},
                                         {SDL_SCANCODE_LGUI, "Left Command"},
                                         {SDL_SCANCODE_RGUI, "Right GUI"},
                                         {SDL_SCANCODE_RGUI, "Right Windows"},
                                         {SDL_SCANCODE_RGUI, "Right Command"},
                                         {SDL_SCANCODE_NONUSBACKSLASH, "Key 100"}}};

// A key that SDL has no name for goes by its number.
std::string key_name(int code) {
    for (const Alias& alias : aliases) {
        if (alias.code == code) return alias.name;
    }
    const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    return name.empty() ? "Key " + std::to_string(code) : name;
}

int key_named(const std::string& name) {
    for (const Alias& alias : aliases) {
        if (SDL_strcasecmp(alias.name, name.c_str()) == 0) return alias.code;
    }
    if (SDL_strncasecmp(name.c_str(), "Key ", 4) != 0) return SDL_GetScancodeFromName(name.c_str());
    int code = 0;
    const char* const end = name.data() + name.size();
    const bool good = std::from_chars(name.data() + 4, end, code).ptr == end;
    return good && code > 0 && code < SDL_NUM_SCANCODES ? code : 0;
}

const PadLabels& labels_of_pad(int number) {
    SDL_GameController* pad = SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0
                                  ? SDL_GameControllerFromPlayerIndex(number)
                                  : nullptr;
    if (pad == nullptr) return xbox;
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    constexpr Uint16 sony = 0x054c, nintendo_maker = 0x057e;
    const Uint16 maker = SDL_GameControllerGetVendor(pad);
    // A browser tells only a name, with Sony's number as a maker in it.
    const char* name = SDL_JoystickName(SDL_GameControllerGetJoystick(pad));
    if (maker == sony || type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5 || (name != nullptr && SDL_strstr(name, "054c") != nullptr))
        return playstation;
    return maker == nintendo_maker || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? nintendo
                                                                                      : xbox;
}

std::string or_empty(const char* text) {
    return text != nullptr ? text : "";
}

std::string english_label(Button button, int pad_number) {
    const auto [device, code] = button;
    const auto index = static_cast<std::size_t>(code);
    if (device == Device::mouse) return button.name() + " click";
    if (device == Device::touch) return "Tap";
    if (button == pad::left_trigger) return labels_of_pad(pad_number)[11];
    if (button == pad::right_trigger) return labels_of_pad(pad_number)[12];
    if (device == Device::pad) {
        if (code < pad::up.code) return labels_of_pad(pad_number).at(index);
        if (code <= pad::right.code) return dpad_labels.at(index - pad::up.code);
        const std::size_t direction = index - pad::first_axis_code;
        return direction < axis_labels.size() ? axis_labels.at(direction) : button.name();
    }
    const std::string letter =
        SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    if (letter.empty()) return button.name(); // without a window there is no layout
    return page::key_label(letter);
}

} // namespace

std::optional<int> pad::axis_named(const std::string& name) {
    for (int number = 0; number < SDL_CONTROLLER_AXIS_MAX; ++number) {
        if (SDL_strcasecmp(name.c_str(), axis_name(number).c_str()) == 0) return number;
    }
    return std::nullopt;
}

std::string pad::axis_name(int number) {
    return or_empty(
        SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(number)));
}

std::optional<Button> Button::named(Device device, const std::string& name) {
    if (device == Device::keyboard) {
        const int code = key_named(name);
        return code == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional{Button{device, code}};
    }
    const int codes = device == Device::mouse ? static_cast<int>(mouse_names.size()) : pad_codes;
    for (int code = 0; code < codes && !name.empty(); ++code) {
        const Button button{device, code};
        if (SDL_strcasecmp(name.c_str(), button.name().c_str()) == 0) return button;
    }
    return std::nullopt;
}

std::string Button::name() const {
    if (device == Device::keyboard) return key_name(code);
    if (device == Device::touch) return "touch";
    if (device == Device::mouse) return mouse_names.at(static_cast<std::size_t>(code));
    if (code >= pad::first_axis_code) {
        return pad::axis_name((code - pad::first_axis_code) / 2) + (code % 2 == 1 ? "+" : "-");
    }
    if (code >= SDL_CONTROLLER_BUTTON_MAX) return "";
    return or_empty(
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code)));
}

Text Button::label(int pad) const {
    // A word is translated apart from the same word elsewhere, since a pad's "Back" isn't a menu's.
    const std::string english = english_label(*this, pad);
    const bool is_word =
        std::any_of(english.begin(), english.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    if (english == "Return") return Text::keyed("key: Return", "Enter"); // as most keys are marked
    return is_word && english.size() > 1 ? Text::keyed("key: " + english, english)
                                         : Text::verbatim(english);
}

} // namespace platform
