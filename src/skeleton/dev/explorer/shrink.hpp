// Makes a run shorter, for as long as it still shows the same thing. The idea is Zeller and
// Hildebrandt's delta debugging.
#pragma once

#include "explorer/run.hpp"

#include <functional>

namespace explorer {

// Gives the part of a run that shows the thing, if one does, and takes its work from the budget.
using Judge = std::function<std::optional<Run>(const Run& run, std::int64_t& budget)>;

[[nodiscard]] Run shrunk(Run run, const Judge& judge, std::int64_t budget);

} // namespace explorer
