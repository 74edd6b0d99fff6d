// What a button can mean: one of the commands that menus need, or an action of the game's own enum.
#pragma once

#include "platform/input.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

namespace engine {

using platform::Button;
using platform::Device;
using platform::Text;

// A player can't rebind these, so no binding can lock them out of the menus.
enum class Command : std::uint8_t { up, down, left, right, confirm, back, pause };

// Holds either kind, for code that doesn't know the game's enum. Both convert to it.
class ActionId {
public:
    constexpr ActionId(Command command) : number_{static_cast<int>(command)} {}
    template <class Action, class = std::enable_if_t<std::is_enum_v<Action>>>
    constexpr ActionId(Action action) : number_{commands + static_cast<int>(action)} {}

    [[nodiscard]] bool is_command() const { return number_ < commands; }
    [[nodiscard]] bool is_direction() const { return number_ <= static_cast<int>(Command::right); }

    // Gives back the Command or the game's action.
    template <class Enum>
    [[nodiscard]] Enum as() const {
        return static_cast<Enum>(is_command() ? number_ : number_ - commands);
    }

    bool operator==(const ActionId&) const = default;

private:
    static constexpr int commands = static_cast<int>(Command::pause) + 1;

    int number_;
};

struct ActionRow {
    ActionId action;
    std::string name;  // in the settings file and in prompts
    std::string label; // in Options
    std::vector<Button> buttons;
    std::optional<std::string> caption; // on its touch button, in place of the label; "" for none

    bool operator==(const ActionRow&) const = default;
};

// One tick's worth of a player's input. A tap between two ticks is pressed, but not held.
template <class Action>
struct ControlsOf {
    std::set<Action> held, pressed;
    std::optional<platform::Point> pointer; // once the mouse has moved, whatever else is down
    bool mouse_leads = false;               // it is the device that plays, and has a pointer
    std::map<Action, float> strengths;      // those above 0
    // The one that last did an action. Before any has, a long move of the mouse counts too.
    Device device = Device::keyboard;

    // From 0 to 1: how far a stick or trigger is pushed past its dead zone. A held key gives 1.
    [[nodiscard]] float strength(Action action) const {
        const auto found = strengths.find(action);
        return found == strengths.end() ? 0 : found->second;
    }

    // From -1 to 1.
    [[nodiscard]] float axis(Action negative, Action positive) const {
        return strength(positive) - strength(negative);
    }

    // Two axes as one, no longer than 1, so that two keys are no faster than one.
    [[nodiscard]] platform::Point direction(Action left, Action right, Action up,
                                            Action down) const {
        const platform::Point both{axis(left, right), axis(up, down)};
        return both * (1 / std::max(1.0F, both.length()));
    }
};

} // namespace engine
