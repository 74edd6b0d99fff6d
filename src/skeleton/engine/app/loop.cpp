// The main loop. On a desktop a `while` calls `frame`, and in a browser the page does.
#include "engine/app/program.hpp"

namespace engine {

// The game advances in fixed ticks, 60 a second, whatever the display's rate. The pump gives a Tick
// for each one that is due, which may be none, in the same list as the keys and the clicks.
bool Program::frame() {
    for (const RawInput& input : pump.poll(devices.viewport())) {
        if (!is_intercepted(input, From::pump)) send(input);
    }

    blend = pump.timer.blend();
    for (const auto& observer : observers) observer->on_frame();
    if (is_over()) return false;

    // With no window, or while the game is being fast-forwarded, nobody would see it.
    if (devices.window && instance->outputs().is_watched) {
        if (!devices.window->is_minimised()) {
            draw();
            devices.canvas.present();
        }
        devices.window->wait_for_next_frame();
    }
    return true;
}

// In ordinary play, only a function key such as F8 is ever intercepted.
bool Program::is_intercepted(const RawInput& input, From from) {
    for (const auto& observer : observers) {
        if (observer->intercept(input, from)) return true;
    }
    return false;
}

// An Input is any RawInput from the pump, or rarer news such as a changed file. A step is some
// inputs and then one tick.
void Program::send(const Input& input) {
    if (is_over()) return;
    for (const auto& observer : observers) observer->on_input(input);
    instance->take(input);
    if (!ends_step(input)) return;
    for (const auto& observer : observers) observer->on_step();
}

void Program::draw() {
    instance->draw(blend);
    for (const auto& observer : observers) observer->draw();
    notices.draw(devices.canvas);
}

bool Program::is_over() const {
    return instance->is_over() || (last_step && instance->steps_done() >= *last_step);
}

} // namespace engine
