// The window: resizable, and as sharp as its display.
#pragma once

#include "platform/bitmap.hpp"
#include "platform/timer.hpp"

#include <cstdint>

namespace platform {

[[nodiscard]] int window_width_for(int height); // in the game's shape
// The height of the largest window of the game's shape that its display has room for.
[[nodiscard]] int tallest_window();

class Window {
public:
    // In the desktop's units, without the frame.
    struct Place {
        int x = 0, y = 0, width = 0, height = 0;
        bool operator==(const Place&) const = default;
    };

    Window(int width, int height, Bitmap icon); // throws if nobody would see it
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // Under SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN=1 it starts hidden, and this shows it without the
    // keyboard. Call it once there is a renderer, since making one can replace the window.
    void show() const;

    // These two keep it within its display.
    void resize(int width, int height) const;
    void put(Place place) const;
    [[nodiscard]] std::optional<Place> place() const; // none while it fills the display
    void set_fullscreen(bool fullscreen) const;
    [[nodiscard]] bool has_focus() const;
    [[nodiscard]] bool is_minimised() const;

    // Sleeps until the display can show another frame.
    void wait_for_next_frame();

    [[nodiscard]] std::uint32_t id() const { return id_; }

private:
    std::uint32_t id_ = 0;
    Pacer pacer_;
};

} // namespace platform
