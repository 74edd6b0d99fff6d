// All that a run can do to the world outside it. Whatever is left empty isn't done, so `Outputs{}`
// is silent. A run comes out the same either way.
#pragma once

#include "engine/save/settings.hpp"
#include "engine/save/store.hpp"
#include "platform/speaker.hpp"

#include <iosfwd>

namespace engine {

struct Clipboard {
    std::function<void(const std::string&)> copy;
    std::function<void(const std::string& text, const std::string& if_copied)> share;
    std::function<void()> paste;
};

struct Outputs {
    bool is_watched = false; // its picture is shown, or will be saved
    platform::Speaker* speaker = nullptr;
    Store* store = nullptr; // where it saves
    Notices* notices = nullptr;
    std::ostream* trace = nullptr;
    std::function<void(const BasicSettings&)> apply; // to the window, the volumes and the clock
    std::optional<Clipboard> clipboard;
};

} // namespace engine
