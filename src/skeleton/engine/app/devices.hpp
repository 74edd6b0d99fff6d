// The window, what draws in it, and the sound.
#pragma once

#include "engine/app/placement.hpp"
#include "engine/save/settings.hpp"
#include "platform/pump.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"

namespace engine {

class Devices {
public:
    // With `headless` there is no window and no sound, and the canvas draws into memory.
    Devices(bool headless, const std::filesystem::path& assets, const Look& look,
            const BasicSettings& settings, Store& store);

    void apply(const BasicSettings& settings); // the volumes and the window
    void toggle_fullscreen();
    void save_place(); // of the window, if it has moved

    [[nodiscard]] platform::Viewport viewport() const;
    [[nodiscard]] platform::Host host() const;

    platform::System system;
    std::unique_ptr<platform::Window> window; // none when headless
    Canvas canvas;
    platform::Speaker speaker;

private:
    bool fullscreen_ = false;
    int window_height_;
    std::optional<Placement> placement_;
};

} // namespace engine
