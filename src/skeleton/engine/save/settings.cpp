#include "engine/save/settings.hpp"

#include "platform/identity.hpp"
#include "platform/window.hpp"

#include <algorithm>
#include <set>

namespace engine {
namespace {

void write_buttons(Form& form, Device device, const Keymap& keymap) {
    for (const ActionRow& row : keymap.actions()) {
        std::vector<std::string> names;
        for (const Button button : keymap.buttons(row.action, device))
            names.push_back(button.name());
        form.field(row.name, names);
    }
}

// An empty list is how a file says that another action has taken this one's buttons. Otherwise it
// would leave the player unable to act.
bool may_go_without(const ActionRow& row, Device device, const Keymap& keymap) {
    const std::vector<Button> usual = keymap.buttons(row.action, device);
    return std::all_of(usual.begin(), usual.end(), [&](Button button) {
        const std::vector<ActionId> meanings = keymap.meanings(button);
        return std::any_of(meanings.begin(), meanings.end(), [&](ActionId other) {
            return !other.is_command() && other != row.action;
        });
    });
}

void read_buttons(Form& form, Device device, Keymap& all, std::size_t player) {
    Keymap& keymap = all.of_player(player);
    const bool may_be_empty =
        device == Device::mouse || (device == Device::keyboard && all.players() > 1);
    std::vector<const ActionRow*> emptied;
    for (const ActionRow& row : keymap.actions()) {
        std::vector<std::string> names;
        if (!form.field(row.name, names)) continue;
        std::vector<Button> buttons;
        for (const std::string& name : names) {
            const auto button = Button::named(device, name);
            if (button && keymap.can_bind(*button)) {
                buttons.push_back(*button);
            } else {
                form.fail(row.name, "can't be bound to '" + name + "'; use one of SDL's names");
            }
        }
        if (names.empty()) emptied.push_back(&row);
        if (!buttons.empty()) keymap.set(row.action, device, buttons);
    }
    for (const ActionRow* row : emptied) {
        if (may_be_empty || may_go_without(*row, device, keymap)) {
            keymap.set(row->action, device, {});
        } else {
            form.fail(row->name, "needs at least one button");
        }
    }
}

} // namespace

Setting toggle(const std::string& key, const std::string& label, bool& value) {
    return {key, label, [key, &value](Form& form) { form.field(key, value); },
            [&value] { return value ? "On" : "Off"; }, [&value](int /*by*/) { value = !value; }};
}

Setting slider(const std::string& key, const std::string& label, int& value, const Range& range) {
    return {key, label, [=, &value](Form& form) { form.field(key, value, range.low, range.high); },
            [=, &value] { return std::to_string(value) + range.unit; },
            [=, &value](int by) {
                value = std::clamp(value + by * range.step, range.low, range.high);
            }};
}

Setting BasicSettings::music_row() {
    return slider("music_volume", "Music", music_volume);
}

Setting BasicSettings::effects_row() {
    return slider("effects_volume", "Effects", effects_volume);
}

Setting BasicSettings::fullscreen_row() {
    return toggle("fullscreen", host.is_browser ? "" : "Fullscreen", fullscreen);
}

Setting BasicSettings::speed_row() {
    return slider("game_speed", "Game speed", game_speed, {.low = 50});
}

Setting BasicSettings::large_menus_row() {
    return toggle("large_menus", "Large menus", large_menus);
}

int BasicSettings::window_width() const {
    return platform::window_width_for(window_height);
}

// From two thirds of the usual size to eight thirds. Pixel art goes by whole multiples.
Setting BasicSettings::window_row() {
    const int usual = platform::usual_window_height();
    const int step =
        platform::identity().is_pixel_art ? platform::identity().screen_height : usual / 3;
    Setting row = slider("window_height", host.is_browser ? "" : "Window size", window_height,
                         {std::min(step, 180), std::max(4 * usual, 2160)});
    row.shown = [this, tallest = host.tallest_window] {
        const int height = std::min(window_height, tallest);
        return std::to_string(platform::window_width_for(height)) + " × " + std::to_string(height);
    };
    row.turn = [this, usual, step, tallest = host.tallest_window](int by) {
        const int least = std::max(1, usual / step * 2 / 3);
        const int most = std::clamp(tallest / step, least, usual / step * 8 / 3);
        window_height = std::clamp(std::min(window_height / step, most) + by, least, most) * step;
    };
    return row;
}

void BasicSettings::serialise(Form& form, const std::vector<Setting>& rows) {
    std::set<std::string> keys{"format", "keys", "mouse_buttons", "pad"};
    for (const Setting& row : rows) {
        if (!keys.insert(row.key).second)
            throw std::logic_error{"the setting '" + row.key +
                                   "' needs another key: that is taken"};
        row.serialise(form);
    }
    for (const Setting& row : {music_row(), effects_row(), fullscreen_row(), window_row(),
                               speed_row(), large_menus_row()}) {
        if (!keys.contains(row.key)) row.serialise(form);
    }
    if (!keys.contains("language") && (form.is_reading() || !language.empty()))
        form.field("language", language);
    if (!keys.contains("reduce_motion") && (form.is_reading() || reduce_motion)) {
        if (bool reduces = reduce_motion.value_or(false); form.field("reduce_motion", reduces))
            reduce_motion = reduces;
    }
    const auto buttons = [&](const std::string& name, Device device, std::size_t player) {
        form.table(player == 0 ? name : name + "_" + std::to_string(player + 1), [&](Form& table) {
            table.is_reading() ? read_buttons(table, device, keymap, player)
                               : write_buttons(table, device, keymap.of_player(player));
        });
    };
    for (std::size_t player = 0; player < keymap.players(); ++player)
        buttons("keys", Device::keyboard, player);
    buttons("mouse_buttons", Device::mouse, 0);
    for (std::size_t player = 0; player < keymap.players(); ++player)
        buttons("pad", Device::pad, player);
}

} // namespace engine
