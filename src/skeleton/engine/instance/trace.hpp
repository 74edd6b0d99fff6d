// The manager's decisions in words, for --trace and for messages.
#pragma once

#include "engine/data/input.hpp"
#include "engine/screen/screen_base.hpp"

namespace engine {

// The stack operation that was done, or "ignore" or "drop".
[[nodiscard]] std::string verdict_of(const fsm::Decision& decision);

[[nodiscard]] std::string trace_line(const Screens& screens, Step step,
                                     const fsm::Decision& decision);
[[nodiscard]] std::string last_trace_line(const Screens& screens, Step step);

// Why a decision failed, at its row of the flow.
[[nodiscard]] fsm::Finding refusal_of(const Screens& screens, const fsm::Decision& decision);

} // namespace engine
