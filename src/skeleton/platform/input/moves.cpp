#include "platform/moves.hpp"

namespace platform {

std::vector<RawInput> Moves::pass(const RawInput& input) {
    const auto* touch = std::get_if<TouchChange>(&input);
    const auto* button = std::get_if<ButtonChange>(&input);
    if (std::holds_alternative<PointerMove>(input) ||
        (touch != nullptr && touch->phase == Phase::repeat)) {
        waiting_[touch != nullptr ? touch->finger : the_mouse] = input;
        return {};
    }
    std::vector<RawInput> inputs;
    if (touch != nullptr) flush(touch->finger, inputs);
    if (button != nullptr && (button->phase == Phase::press || button->button == mouse::left))
        flush(the_mouse, inputs);
    inputs.push_back(input);
    return inputs;
}

std::vector<RawInput> Moves::flush() {
    std::vector<RawInput> inputs;
    while (!waiting_.empty()) flush(waiting_.begin()->first, inputs);
    return inputs;
}

void Moves::flush(int source, std::vector<RawInput>& inputs) {
    if (const auto move = waiting_.extract(source)) inputs.push_back(move.mapped());
}

} // namespace platform
