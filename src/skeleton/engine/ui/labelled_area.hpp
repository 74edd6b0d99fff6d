// A part of a screen that a player can choose, such as a button, a card or a list's item.
//
// Where areas overlap, the later one is on top. Labels may repeat, and then a script gets the
// first. One with no `choose` or `drop` takes no press, so leave those out to disable it. For a
// finger, and with Large menus, a small area also takes the presses around it. The first arrow
// key focuses an area.
#pragma once

#include "engine/ui/drawing.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace engine {

struct LabelledArea {
    Text label;                   // for scripts and the screen reader
    std::function<void()> choose; // at Confirm, as the mouse's button goes down or a finger lifts
    std::function<Text()> value;  // which a list shows at the right
    std::function<void(int)> adjust; // takes -1 or 1, from left and right

    // A list places its own items, and has no use for the rest.
    Rect rect;
    // With this it can be dragged. It is called with the place where the pointer lets go. Give it
    // a `choose` too, so that the keys can play it.
    std::function<void(Point)> drop;
    bool takes_focus = true; // false leaves it to the pointer, where the keys have other work

    // The engine sets these two, for `draw`. A dragged area's `rect` follows the pointer.
    bool is_focused = false; // by the keys, or by the pointer being on it
    bool is_dragged = false;
};

// Where the area at `index` of `before` now is, going by its label.
[[nodiscard]] inline std::optional<std::size_t> same_area(const std::vector<LabelledArea>& before,
                                                          std::size_t index,
                                                          const std::vector<LabelledArea>& now) {
    if (index >= before.size()) return std::nullopt;
    if (index < now.size() && now[index].label == before[index].label) return index;
    for (std::size_t at = 0; at < now.size(); ++at) {
        if (now[at].label == before[index].label) return at;
    }
    return std::nullopt;
}

} // namespace engine
