// Turns a tick's controls into the simulation's input. With a mouse, the heroine runs to the
// pointer.
#pragma once

#include "game/actions.hpp"
#include "game/sim/body.hpp"
#include "game/sim/input.hpp"

namespace engine {
class InputState;
}

namespace game {

class Steering {
public:
    [[nodiscard]] Input input_for(const Controls& controls, const Body& heroine);

    // To let go of Jump during a pause doesn't cut the jump short.
    void pause(const engine::InputState& input, const engine::Keymap& keymap);

private:
    std::optional<float> aim_; // the pointer's x, except while it is on the pause button
    bool was_held_at_pause_ = false, holds_jump_ = false;
};

} // namespace game
