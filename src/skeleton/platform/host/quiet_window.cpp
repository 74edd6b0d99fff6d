// Showing a window without taking the keyboard. It is apart, as X11's headers define many macros.
#include "platform/window.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

namespace platform {
namespace {

// SDL2 keeps to its hint only on Windows. On X11, a "user time" of zero asks for the same.
void ask_for_no_focus([[maybe_unused]] SDL_Window* window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) != SDL_TRUE || system.subsystem != SDL_SYSWM_X11)
        return;
    auto* xlib = SDL_LoadObject("libX11.so.6"); // which SDL is using, so it isn't linked here
    const auto atom =
        reinterpret_cast<decltype(&XInternAtom)>(SDL_LoadFunction(xlib, "XInternAtom"));
    const auto set =
        reinterpret_cast<decltype(&XChangeProperty)>(SDL_LoadFunction(xlib, "XChangeProperty"));
    const long zero = 0;
    Display* display = system.info.x11.display;
    if (atom != nullptr && set != nullptr) {
        set(display, system.info.x11.window, atom(display, "_NET_WM_USER_TIME", 0), XA_CARDINAL, 32,
            PropModeReplace, reinterpret_cast<const unsigned char*>(&zero), 1);
    }
    SDL_UnloadObject(xlib);
#endif
}

} // namespace

void Window::show() const {
    SDL_Window* window = SDL_GetWindowFromID(id_);
    if ((SDL_GetWindowFlags(window) & SDL_WINDOW_HIDDEN) == 0) return;
    ask_for_no_focus(window);
    SDL_ShowWindow(window);
}

} // namespace platform
