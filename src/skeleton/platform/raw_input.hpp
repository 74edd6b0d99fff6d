// One thing that a device or the clock has done. A recording is a list of these, so all that
// follows from them, such as dead zones and repeats, is worked out again in a replay.
#pragma once

#include "platform/input.hpp"

#include <variant>

namespace platform {

// Pads are numbered from 0. In a game for one player, they all act as the first.
using PadNumber = std::uint8_t;

struct ButtonChange {
    Button button;
    Phase phase = Phase::press;
    PadNumber pad = 0;
};

struct Typed {
    char32_t character = 0;
};

// Positions are in the game's units.
struct PointerMove {
    int x = 0, y = 0;
};

struct WheelTurn {
    int turns = 0;
};

struct AxisMove {
    int axis = 0, value = 0;
    PadNumber pad = 0;
};

struct PadRemoved {
    PadNumber pad = 0;
};

// A finger's moves have the phase `repeat`.
struct TouchChange {
    std::int16_t finger = 0;
    Phase phase = Phase::press;
    int x = 0, y = 0;
};

// The window's size with its bars, which places the touch controls.
struct TouchArea {
    int width = 0, height = 0;
    bool operator==(const TouchArea&) const = default;
};

struct FocusChange {
    bool gained = false;
};

struct CloseRequest {};

// A sixtieth of a second has passed.
struct Tick {};

// A variant holds one value, of any one of these types.
using RawInput = std::variant<ButtonChange, Typed, PointerMove, WheelTurn, AxisMove, PadRemoved,
                              TouchChange, TouchArea, FocusChange, CloseRequest, Tick>;

inline Point point_at(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace platform
