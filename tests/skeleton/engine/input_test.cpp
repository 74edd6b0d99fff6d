// From what the devices do to the signals that a screen hears.
#include "engine/input/input_state.hpp"
#include "platform/moves.hpp"

#include <doctest/doctest.h>

using engine::Button;
using engine::Device;
using fsm::Phase;
using platform::Point;
namespace key = platform::key;
namespace pad = platform::pad;

namespace {

struct Hands {
    Hands() {
        for (auto* signal : {&input.signals.key, &input.signals.mouse, &input.signals.pad}) {
            connections.push_back(signal->connect([this](const platform::ButtonEvent& event) {
                heard += "+*-"[static_cast<int>(event.phase)] + event.button.name() + " ";
                if (event.button == changes_screen && event.phase == Phase::press)
                    input.note_change_of_screen();
            }));
        }
    }

    std::string take() { return std::exchange(heard, ""); }
    std::string press(Button button, Phase phase = Phase::press) {
        input.take(platform::ButtonChange{button, phase});
        return take();
    }
    std::string stick(int value) {
        input.take(platform::AxisMove{0, value});
        return take();
    }

    engine::Keymap keymap;
    engine::PlayerSeats players{keymap};
    engine::InputState input{players};
    std::optional<Button> changes_screen;
    std::string heard;
    std::vector<fsm::Connection> connections;
};

} // namespace

TEST_CASE_FIXTURE(Hands, "losing focus releases everything, and unplugging releases the pad") {
    press(key::left), press(pad::a);
    input.take(platform::PadRemoved{});
    CHECK(take() == "-a ");
    press(platform::mouse::left);
    input.take(platform::FocusChange{false});
    CHECK(take() == "-Left -left ");
}

TEST_CASE_FIXTURE(Hands, "a stick that drifts does nothing, and one at the edge doesn't flutter") {
    for (const int drift : {3000, -8000, 12000}) CHECK(stick(drift).empty());
    CHECK(stick(15000) == "+leftx+ ");
    for (const int tremble : {13000, 15000, 12000}) CHECK(stick(tremble).empty());
    CHECK(stick(-32768) == "-leftx+ +leftx- ");
    CHECK(stick(0) == "-leftx- ");
}

TEST_CASE_FIXTURE(Hands, "a held pad button repeats by ticks") {
    press(pad::down);
    for (int tick = 0; tick < 30; ++tick) input.take(platform::Tick{});
    CHECK(heard == "*dpdown *dpdown ");
}

TEST_CASE_FIXTURE(Hands,
                  "the press that changed the screen is down, but only the others are held") {
    changes_screen = key::d;
    press(key::left), press(key::d);
    CHECK((input.is_held(key::left) && !input.is_held(key::d) && input.is_down(key::d)));
}

TEST_CASE_FIXTURE(Hands, "a nudged mouse doesn't take over from the keys") {
    input.take(platform::PointerMove{100, 100});
    press(key::left);
    input.take(platform::PointerMove{104, 100});
    CHECK(input.last_device() == Device::keyboard);
    input.take(platform::PointerMove{300, 100});
    CHECK(input.last_device() == Device::mouse);
}

TEST_CASE_FIXTURE(Hands, "a stick's tilt has a round dead zone, and rises smoothly to 1") {
    const auto along = [&](Button back, Button forward) {
        return *input.sticks().tilt_toward(forward) - *input.sticks().tilt_toward(back);
    };
    const auto tilt = [&](int x, int y) {
        input.take(platform::AxisMove{0, x});
        input.take(platform::AxisMove{1, y});
        return Point{along(pad::stick_left, pad::stick_right),
                     along(pad::stick_up, pad::stick_down)};
    };
    CHECK(tilt(6000, -3000) == Point{});
    CHECK(tilt(19000, 0) == Point{0.5F, 0});
    CHECK(tilt(-32768, 0) == Point{-1, 0});
    CHECK(tilt(30000, 3000).y > 0.09F); // a slight slant isn't lost
    CHECK(tilt(32767, 32767).length() == doctest::Approx(1).epsilon(0.002));
    CHECK(tilt(7100, 0).x < 0.01F);
    for (const bool unplugged : {true, false}) {
        tilt(20000, 0);
        unplugged ? input.take(platform::PadRemoved{}) : input.take(platform::FocusChange{false});
        CHECK(along(pad::stick_left, pad::stick_right) == 0);
    }
}

TEST_CASE("of many moves in a step, only the last gets through, or the one before a click") {
    platform::Moves moves;
    for (int x = 1; x <= 16; ++x) CHECK(moves.pass(platform::PointerMove{x, 0}).empty());
    const auto click = moves.pass(platform::ButtonChange{platform::mouse::left});
    REQUIRE(click.size() == 2);
    CHECK(std::get<platform::PointerMove>(click[0]).x == 16);
    CHECK(moves.flush().empty());
    for (int x = 1; x <= 16; ++x) {
        CHECK(moves.pass(platform::PointerMove{x, 0}).empty());
        CHECK(moves.pass(platform::TouchChange{1, Phase::repeat, x}).empty());
    }
    CHECK(moves.flush().size() == 2);
}
