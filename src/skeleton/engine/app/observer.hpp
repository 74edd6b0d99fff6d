// An optional part of the program, which watches the inputs on their way to the game. The recorder
// is one. Some also hold inputs back, as the player of scripts does with the devices'.
#pragma once

#include "engine/data/input.hpp"
#include "engine/instance/outputs.hpp"

namespace engine {

class Instance;

// Whether an input comes from the pump or from a script.
enum class From : std::uint8_t { pump, script };

class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    // Returns true to keep an input from the game, and from the observers after this one.
    virtual bool intercept(const RawInput& /*input*/, From /*from*/) { return false; }
    virtual void limit(Outputs& /*outputs*/) {} // takes away those that the game mustn't use now

    virtual void on_instance(Instance& /*instance*/) {} // whose first screen is yet to be made
    virtual void on_input(const Input& /*input*/) {}    // that the game is about to take
    virtual void on_step() {}                           // one is over
    virtual void on_frame() {}                          // before it is drawn
    virtual void draw() {}                              // on top of the game
    virtual void on_stop() {} // the program is ending, and the stack is still whole

    [[nodiscard]] virtual bool is_replaying() const { return false; } // in place of the devices
    [[nodiscard]] virtual std::vector<Button> hotkeys() const { return {}; } // in use now
};

// Whether the input is a press of this button, and not its repeat or release.
[[nodiscard]] inline bool is_press_of(Button button, const RawInput& input) {
    const auto* change = std::get_if<platform::ButtonChange>(&input);
    return change != nullptr && change->button == button && change->phase == fsm::Phase::press;
}

} // namespace engine
