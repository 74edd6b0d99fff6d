// The smallest whole use of the manager. It prints "open for 3 ticks".
#include "fsm/manager.hpp"

#include <iostream>

struct Context {};
struct Signals {
    fsm::Signal<> tick;
};
using Base = fsm::State<Signals>;

struct Pushed {
    int ticks;
};
struct Swung {};

struct Closed : fsm::Raises<Base, Pushed> {
    explicit Closed(Context& /*context*/) {}
    void on_tick() override { raise(Pushed{3}); }
};

struct Open : fsm::Raises<Base, Swung> {
    Open(Context& /*context*/, const Pushed& push) : length{push.ticks} {}
    void on_tick() override {
        if (ticks() == length) raise(Swung{});
    }
    void on_exit() override { std::cout << "open for " << ticks() << " ticks\n"; }
    int length;
};

int main() {
    Context context;
    Signals signals;
    fsm::Manager<Context, Base, Closed, Open> door{context, signals};
    door.start(door.make_flow<Closed>(fsm::Swap<Closed, Pushed, Open>{}, fsm::Quit<Open, Swung>{}));
    while (!door.finished()) signals.tick.emit();
}
