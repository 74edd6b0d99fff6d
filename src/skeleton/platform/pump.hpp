// The event pump. It turns the keyboard, the mouse, the other devices and the clock into one list
// of inputs.
#pragma once

#include "platform/moves.hpp"
#include "platform/pads.hpp"
#include "platform/timer.hpp"

#include <map>
#include <vector>

union SDL_Event;

namespace platform {

// Where the game is in the window.
struct Viewport {
    Rect picture = screen_rect();                 // in the window's units
    Point area{screen_rect().w, screen_rect().h}; // the window with its bars, in the game's units
};

// SDL3 on X11 can report a very short click twice, up to a frame apart.
[[nodiscard]] bool clicks_may_echo();

class Pump {
public:
    explicit Pump(std::size_t players = 1, bool clicks_echo = clicks_may_echo())
        : players_{players}, clicks_echo_{clicks_echo} {}

    Timer timer;
    fsm::Signal<> lost_textures; // the graphics driver was reset
    fsm::Signal<> lost_speaker;  // the sound device was unplugged

    // Returns what the devices have done since the last call, and then the ticks that are due.
    [[nodiscard]] std::vector<RawInput> poll(const Viewport& viewport = {});

    // The size that was last reported. There is none until a finger is used.
    [[nodiscard]] std::optional<TouchArea> touch_area() const { return area_; }
    void paste(); // the next `poll` has the clipboard's text, as if it were typed
    static void allow_text(bool allow);

private:
    struct Click {
        int button = 0, x = 0, y = 0;
        std::int64_t frame = 0;
    };

    void add(const RawInput& input);
    void add_tick();
    void translate(const SDL_Event& event);

    // In pump.cpp.
    void on_key(const SDL_Event& event);
    void on_text(std::string_view typed);
    void on_window(const SDL_Event& event);

    // In pump_pointers.cpp.
    void on_motion(const SDL_Event& event);
    void on_click(const SDL_Event& event);
    void on_finger(const SDL_Event& event, Phase phase);
    void report_touch_area();
    [[nodiscard]] PointerMove in_game(Point in_window) const;

    // In pump_pads.cpp.
    void on_pad_button(const SDL_Event& event);
    void on_pad_axis(const SDL_Event& event);
    void on_pad_removed(int id);

    std::size_t players_;
    bool clicks_echo_;
    std::int64_t frame_ = 0;
    Viewport viewport_;
    std::vector<RawInput> inputs_; // of this frame
    Moves moves_;
    Click last_click_;
    JoinedPads joined_pads_;
    NumberedPads numbered_pads_;
    std::map<std::int64_t, int> finger_numbers_; // by SDL's ids
    std::optional<TouchArea> area_;
};

} // namespace platform
