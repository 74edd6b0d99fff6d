// What the program passes to each screen. A game derives its own context from ContextOf, and adds
// its records and whatever live data its screens share. It outlives every screen.
#pragma once

#include "engine/data/date.hpp"
#include "engine/input/player_seats.hpp"
#include "engine/save/record.hpp"
#include "engine/save/settings_file.hpp"
#include "engine/ui/drawing.hpp"
#include "platform/audio.hpp"

namespace engine {

class InputState;

struct BasicContext {
    Canvas& canvas; // to load pictures and choose a palette; drawing is done in `draw`
    platform::Audio& audio;
    Saves& saves; // for the records that a game declares
    const Keymap& keymap;
    PlayerSeats& players;
    const InputState& input;
    const Device& device; // the one last used, for prompts
    std::uint64_t seed;   // of the next run
    bool autopilot;
    const Date& today;
    const std::map<std::string, std::string>& flags; // the game's own that were given, by name
    const platform::Host& host;
    // A replay does none of these three.
    std::function<void(const Text&)> copy; // to the clipboard
    // By a phone's share sheet, or else the clipboard. The second text is shown if it was copied.
    std::function<void(const Text&, const Text&)> share;
    std::function<void()> paste; // the clipboard's text then comes to `on_text`

    // Fills the player's own buttons into text such as "Press {confirm}".
    [[nodiscard]] Text prompt(const Text& text) const { return keymap.fill_in(text, device); }
};

// Live data that screens share. It is made at its first use, so the context needs only a forward
// declaration of its type, and an edit to that rebuilds only the screens that use it.
template <class T>
class SharedData {
public:
    T& operator*() const {
        if (!value_) value_ = std::make_shared<T>();
        return *value_;
    }
    T* operator->() const { return &**this; }

private:
    mutable std::shared_ptr<T> value_;
};

// `GameContent` is what the game reads from its assets before it starts: see save/declared.hpp.
template <class GameAction, class GameSettings, class GameContent>
struct ContextOf : BasicContext {
    using Action = GameAction;
    using Settings = GameSettings;
    using Content = GameContent;

    SettingsOf<Settings>& settings;
    const Content& content;
};

} // namespace engine
