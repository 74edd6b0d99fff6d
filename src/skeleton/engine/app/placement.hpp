// Puts the window where its player last had it. That belongs to one desktop, so it has a file of
// its own, which no recording embeds.
#pragma once

#include "engine/save/store.hpp"
#include "platform/window.hpp"

namespace engine {

class Placement {
public:
    // `chosen_height` is the setting. A size that was saved under another one isn't used.
    Placement(const platform::Window& window, Store& store, const int& chosen_height);
    Placement(const Placement&) = delete;
    Placement& operator=(const Placement&) = delete;
    ~Placement() { save(); }

    void watch(); // call it before the window fills the display
    void save();  // if it has moved

private:
    const platform::Window& window_;
    Store& store_;
    const int& chosen_height_;
    std::optional<platform::Window::Place> saved_, last_;
};

} // namespace engine
