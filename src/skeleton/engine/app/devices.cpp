#include "engine/app/devices.hpp"

#include "platform/page.hpp"
#include "platform/translation.hpp"

namespace engine {
namespace {

std::unique_ptr<platform::Window> open_window(const BasicSettings& settings,
                                              const std::filesystem::path& assets) {
    return std::make_unique<platform::Window>(
        settings.window_width(), settings.window_height,
        platform::Picture{assets / "art/ui/icon"}.render(128, 128));
}

} // namespace

Devices::Devices(bool headless, const std::filesystem::path& assets, const Look& look,
                 const BasicSettings& settings, Store& store)
    : window{headless ? nullptr : open_window(settings, assets)},
      canvas{window.get(), assets, look}, speaker{assets, !headless},
      window_height_{settings.window_height} {
    if (window) window->show();
    if (window) placement_.emplace(*window, store, window_height_);
    apply(settings);
}

void Devices::apply(const BasicSettings& settings) {
    speaker.set_volumes(static_cast<float>(settings.music_volume) / 100,
                        static_cast<float>(settings.effects_volume) / 100);
    platform::page::set_language(canvas.translation()->code);
    if (settings.fullscreen != fullscreen_) toggle_fullscreen();
    if (!window || fullscreen_ || settings.window_height == window_height_) return;
    window_height_ = settings.window_height;
    window->resize(settings.window_width(), settings.window_height);
}

void Devices::toggle_fullscreen() {
    fullscreen_ = !fullscreen_;
    if (!window) return;
    placement_->watch();
    window->set_fullscreen(fullscreen_);
}

void Devices::save_place() {
    if (placement_) placement_->save();
}

platform::Viewport Devices::viewport() const {
    platform::Viewport viewport{canvas.place_in_window()};
    if (!canvas.frame().view) viewport.area = canvas.window_size();
    return viewport;
}

// With no window, the player's wishes are left out, so that a script plays the same for everyone.
platform::Host Devices::host() const {
    if (!window) return {.is_browser = platform::in_browser()};
    return {platform::in_browser(), platform::tallest_window(), platform::prefers_reduced_motion(),
            platform::preferred_languages()};
}

} // namespace engine
