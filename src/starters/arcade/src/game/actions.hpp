// What a player can do in play.
#pragma once

#include "engine/input/keymap.hpp"

namespace game {

enum class Action : std::uint8_t {
    run_left,
    run_right,
    jump,
    duck,
};

using Controls = engine::ControlsOf<Action>;

namespace key = platform::key;
namespace mouse = platform::mouse;
namespace pad = platform::pad;

inline engine::Keymap default_keymap() {
    // clang-format off
    return engine::Keymap::of<Action>({
        {Action::run_left, "run_left", "Run left", {key::left, key::a, pad::left, pad::stick_left}},
        {Action::run_right, "run_right", "Run right", {key::right, key::d, pad::right, pad::stick_right}},
        {Action::jump, "jump", "Jump", {key::space, key::up, key::w, mouse::left, pad::a}},
        {Action::duck, "duck", "Duck", {key::down, key::s, mouse::right, pad::b, pad::down, pad::stick_down}},
    });
    // clang-format on
}

} // namespace game
