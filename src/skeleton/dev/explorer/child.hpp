// Runs code in a child process, so that a crash or an endless loop ends only that.
#pragma once

#include "explorer/journal.hpp"

#include <functional>

namespace explorer {

// Returns when the child has ended, with a fault in the journal if it threw or died.
void in_a_child(const Journal& journal, const std::function<void()>& task);

// In a child: ends it, unless this is called again within so much processor time.
void feed_watchdog(double seconds);

} // namespace explorer
