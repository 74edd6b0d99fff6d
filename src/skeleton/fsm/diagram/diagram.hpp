// Writes a flow or a chart as a diagram or a spreadsheet. The spec must be one that compiles.
#pragma once

#include "fsm/findings.hpp"
#include "fsm/spec.hpp"

#include <string>

namespace fsm {

[[nodiscard]] std::string to_dot(const Spec& spec);
[[nodiscard]] std::string to_mermaid(const Spec& spec);

struct NoScxml {
    Finding finding;
};
// For a chart only, since SCXML has no stack. Throws NoScxml for the one kind that it can't
// express.
[[nodiscard]] std::string to_scxml(const Spec& chart, int ticks_per_second = 60);

// One line for each innermost state, event and target, inherited rows included.
[[nodiscard]] std::string to_csv(const Spec& spec);

// A row's event, with its wait if it is a timeout, as in "after 30".
[[nodiscard]] std::string event_of(const RowSpec& row);

// A row's text on an arrow, as in "Pause (push)" or "after 30 [is_near] / fire 75%".
[[nodiscard]] std::string label_of(const RowSpec& row, const TargetSpec& target);

} // namespace fsm
