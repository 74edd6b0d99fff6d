#include "platform/window.hpp"

#include "platform/files.hpp"
#include "platform/identity.hpp"
#include "platform/system.hpp"

#include <SDL.h>

#include <string>

namespace platform {
namespace {

bool is_invisible() {
    const std::string driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

void start_video() {
    // Read first: SDL's layer over SDL3 sets the variable itself.
    const bool chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1"); // or Windows shows an input method's candidates nowhere
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); // the software renderer then needs no GL
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    std::string cause;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        cause = SDL_GetError();
    } else if (!chosen && is_invisible()) {
        cause =
            std::string{"SDL found only its invisible "} + SDL_GetCurrentVideoDriver() + " driver";
    }
    if (cause.empty()) return;
    throw Failure{program_name(),
                  "no display: " + cause + "; start from a desktop, or pass --headless"};
}

// Where on a display a window's inside may lie, with room above for its title bar.
SDL_Rect room_on(int display) {
    constexpr int title_bar = 40;
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(std::max(display, 0), &room) != 0 || is_invisible() ||
        in_browser())
        return {0, 0, 1 << 15, 1 << 15};
    return {room.x, room.y + title_bar, room.w, room.h - title_bar};
}

// The same shape, as large as fits.
SDL_Point fitted(int width, int height, const SDL_Rect& room) {
    const int tall = std::min({height, room.h, room.w * height / width});
    return {tall * width / height, tall};
}

} // namespace

int window_width_for(int height) {
    return height * identity().screen_width / identity().screen_height;
}

int tallest_window() {
    SDL_Window* window = SDL_GetKeyboardFocus();
    const int display = window != nullptr ? SDL_GetWindowDisplayIndex(window) : 0;
    const SDL_Rect space = room_on(display);
    return std::min(space.h, space.w * identity().screen_height / identity().screen_width);
}

Window::Window(int width, int height, Bitmap icon) {
    start_video();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // apart, so that its failure costs only the pads
    const SDL_Point size = fitted(width, height, room_on(0));
    const bool is_quiet =
        SDL_GetHintBoolean(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, SDL_FALSE) == SDL_TRUE;
    SDL_Window* window = SDL_CreateWindow(program_title().c_str(), SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                              (is_quiet ? SDL_WINDOW_HIDDEN : SDL_WINDOW_SHOWN));
    if (window == nullptr) {
        throw Failure{program_name(), std::string{"can't open a window: "} + SDL_GetError()};
    }
    id_ = SDL_GetWindowID(window);
    const int least = usual_window_height() / 3;
    if (!in_browser()) SDL_SetWindowMinimumSize(window, window_width_for(least), least);
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon.pixels.data(), icon.width, icon.height, 32, icon.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

Window::~Window() {
    SDL_DestroyWindow(SDL_GetWindowFromID(id_));
}

void Window::resize(int width, int height) const {
    SDL_Window* window = SDL_GetWindowFromID(id_);
    SDL_RestoreWindow(window);
    Place wanted{.width = width, .height = height};
    SDL_GetWindowPosition(window, &wanted.x, &wanted.y);
    put(wanted);
}

void Window::put(Place place) const {
    if (in_browser()) return; // the page decides
    SDL_PumpEvents();         // a new window learns the size of its frame only so
    const SDL_Point centre{place.x + place.width / 2, place.y + place.height / 2};
    SDL_Window* window = SDL_GetWindowFromID(id_);
    SDL_Rect room = room_on(SDL_GetWindowDisplayIndex(window));
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        if (const SDL_Rect other = room_on(display); SDL_PointInRect(&centre, &other) == SDL_TRUE)
            room = other;
    }
    const SDL_Point size = fitted(place.width, place.height, room);
    SDL_SetWindowSize(window, size.x, size.y);
    const SDL_Point to{std::clamp(place.x, room.x, room.x + room.w - size.x),
                       std::clamp(place.y, room.y, room.y + room.h - size.y)};
    SDL_Point from{};
    SDL_GetWindowPosition(window, &from.x, &from.y);
    if (to.x != from.x || to.y != from.y) SDL_SetWindowPosition(window, to.x, to.y);
}

std::optional<Window::Place> Window::place() const {
    SDL_Window* window = SDL_GetWindowFromID(id_);
    if (in_browser() ||
        (SDL_GetWindowFlags(window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0)
        return std::nullopt;
    Place now;
    SDL_GetWindowPosition(window, &now.x, &now.y);
    SDL_GetWindowSize(window, &now.width, &now.height);
    return now;
}

void Window::set_fullscreen(bool fullscreen) const {
    if (in_browser()) return; // it has its own F11
    SDL_SetWindowFullscreen(SDL_GetWindowFromID(id_),
                            fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
}

bool Window::has_focus() const {
    return SDL_GetKeyboardFocus() == SDL_GetWindowFromID(id_);
}

bool Window::is_minimised() const {
    const Uint32 flags = SDL_GetWindowFlags(SDL_GetWindowFromID(id_));
    return (flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::wait_for_next_frame() {
    if (in_browser()) return; // it paces the frames itself
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(SDL_GetWindowFromID(id_)), &mode);
    // Minimised, it wakes just often enough to keep up with the ticks.
    const int rate = is_minimised()          ? ticks_per_second / Timer::max_catch_up
                     : mode.refresh_rate > 0 ? mode.refresh_rate
                                             : ticks_per_second;
    SDL_Delay(static_cast<Uint32>(pacer_.rest(seconds_now(), rate) * 1000));
}

} // namespace platform
