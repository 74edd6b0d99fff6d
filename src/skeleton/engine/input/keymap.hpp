// Which buttons mean what. A game makes one from a row for each of its actions.
#pragma once

#include "engine/input/actions.hpp"
#include "fsm/types.hpp"

#include <span>
#include <utility>

namespace engine {

class Keymap {
public:
    Keymap(); // the commands alone

    // A row for a Command replaces its usual buttons. Throws if a value of the enum has no row.
    template <class Action>
    static Keymap of(const std::vector<ActionRow>& rows) {
        Keymap keymap{rows};
        [&]<int... Numbers>(std::integer_sequence<int, Numbers...>) {
            (keymap.require_row(static_cast<Action>(Numbers),
                                fsm::name_of_value<static_cast<Action>(Numbers)>()),
             ...);
        }(std::make_integer_sequence<int, 64>{});
        return keymap;
    }

    struct Keys {
        ActionId action;
        std::vector<Button> keys;
    };

    // The same with one more player, up to four. That player's pad is bound like the first
    // player's, and these are their part of the keyboard. It may have no keys.
    [[nodiscard]] Keymap with_player(const std::vector<Keys>& part) const;
    [[nodiscard]] std::size_t players() const { return 1 + other_players_.size(); }
    // The first player's is this one.
    [[nodiscard]] const Keymap& of_player(std::size_t player) const;
    [[nodiscard]] Keymap& of_player(std::size_t player);
    [[nodiscard]] bool has_action_on(Button button) const;

    [[nodiscard]] std::span<const ActionRow> rows() const { return rows_; } // the commands first
    [[nodiscard]] std::span<const ActionRow> actions() const;               // the game's own
    [[nodiscard]] const ActionRow& row(ActionId action) const;
    [[nodiscard]] std::vector<ActionId> meanings(Button button) const;
    [[nodiscard]] std::vector<Button> buttons(ActionId action, Device device) const;
    [[nodiscard]] bool can_bind(Button button) const; // not a finger, nor a way to pause

    // Each row has one on a touch screen. It is an arrow if the game gave the action one direction
    // of the left stick, and no pad button but the d-pad's.
    [[nodiscard]] Button touch_button(ActionId action) const;
    [[nodiscard]] std::optional<Command> arrow_of(ActionId action) const;

    // Makes the button the action's only one on its device. An action that had it is returned; if
    // that leaves it with none, it gets the ones that were replaced. A key is taken from any
    // player. The mouse is always the first player's.
    std::optional<ActionId> rebind(ActionId action, Button button, std::size_t player = 0);
    void set(ActionId action, Device device, const std::vector<Button>& chosen);
    // Makes on this keymap the changes that turned `before` into `after`, as `rebind` would.
    void redo(const Keymap& before, const Keymap& after);

    // The action's first button on a device, as the player knows it. If the mouse has none, it is
    // the key.
    [[nodiscard]] Text label(ActionId action, Device device, int pad = 0) const;
    // Puts those labels into text such as "Press {jump}".
    [[nodiscard]] Text fill_in(Text text, Device device, int pad = 0) const;

    bool operator==(const Keymap& other) const;

private:
    explicit Keymap(const std::vector<ActionRow>& rows);
    std::optional<ActionId> claim(std::size_t player, ActionId action, Device device,
                                  const std::vector<Button>& wanted);
    void require_row(ActionId action, std::string_view enumerator) const;
    [[nodiscard]] std::size_t index_of(ActionId action) const; // past the end if it has no row

    std::vector<ActionRow> rows_;
    std::array<std::optional<ActionId>, 4> arrows_; // by Command
    std::vector<Keymap> other_players_;
};

} // namespace engine
