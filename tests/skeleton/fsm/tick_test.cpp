// A tick that carries a value, as in a game whose loop measures each frame.
#include "fsm/manager.hpp"

#include <doctest/doctest.h>

namespace timed {

struct Clocks {
    float playing = 0, paused = 0;
};
struct Signals {
    fsm::Signal<float> tick;
};
using Base = fsm::State<Signals>;

struct Pause {};

struct Playing : fsm::Raises<Base, Pause> {
    explicit Playing(Clocks& shared) : clocks{shared} {}
    void on_tick(float seconds) override {
        clocks.playing += seconds;
        if (ticks() == 2) raise(Pause{});
    }
    Clocks& clocks;
};

struct Paused : fsm::Raises<Base> {
    explicit Paused(Clocks& shared) : clocks{shared} {}
    void on_tick(float seconds) override { clocks.paused += seconds; }
    Clocks& clocks;
};

TEST_CASE("the value that a tick carries reaches on_tick, in the active state alone") {
    Clocks clocks;
    Signals signals;
    fsm::Manager<Clocks, Base, Playing, Paused> screens{clocks, signals};
    screens.start(screens.make_flow<Playing>(fsm::Push<Playing, Pause, Paused>{}));
    for (const float seconds : {0.5F, 0.25F, 4.0F}) signals.tick.emit(seconds);
    CHECK(screens.names() == "Playing,Paused");
    CHECK(clocks.playing == 0.75F);
    CHECK(clocks.paused == 4.0F);
}

} // namespace timed
