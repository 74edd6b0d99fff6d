// What the pads that are plugged in count as: one pad in a game for one player, or each its own.
#pragma once

#include "platform/raw_input.hpp"

#include <bitset>
#include <map>

namespace platform {

// Makes one pad of them all, so that an idle one can't disturb the one in use.
class JoinedPads {
public:
    // Each takes what one pad has done, and gives what the joined pad does.
    [[nodiscard]] std::vector<RawInput> press(int id, int button, bool down);
    [[nodiscard]] std::vector<RawInput> tilt(int id, int axis, int value);
    [[nodiscard]] std::vector<RawInput> unplug(int id);

    [[nodiscard]] std::optional<int> in_use() const { return in_use_; }

private:
    struct State {
        std::bitset<pad::first_axis_code> buttons;
        std::array<int, pad::axes> axes{};
    };

    [[nodiscard]] std::vector<RawInput> changes();

    std::map<int, State> each_;
    State joined_;
    std::optional<int> in_use_;
};

// Numbers each pad as it is first used. A pad that is plugged in again gets its old number, and so
// returns to its player. Another pad gets that of one which has gone.
class NumberedPads {
public:
    // `model` is the same each time that a pad is plugged in, though its id is not.
    [[nodiscard]] std::vector<RawInput> press(int id, const std::string& model, int button,
                                              bool down);
    [[nodiscard]] std::vector<RawInput> tilt(int id, const std::string& model, int axis, int value);
    [[nodiscard]] std::vector<RawInput> unplug(int id);

    [[nodiscard]] std::optional<PadNumber> find(int id) const;

private:
    struct Known {
        std::optional<int> id; // none while it is unplugged
        std::string model;
    };

    [[nodiscard]] std::optional<PadNumber> number(int id, const std::string& model);

    std::vector<Known> known_; // by number
};

} // namespace platform
