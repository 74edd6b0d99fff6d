// A question, and its answer.
#pragma once

#include "platform/text.hpp"

namespace screens {

struct Ask {
    platform::Text question, warning;
};

struct Answer {
    bool yes;
};

} // namespace screens
