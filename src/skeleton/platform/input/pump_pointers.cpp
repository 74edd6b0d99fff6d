// The part of the pump for the mouse and the fingers.
#include "platform/page.hpp"
#include "platform/pump.hpp"
#include "platform/system.hpp"

#include <SDL.h>

#include <cmath>

namespace platform {
namespace {

int whole(float value) {
    return static_cast<int>(std::floor(std::clamp(value, -9999.0F, 9999.0F)));
}

} // namespace

void Pump::on_motion(const SDL_Event& event) {
    constexpr int opening_frames = 20; // a window that opens under the pointer reports a move
    if (frame_ > opening_frames) add(in_game(point_at(event.motion.x, event.motion.y)));
}

void Pump::on_click(const SDL_Event& event) {
    const SDL_MouseButtonEvent& click = event.button;
    if (click.button < SDL_BUTTON_LEFT || click.button > SDL_BUTTON_RIGHT) return;
    const Button button{Device::mouse, click.button};
    if (click.state != SDL_PRESSED) return add(ButtonChange{button, Phase::release});

    const Click& last = last_click_;
    const bool is_echo = clicks_echo_ && frame_ <= last.frame + 1 && click.button == last.button &&
                         click.x == last.x && click.y == last.y;
    if (is_echo) return;
    last_click_ = {click.button, click.x, click.y, frame_};
    add(in_game(point_at(click.x, click.y))); // the window may have moved under the pointer
    add(ButtonChange{button, Phase::press});
}

void Pump::on_finger(const SDL_Event& event, Phase phase) {
    const SDL_TouchFingerEvent& touch = event.tfinger;
    if (SDL_GetTouchDeviceType(touch.touchId) > SDL_TOUCH_DEVICE_DIRECT) return; // a trackpad
    SDL_Point size{static_cast<int>(screen_rect().w), static_cast<int>(screen_rect().h)};
    if (SDL_Window* window = SDL_GetWindowFromID(touch.windowID))
        SDL_GetWindowSize(window, &size.x, &size.y);
    const PointerMove at =
        in_game({touch.x * static_cast<float>(size.x), touch.y * static_cast<float>(size.y)});

    int unused = 1;
    for (const auto& each : finger_numbers_) unused = std::max(unused, each.second % 99 + 1);
    const int number = finger_numbers_.try_emplace(touch.fingerId, unused).first->second;
    if (phase == Phase::release) finger_numbers_.erase(touch.fingerId);
    if (!area_) area_.emplace();
    report_touch_area();
    add(TouchChange{static_cast<std::int16_t>(number), phase, at.x, at.y});
}

void Pump::report_touch_area() {
    // On a phone, even the first prompt should be for touch. A made-up release selects that.
    if (frame_ == 1 && !area_ && page::is_for_fingers()) {
        add(TouchChange{.phase = Phase::release});
        area_.emplace();
    }
    const TouchArea area{whole(std::max(viewport_.area.x + 0.5F, screen_rect().w)),
                         whole(std::max(viewport_.area.y + 0.5F, screen_rect().h))};
    if (area_ && area != std::exchange(*area_, area)) add(area);
}

PointerMove Pump::in_game(Point in_window) const {
    const Rect& picture = viewport_.picture;
    const Point at = (in_window - Point{picture.x, picture.y}) * (screen_rect().w / picture.w);
    return {whole(at.x), whole(at.y)};
}

bool clicks_may_echo() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return runs_on_sdl3() && driver != nullptr && std::string_view{driver} == "x11";
}

} // namespace platform
