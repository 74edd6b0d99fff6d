// Something wrong that a run has shown.
#pragma once

#include "explorer/journal.hpp"

#include <set>

namespace explorer {

struct Fault {
    Fault(const Note& note, std::string on_screen);

    std::string kind, screen, message;
    Step step = 0;
    bool needs_repeat = false; // it shows only when the run is played for a second time
    // Two faults that share one of these are taken to have one cause.
    std::set<std::string> signs;

    [[nodiscard]] bool shares_a_sign_with(const std::set<std::string>& others) const;
    [[nodiscard]] bool is_fatal() const {
        return kind == "crash" || kind == "loop" || kind == "exception";
    }
    [[nodiscard]] std::string line() const { return kind + " on " + screen + ": " + message; }
};

} // namespace explorer
