// Where the inspector's parts are. The game shrinks and they go beside it, so none of it is hidden.
#pragma once

#include "engine/ui/drawing.hpp"

#include <array>

namespace inspector::place {

using engine::Rect;

// While it is open, the inspector has a space of its own, whatever the size of the game.
inline constexpr Rect whole{0, 0, 960, 540};
inline constexpr Rect game{0, 0, 576, 324};
inline constexpr Rect signals{584, 72, 372, 26}, stack{584, 98, 372, 130}, log{584, 244, 372, 80};
inline constexpr Rect graph{4, 384, 730, 152}, rows{746, 384, 212, 156};
inline constexpr Rect large_graph{4, 60, 950, 476};

// The game's picture, as large as fits in its area.
inline float zoom() {
    return std::min(game.w / engine::screen_rect().w, game.h / engine::screen_rect().h);
}
inline Rect view() {
    return Rect::around(game.centre(), engine::screen_rect().w * zoom(),
                        engine::screen_rect().h * zoom());
}
inline engine::Point from_game(engine::Point at) {
    return engine::Point{view().x, view().y} + at * zoom();
}
inline engine::Point to_game(engine::Point at) {
    return (at - from_game({})) * (1 / zoom());
}

// Shown in menus while the inspector is closed. It is in the units of `ui_size`.
inline Rect opener() {
    return {6, engine::screen_rect().h / engine::ui_size(1) - 34, 96, 26};
}

// The numbers of the function keys, in the order of their buttons.
inline constexpr std::array keys{6, 2, 3, 4, 5, 7, 8, 1};

constexpr Rect button(std::size_t index) {
    const std::size_t row = index / 4;
    return {584 + 93 * static_cast<float>(index % 4), 3 + 26 * static_cast<float>(row), 91, 24};
}

} // namespace inspector::place
