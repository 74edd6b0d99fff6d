// The settings that any game has, and the rows with which a game adds its own. A row is all that a
// setting needs to be read, checked, saved and shown in Options.
#pragma once

#include "engine/input/keymap.hpp"
#include "engine/save/form.hpp"
#include "platform/host.hpp"

namespace engine {

// It refers to the variable that it was made from.
struct Setting {
    std::string key, label; // one with no label is saved, but not shown
    std::function<void(Form&)> serialise;
    std::function<Text()> shown;
    std::function<void(int)> turn; // takes -1 or 1
    std::string note;              // told to a player who changes it

    [[nodiscard]] Setting noting(const std::string& text) const {
        return {key, label, serialise, shown, turn, text};
    }
};

struct Range {
    int low = 0, high = 100, step = 10;
    std::string unit = "%";
};

Setting toggle(const std::string& key, const std::string& label, bool& value);
Setting slider(const std::string& key, const std::string& label, int& value,
               const Range& range = {});

// The next of an enum's values, or the one before, going round at the ends.
template <class Enum>
Enum turned(Enum value, int by, const Choices& choices) {
    const int count = static_cast<int>(choices.size());
    return static_cast<Enum>((static_cast<int>(value) + by + count) % count);
}

template <class Enum>
Setting choice(const std::string& key, const std::string& label, Enum& value,
               const Choices& choices) {
    return {key, label, [=, &value](Form& form) { form.field(key, value, choices); },
            [=, &value] { return choices.at(static_cast<std::size_t>(value)).label; },
            [=, &value](int by) { value = turned(value, by, choices); }};
}

// A game's own settings derive from this, and have a `rows` that lists theirs among these.
struct BasicSettings {
    explicit BasicSettings(Keymap defaults = {}) : keymap{std::move(defaults)} {}

    int music_volume = 60, effects_volume = 80; // percent
    bool fullscreen = false;
    int window_height = platform::usual_window_height();
    Keymap keymap;
    int game_speed = 100; // percent
    bool large_menus = false;
    // These two follow the system until the player chooses.
    std::string language;
    std::optional<bool> reduce_motion;

    platform::Host host; // for the rows to look at; it isn't saved

    [[nodiscard]] int window_width() const;

    Setting music_row();
    Setting effects_row();
    Setting fullscreen_row(); // these two aren't shown in a browser, whose page owns the window
    Setting window_row();
    // Options shows these after the game's own rows, unless those have them.
    Setting speed_row();
    Setting large_menus_row();

    // Reads or writes the rows, the settings above that aren't among them, and the keymap.
    void serialise(Form& form, const std::vector<Setting>& rows);
};

} // namespace engine
