// Reads a flow or a chart from TOML into a spec, which `fsm` then checks and compiles.
#pragma once

#include "engine/data/toml.hpp"
#include "fsm/flow/flow.hpp"

#include <optional>

namespace engine {

enum class MachineKind : std::uint8_t { flow, chart };

// Each gives nothing if it adds an error to the findings.
[[nodiscard]] std::optional<fsm::Spec> read_spec(const Source& source, MachineKind kind,
                                                 fsm::Findings& findings);
[[nodiscard]] std::optional<fsm::Flow> read_flow(const Source& source, const fsm::Vocabulary& words,
                                                 fsm::Findings& findings);

} // namespace engine
