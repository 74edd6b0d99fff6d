// What a player can do, and the signals that carry it to the active state.
#pragma once

#include "fsm/flow/wiring.hpp"
#include "fsm/signal.hpp"
#include "platform/geometry.hpp"
#include "platform/text.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace platform {

using fsm::Phase;

enum class Device : std::uint8_t { keyboard, mouse, pad, touch };

// Anything that goes down and comes up. A key is known by its position, not by its letter, and
// each direction of a stick counts as a button.
struct Button {
    Device device = Device::keyboard;
    int code = 0;

    // Takes SDL's names in any letter case, such as "Return", "left", "dpup" or "leftx-".
    static std::optional<Button> named(Device device, const std::string& name);

    [[nodiscard]] std::string name() const; // for files
    // For players: as on their own keyboard, or on the pad that has this number.
    [[nodiscard]] Text label(int pad = 0) const;
    [[nodiscard]] int id() const { return code * 4 + static_cast<int>(device); } // one for each
    bool operator==(const Button&) const = default;
};

// Buttons that code refers to, under the numbers that SDL gives them.
namespace key {
constexpr Button letter(char name) { // at that letter's place on a US keyboard
    if (name >= 'a' && name <= 'z') return {.code = 4 + name - 'a'};
    if (name >= 'A' && name <= 'Z') return {.code = 4 + name - 'A'};
    throw std::invalid_argument{"key::letter takes A to Z; for another key, use Button::named"};
}
inline constexpr Button w = letter('W'), a = letter('A'), s = letter('S'), d = letter('D');
inline constexpr Button enter{.code = 40}, escape{.code = 41}, backspace{.code = 42};
inline constexpr Button space{.code = 44}, keypad_enter{.code = 88};
inline constexpr Button right{.code = 79}, left{.code = 80}, down{.code = 81}, up{.code = 82};
constexpr Button function(int number) {
    return {.code = 57 + number};
}
} // namespace key

// F1 to F12 belong to the program, and never reach a state.
constexpr bool is_hotkey(Button button) {
    return button.device == Device::keyboard && button.code >= key::function(1).code &&
           button.code <= key::function(12).code;
}
inline constexpr Button fullscreen_key = key::function(11);

namespace mouse {
inline constexpr Button left{Device::mouse, 1}, middle{Device::mouse, 2}, right{Device::mouse, 3};
} // namespace mouse

namespace pad {
inline constexpr int first_axis_code = 100;
constexpr Button axis(int number, bool positive) {
    return {Device::pad, first_axis_code + 2 * number + (positive ? 1 : 0)};
}
inline constexpr Button a{Device::pad, 0}, b{Device::pad, 1}, x{Device::pad, 2};
inline constexpr Button y{Device::pad, 3};
inline constexpr Button start{Device::pad, 6}, up{Device::pad, 11}, down{Device::pad, 12};
inline constexpr Button left{Device::pad, 13}, right{Device::pad, 14};
inline constexpr Button stick_left = axis(0, false), stick_right = axis(0, true);
inline constexpr Button stick_up = axis(1, false), stick_down = axis(1, true);
inline constexpr Button right_stick_left = axis(2, false), right_stick_right = axis(2, true);
inline constexpr Button right_stick_up = axis(3, false), right_stick_down = axis(3, true);
inline constexpr Button left_shoulder{Device::pad, 9}, right_shoulder{Device::pad, 10};
inline constexpr Button left_trigger = axis(4, true), right_trigger = axis(5, true);
inline constexpr std::size_t axes = 6, most_pads = 8;

std::optional<int> axis_named(const std::string& name);
std::string axis_name(int number);
} // namespace pad

// A finger anywhere but on a control. The controls on the screen have the codes after it.
inline constexpr Button finger{Device::touch, 0};

struct ButtonEvent {
    Button button;
    Phase phase = Phase::press;
    Point pointer;
    int pad = 0;               // which one, for a pad's button
    bool is_cancelled = false; // a release that the player didn't make, as when the focus is lost

    // One number for each button of each pad, as fsm::Wiring::on_button needs.
    [[nodiscard]] int id() const {
        return button.id() * static_cast<int>(platform::pad::most_pads) + pad;
    }
};

struct PointerEvent {
    Point at;
    bool deliberate = true; // false for a nudge of the mouse by someone who is using the keys
};

// A finger that came down on no control. Its moves have the phase `repeat`.
struct TouchEvent {
    int finger = 0;
    Phase phase = Phase::press;
    Point at;
    bool is_cancelled = false; // a release, because it has slid onto a control
};

// A state's only input.
struct Signals {
    fsm::Signal<ButtonEvent> key, mouse, pad; // the controls on a touch screen count as a pad
    fsm::Signal<TouchEvent> touch;
    fsm::Signal<PointerEvent> pointer;
    fsm::Signal<int> wheel;        // positive is away from the player
    fsm::Signal<std::string> text; // one character, in UTF-8
    fsm::Signal<bool> focus;
    fsm::Signal<> unplugged;
    fsm::Signal<> tick;
};

} // namespace platform
