// What exploring has found, and the page that shows it.
#pragma once

#include "explorer/trial.hpp"

namespace explorer {

struct Discoveries {
    std::set<std::string> news;          // as the journals noted it
    std::set<std::string> words, plain;  // likewise
    std::map<std::string, Run> ways;     // to each screen that was reached
    std::map<std::string, Fault> faults; // by the names of their files

    [[nodiscard]] bool has_taken(const std::string& state, const std::string& event) const {
        return news.contains("row " + state + " " + event);
    }
};

// As in "screens=11/11 rows=24/27 faults=0".
[[nodiscard]] std::string summary_of(const Discoveries& found, const fsm::Spec& flow);
// A line for each screen that wasn't reached, and for each row that wasn't taken.
[[nodiscard]] std::string gaps_of(const Discoveries& found, const fsm::Spec& flow);
[[nodiscard]] std::string storyboard_of(const Discoveries& found, const fsm::Spec& flow);

} // namespace explorer
