// The inputs that make up a move.
#pragma once

#include "engine/input/keymap.hpp"
#include "engine/ui/screen_areas.hpp"
#include "explorer/run.hpp"

namespace explorer {

using Inputs = std::vector<Script::Action>;

[[nodiscard]] Inputs operator+(Inputs first, const Inputs& second);

[[nodiscard]] Inputs tap_of(engine::Button button);
[[nodiscard]] Inputs taps_of(const std::vector<engine::Command>& commands,
                             const engine::Keymap& keymap);
[[nodiscard]] Inputs typing_of(std::u32string_view text);

[[nodiscard]] Inputs hover_at(engine::Point at);
[[nodiscard]] Inputs click_at(engine::Point at, bool by_finger);
[[nodiscard]] Inputs drag_of(engine::Point from, engine::Point to, bool by_finger);

// Takes the focus to an area, if the keys can.
[[nodiscard]] std::optional<Inputs> selection_of(const engine::ScreenAreas& areas,
                                                 std::size_t index, const engine::Keymap& keymap);

} // namespace explorer
