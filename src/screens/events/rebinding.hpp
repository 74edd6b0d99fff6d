// Asking the player for a new button, and the answer.
#pragma once

#include "engine/input/actions.hpp"

namespace screens {

struct Rebind {
    engine::ActionId action;
};

struct KeyChosen {
    engine::ActionId action;
    engine::Button button;
};

} // namespace screens
