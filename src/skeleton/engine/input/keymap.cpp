#include "engine/input/keymap.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {
namespace {

std::vector<ActionRow> command_rows() {
    namespace key = platform::key;
    namespace mouse = platform::mouse;
    namespace pad = platform::pad;
    return {
        {Command::up, "up", "Up", {key::up, key::w, pad::up, pad::stick_up}},
        {Command::down, "down", "Down", {key::down, key::s, pad::down, pad::stick_down}},
        {Command::left, "left", "Left", {key::left, key::a, pad::left, pad::stick_left}},
        {Command::right, "right", "Right", {key::right, key::d, pad::right, pad::stick_right}},
        {Command::confirm,
         "confirm",
         "Confirm",
         {key::enter, key::keypad_enter, key::space, pad::a, pad::start}},
        {Command::back, "back", "Back", {key::escape, mouse::right, mouse::middle, pad::b}},
        {Command::pause, "pause", "Pause", {key::escape, mouse::middle, pad::start}},
    };
}

bool has_button(const ActionRow& row, Button button) {
    return std::find(row.buttons.begin(), row.buttons.end(), button) != row.buttons.end();
}

bool steers_like(const ActionRow& row, const ActionRow& direction) {
    const auto is_shared = [&](Button button) {
        return button.device != Device::pad || has_button(direction, button);
    };
    return std::all_of(row.buttons.begin(), row.buttons.end(), is_shared) &&
           has_button(row, direction.buttons.back());
}

} // namespace

Keymap::Keymap() : rows_{command_rows()} {}

Keymap::Keymap(const std::vector<ActionRow>& rows) : Keymap{} {
    for (const ActionRow& added : rows) {
        if (added.action.is_command()) {
            rows_[index_of(added.action)].buttons = added.buttons;
            continue;
        }
        for (const ActionRow& other : rows_) {
            if (other.name == added.name) {
                throw std::logic_error{"the action '" + added.name + "' needs another name: " +
                                       (other.action.is_command() ? "a command" : "an action") +
                                       " has that one"};
            }
            if (other.action == added.action) {
                throw std::logic_error{"the rows '" + other.name + "' and '" + added.name +
                                       "' are for the same action"};
            }
        }
        rows_.push_back(added);
        for (std::size_t way = 0; way < arrows_.size(); ++way) {
            if (!arrows_[way] && steers_like(added, command_rows()[way]))
                arrows_[way] = added.action;
        }
        for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
            set(added.action, device, buttons(added.action, device)); // the order that a file gives
        }
    }
}

void Keymap::require_row(ActionId action, std::string_view enumerator) const {
    if (enumerator.empty() || index_of(action) < rows_.size()) return;
    throw std::logic_error{"the action '" + std::string{enumerator} +
                           "' has no row; give it a name, a label and buttons in Keymap::of"};
}

std::size_t Keymap::index_of(ActionId action) const {
    std::size_t index = 0;
    while (index < rows_.size() && rows_[index].action != action) ++index;
    return index;
}

std::span<const ActionRow> Keymap::actions() const {
    return rows().subspan(index_of(Command::pause) + 1);
}

const ActionRow& Keymap::row(ActionId action) const {
    require_row(action, "asked for");
    return rows_[index_of(action)];
}

std::vector<ActionId> Keymap::meanings(Button button) const {
    std::vector<ActionId> found;
    for (const ActionRow& each : rows_) {
        if (has_button(each, button) || button == touch_button(each.action))
            found.push_back(each.action);
    }
    return found;
}

std::vector<Button> Keymap::buttons(ActionId action, Device device) const {
    std::vector<Button> found = row(action).buttons;
    std::erase_if(found, [&](Button button) { return button.device != device; });
    return found;
}

Button Keymap::touch_button(ActionId action) const {
    return {Device::touch, platform::finger.code + 1 + static_cast<int>(index_of(action))};
}

std::optional<Command> Keymap::arrow_of(ActionId action) const {
    const auto found = std::find(arrows_.begin(), arrows_.end(), action);
    if (found == arrows_.end()) return std::nullopt;
    return static_cast<Command>(found - arrows_.begin());
}

bool Keymap::can_bind(Button button) const {
    return button.device != Device::touch && !platform::is_hotkey(button) &&
           !has_button(row(Command::pause), button);
}

Keymap Keymap::with_player(const std::vector<Keys>& part) const {
    if (players() == 4) throw std::logic_error{"a game can have four players at most"};
    Keymap added = *this;
    added.other_players_.clear();
    for (const ActionRow& each : actions()) {
        added.set(each.action, Device::keyboard, {});
        added.set(each.action, Device::mouse, {});
    }
    for (const Keys& each : part) {
        for (std::size_t player = 0; player < players(); ++player) {
            for (const Button key : each.keys) {
                if (of_player(player).has_action_on(key))
                    throw std::logic_error{"the key " + key.name() + " can't be two players'"};
            }
        }
        added.set(each.action, Device::keyboard, each.keys);
    }
    Keymap all = *this;
    all.other_players_.push_back(added);
    return all;
}

const Keymap& Keymap::of_player(std::size_t player) const {
    return player == 0 ? *this : other_players_.at(player - 1);
}

Keymap& Keymap::of_player(std::size_t player) {
    return player == 0 ? *this : other_players_.at(player - 1);
}

bool Keymap::has_action_on(Button button) const {
    return std::any_of(actions().begin(), actions().end(),
                       [&](const ActionRow& each) { return has_button(each, button); });
}

bool Keymap::operator==(const Keymap& other) const {
    return rows_ == other.rows_ && other_players_ == other.other_players_;
}

std::optional<ActionId> Keymap::rebind(ActionId action, Button button, std::size_t player) {
    return claim(button.device == Device::mouse ? 0 : player, action, button.device, {button});
}

std::optional<ActionId> Keymap::claim(std::size_t player, ActionId action, Device device,
                                      const std::vector<Button>& wanted) {
    const auto is_wanted = [&](Button button) {
        return std::find(wanted.begin(), wanted.end(), button) != wanted.end();
    };
    std::vector<Button> spare = of_player(player).buttons(action, device);
    std::erase_if(spare, is_wanted);
    std::optional<ActionId> loser;
    for (std::size_t owner = 0; owner < players(); ++owner) {
        if (owner != player && device == Device::pad) continue; // each has a pad of their own
        Keymap& theirs = of_player(owner);
        for (ActionRow& other : theirs.rows_) {
            if (other.action.is_command() || (owner == player && other.action == action)) continue;
            if (std::erase_if(other.buttons, is_wanted) == 0) continue;
            loser = other.action;
            if (theirs.buttons(*loser, device).empty())
                theirs.set(*loser, device, std::exchange(spare, {}));
        }
    }
    of_player(player).set(action, device, wanted);
    return loser;
}

void Keymap::redo(const Keymap& before, const Keymap& after) {
    for (std::size_t player = 0; player < players(); ++player) {
        for (const ActionRow& row : after.actions()) {
            for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
                const std::vector<Button> wanted =
                    after.of_player(player).buttons(row.action, device);
                if (wanted != before.of_player(player).buttons(row.action, device))
                    claim(player, row.action, device, wanted);
            }
        }
    }
}

void Keymap::set(ActionId action, Device device, const std::vector<Button>& chosen) {
    std::vector<Button>& bound = rows_.at(index_of(action)).buttons;
    std::erase_if(bound, [&](Button button) { return button.device == device; });
    const auto place = std::find_if(bound.begin(), bound.end(),
                                    [&](Button button) { return button.device > device; });
    bound.insert(place, chosen.begin(), chosen.end());
}

Text Keymap::label(ActionId action, Device device, int pad) const {
    if (device == Device::touch) {
        if (action == Command::confirm) return platform::finger.label();
        if (action == Command::back) return Text::verbatim("‹"); // as its button shows
        return row(action).caption.value_or(row(action).label);
    }
    const std::vector<Button> found = buttons(action, device);
    if (!found.empty()) return found.front().label(pad);
    if (device != Device::mouse) return "(none)";
    return action == Command::confirm ? platform::mouse::left.label()
                                      : label(action, Device::keyboard);
}

Text Keymap::fill_in(Text text, Device device, int pad) const {
    for (const ActionRow& each : rows_) {
        if (text.has_placeholder(each.name))
            text =
                text.with(each.name, Text{"[{key}]"}.with("key", label(each.action, device, pad)));
    }
    return text;
}

} // namespace engine
