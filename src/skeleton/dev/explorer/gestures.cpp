#include "explorer/gestures.hpp"

namespace explorer {
namespace {

using fsm::Phase;
using platform::ButtonChange;

Inputs finger_at(Phase phase, engine::Point at = {}) {
    return {platform::TouchChange{1, phase, static_cast<int>(at.x), static_cast<int>(at.y)}};
}

} // namespace

Inputs operator+(Inputs first, const Inputs& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Inputs tap_of(engine::Button button) {
    return {ButtonChange{button, Phase::press}, ButtonChange{button, Phase::release}};
}

Inputs taps_of(const std::vector<engine::Command>& commands, const engine::Keymap& keymap) {
    Inputs inputs;
    for (const engine::Command command : commands) {
        const std::vector<engine::Button>& buttons = keymap.row(command).buttons;
        if (!buttons.empty()) inputs = std::move(inputs) + tap_of(buttons.front());
    }
    return inputs;
}

Inputs typing_of(std::u32string_view text) {
    Inputs inputs;
    for (const char32_t character : text) inputs.emplace_back(platform::Typed{character});
    return inputs;
}

Inputs hover_at(engine::Point at) {
    return {platform::PointerMove{static_cast<int>(at.x), static_cast<int>(at.y)}};
}

Inputs click_at(engine::Point at, bool by_finger) {
    if (by_finger) return finger_at(Phase::press, at) + finger_at(Phase::release);
    return hover_at(at) + tap_of(platform::mouse::left);
}

Inputs drag_of(engine::Point from, engine::Point to, bool by_finger) {
    const engine::Point halfway = (from + to) * 0.5F;
    if (by_finger) {
        return finger_at(Phase::press, from) + finger_at(Phase::repeat, halfway) +
               finger_at(Phase::repeat, to) + finger_at(Phase::release);
    }
    const Inputs click = tap_of(platform::mouse::left);
    return hover_at(from) + Inputs{click.front()} + hover_at(halfway) + hover_at(to) +
           Inputs{click.back()};
}

// By its label where a script can say that, since then the move survives a change to those before
// it.
std::optional<Inputs> selection_of(const engine::ScreenAreas& areas, std::size_t index,
                                   const engine::Keymap& keymap) {
    const std::optional<std::vector<engine::Command>> way = areas.way_to(index);
    if (!way) return std::nullopt;
    const std::vector<std::string> labels = areas.labels();
    const std::string& label = labels[index];
    const bool is_plain = !label.empty() && label.size() < 999 && engine::trimmed(label) == label &&
                          engine::text_of(engine::letters_of(label).value_or(U"")) == label;
    if (way->empty() || !is_plain || std::count(labels.begin(), labels.end(), label) > 1)
        return taps_of(*way, keymap);
    return Inputs{engine::SelectItem{label}};
}

} // namespace explorer
