// The active state's connections to the signals. They are made when the state becomes active, and
// destroyed when it is covered or ends.
#pragma once

#include "fsm/flow/attempts.hpp"
#include "fsm/signal.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace fsm {

enum class Phase : std::uint8_t { press, repeat, release };

class Wiring {
public:
    // `settle` is called after the state's handler returns, when it is safe to change the stack.
    explicit Wiring(std::function<void()> settle) : settle_{std::move(settle)} {}

    // Has the signal call the handler. `Args` are the types that the signal carries.
    template <class... Args, class Handler>
    void on(Signal<Args...>& signal, Handler handler) {
        const auto slot = [this, handler](const Args&... args) {
            const auto call_handler = [&] { handler(args...); };
            deliver(call_handler);
        };
        connections_.push_back(signal.connect(slot));
    }

    // For keys and buttons. `Input` needs a `phase` and an `id()`. The state receives a key's
    // repeats and release only if it received the press. So the key that opened a state can't also
    // act in it.
    template <class Input, class Handler>
    void on_button(Signal<Input>& signal, Handler handler) {
        const std::size_t wire = connections_.size();
        on(signal, [this, handler, wire](const Input& input) {
            const auto is_this = [&](const Held& held) {
                return held.wire == wire && held.id == input.id();
            };
            const bool was_held = std::any_of(held_.begin(), held_.end(), is_this);
            if (input.phase == Phase::press && !was_held) {
                // A new press. Its release is kept ready, for `cut`.
                Input release = input;
                release.phase = Phase::release;
                held_.push_back({wire, input.id(), [handler, release] { handler(release); }});
                handler(input);
            } else if (input.phase != Phase::press && was_held) {
                // A repeat or the release of a press that this state received.
                if (input.phase == Phase::release) std::erase_if(held_, is_this);
                handler(input);
            }
        });
    }

    // Whether the state has received this input's press, but not yet its release.
    [[nodiscard]] bool is_held(int id) const {
        return std::any_of(held_.begin(), held_.end(),
                           [id](const Held& held) { return held.id == id; });
    }

    // Calls the state's code. The manager then acts on any event that it raised, even if it threw.
    template <class Call>
    void deliver(Call call) {
        Attempts attempts;       // catches an exception, until `pass_on` throws it again
        const Busy busy{depth_}; // adds one to the depth, until this function returns
        attempts.run(call);
        if (depth_ == 1) attempts.run(settle_); // a handler may emit a signal itself, so they nest
        attempts.pass_on();
    }

    // Disconnects the state, and sends it a release for each button that it still has held.
    void cut() {
        connections_.clear();
        Attempts attempts;
        for (const Held& held : std::exchange(held_, {})) attempts.run(held.release);
        attempts.pass_on();
    }

private:
    // A button whose press the state has received.
    struct Held {
        std::size_t wire; // which of the connections it came by
        int id;
        std::function<void()> release;
    };

    std::function<void()> settle_;
    std::vector<Connection> connections_;
    std::vector<Held> held_;
    int depth_ = 0; // how many handlers are running
};

} // namespace fsm
