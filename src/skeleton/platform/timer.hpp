// Turns the passing of real time into ticks, 60 a second whatever the display's rate.
#pragma once

#include <algorithm>
#include <optional>

namespace platform {

inline constexpr int ticks_per_second = 60;

class Timer {
public:
    // After a longer stall the game just goes on from where it was, and doesn't race.
    static constexpr int max_catch_up = 5;

    int speed = 100;          // of the game, in percent
    bool is_real_time = true; // if not, the game runs as fast as it can

    // How many ticks have come due since the last call. `now` is in seconds.
    int advance(double now) {
        constexpr int between_looks = 600; // at the devices, for a Ctrl+C
        if (!is_real_time) return between_looks;
        owed_ += (now - last_.value_or(now)) * ticks_per_second * (speed / 100.0);
        owed_ = std::min(owed_, max_catch_up + 0.5);
        last_ = now;
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    // How far the present lies between the last tick and the next, from 0 to 1.
    [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

private:
    std::optional<double> last_;
    double owed_ = 0.5; // midway, so that jitter on a 60 Hz display doesn't skip or double a tick
};

// Keeps frames from coming much faster than the display's, since vsync alone can't be trusted to.
class Pacer {
public:
    // How long to sleep after a frame, in seconds. It is always a little short, so that a working
    // vsync sets the pace: displays round their rates down, and 59 stands for 59.94.
    double rest(double now, int reported_rate) {
        next_frame_ = std::max(next_frame_ + 0.995 / (reported_rate + 1), now);
        return next_frame_ - now;
    }

private:
    double next_frame_ = 0;
};

} // namespace platform
