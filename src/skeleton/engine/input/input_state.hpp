// Turns the pump's inputs into signals. It also remembers which buttons are down, where the pointer
// is, and which device was used last.
#pragma once

#include "engine/input/double_click.hpp"
#include "engine/input/player_seats.hpp"
#include "engine/input/sticks.hpp"
#include "platform/raw_input.hpp"

namespace engine {

// A button, and which pad it is on if it is a pad's.
struct ButtonOn {
    ButtonOn(Button pressed, int number = 0) : button{pressed}, pad{number} {}
    bool operator==(const ButtonOn&) const = default;

    Button button;
    int pad;
};

// The mouse counts as a part of the keyboard.
[[nodiscard]] inline Device kind_of(Button button) {
    return button.device == Device::mouse ? Device::keyboard : button.device;
}

class InputState {
public:
    explicit InputState(const PlayerSeats& players) : players_{players} {}

    platform::Signals signals; // the manager connects these to the active screen
    fsm::Signal<> fullscreen;  // F11 was pressed
    std::function<std::vector<Button>(platform::Point, int finger)> controls_at; // by touch

    void take(const platform::RawInput& input);
    void note_change_of_screen(); // which the input that is being signalled has caused

    [[nodiscard]] bool is_down(ButtonOn key) const;
    // The same, but false for the press that led to this screen, which has had its effect.
    [[nodiscard]] bool is_held(ButtonOn key) const;
    [[nodiscard]] bool is_idle(Device device, int pad) const; // nothing on it is down or tilted
    [[nodiscard]] std::vector<ButtonOn> buttons_down() const;
    [[nodiscard]] std::vector<platform::RawInput> releases() const; // of all that is down or tilted
    [[nodiscard]] const Sticks& sticks(int pad = 0) const {
        return sticks_.at(static_cast<std::size_t>(pad));
    }
    [[nodiscard]] std::optional<platform::Point> pointer() const { return pointer_; } // once moved
    [[nodiscard]] const Device& last_device() const { return last_device_; }
    [[nodiscard]] std::optional<Button> typing_key() const { return typing_key_; }
    [[nodiscard]] platform::Point touch_area() const { return touch_area_; }
    [[nodiscard]] bool is_closed() const { return is_closed_; }

private:
    struct Press {
        ButtonOn key;
        bool has_changed_screen = false;
        int ticks = 0; // toward a pad's next repeat
    };

    struct Finger {
        platform::Point at;
        std::vector<Button> controls; // none if it is free
    };

    // In input_state.cpp: the keys, the mouse and the timer.
    void on(platform::ButtonChange change);
    void on(platform::Typed typed);
    void on(platform::PointerMove move);
    void on(platform::WheelTurn wheel);
    void on(platform::FocusChange focus);
    void on(platform::CloseRequest close);
    void on(platform::Tick tick);
    void press(ButtonOn key);
    void release(ButtonOn key, bool is_cancelled = false);
    void emit(ButtonOn key, fsm::Phase phase, bool is_cancelled = false);
    [[nodiscard]] platform::Point pointer_or_middle() const;

    // In input_pads.cpp.
    void on(platform::AxisMove move);
    void on(platform::PadRemoved removed);
    void repeat_pad_buttons();
    [[nodiscard]] int pad_for(int number) const { return players_.seats() > 1 ? number : 0; }

    // In input_touch.cpp.
    void on(platform::TouchChange touch);
    void on(platform::TouchArea area);
    void press_controls(Finger& finger, std::vector<Button> controls);

    const PlayerSeats& players_;
    std::vector<Press> presses_; // in the order pressed
    std::map<int, Finger> fingers_;
    std::array<Sticks, platform::pad::most_pads> sticks_;
    std::optional<platform::Point> pointer_, pointer_at_rest_; // and where it lay at the last press
    platform::Point touch_area_{platform::screen_rect().w, platform::screen_rect().h};
    Device last_device_ = Device::keyboard;
    bool is_closed_ = false;

    std::optional<ButtonOn> pressing_; // the button whose press is being signalled
    std::optional<Button> typing_key_; // the key that the next characters come from
    DoubleClick double_click_;
};

} // namespace engine
