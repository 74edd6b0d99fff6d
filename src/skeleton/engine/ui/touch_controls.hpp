// The buttons on a touch screen. They stand in the corners of the window, and so in the bars beside
// or below the picture where there are any. They appear at the first touch.
//
// - An action becomes an arrow under the left thumb if its only pad buttons are one direction of
//   the left stick and the d-pad.
// - An ActionRow's `caption` shortens a button's text, and Look::floor keeps them off the ground.
// - A screen that takes controls also gets a button to pause. One that covers another gets a Back
//   button, unless it takes controls or text.
//
// On a phone that is held upright, the menus of a wide game suggest turning it.
#pragma once

#include "engine/input/keymap.hpp"
#include "engine/ui/drawing.hpp"

namespace engine {

struct TouchControl {
    ActionId action;
    Rect face;
    Rect reach; // where a finger presses it. Those of the arrows overlap, which gives the diagonals
};

// `area` is the window's size in logical units. The picture is in its middle.
// In play: arrows under the left thumb, the other actions under the right, and Pause. Those that
// would cover the lowest `floor` of the picture stand higher.
[[nodiscard]] std::vector<TouchControl> controls_for_play(const Keymap& keymap, Point area,
                                                          float floor = 0);
[[nodiscard]] TouchControl corner_control(Command command, Point area);

// On an upright phone a wide picture is small. This says so, in the bar above it.
void draw_advice_to_turn(Canvas& canvas, Point area);

void draw_control(Canvas& canvas, const TouchControl& control, const Keymap& keymap, bool pressed);

} // namespace engine
