#include "platform/timer.hpp"

#include <doctest/doctest.h>

#include <initializer_list>

TEST_CASE("there are 60 ticks in a second at any refresh rate") {
    for (const int rate : {24, 30, 59, 60, 75, 144, 240, 1000}) {
        platform::Timer timer;
        int ticks = 0;
        for (int frame = 0; frame <= 10 * rate; ++frame) {
            ticks += timer.advance(100 + static_cast<double>(frame) / rate);
            REQUIRE((timer.blend() >= 0 && timer.blend() <= 1));
        }
        CHECK(ticks == 600);
    }
}

TEST_CASE("after a suspend it catches up five ticks and forgets the rest") {
    platform::Timer timer;
    timer.advance(0);
    CHECK(timer.advance(3600) == 5);
    CHECK(timer.advance(3600 + 1.0 / 60) == 1);
}

TEST_CASE("jitter on a 60 Hz display neither skips nor doubles a tick") {
    platform::Timer timer;
    timer.advance(0);
    for (int frame = 1; frame < 600; ++frame)
        REQUIRE(timer.advance(frame / 60.0 + (frame % 3 - 1) * 0.003) == 1);
}

TEST_CASE(
    "a display that rounds its rate down misses no frame, and without vsync the pace is near it") {
    for (const double rate : {29.97, 59.94, 60.0, 119.88, 143.86}) {
        platform::Pacer synced, free;
        double now = 0;
        for (int frame = 1; frame <= 3000; ++frame) {
            const double shown = frame / rate;
            if (frame > 1) REQUIRE(synced.rest(shown, static_cast<int>(rate)) == 0);
            now += free.rest(now, static_cast<int>(rate));
        }
        CHECK(3000 / now == doctest::Approx(rate).epsilon(0.03));
    }
}

TEST_CASE("the game's speed sets how many ticks a second has") {
    for (const int speed : {50, 80}) {
        platform::Timer timer;
        int ticks = 0;
        timer.speed = speed;
        for (int frame = 0; frame <= 600; ++frame) ticks += timer.advance(frame / 60.0);
        CHECK(ticks == 6 * speed);
    }
}
