// Builds charts whose states write down each entry (+Name) and exit (-Name).
#pragma once

#include "fsm/chart.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace charts {

struct Self {
    std::string log;
    bool allowed = false;
};

// States are named by one letter, so that a function can be generated for each.
template <char Mark, char Name>
void note(Self& self) {
    self.log += {Mark, Name, ' '};
}

template <char Mark, char Name>
constexpr std::array<char, 3> note_name{Mark, Name};

template <char... Names>
fsm::Behaviour<Self> behaviour_for() {
    return {
        .events = {"X", "Y", "Z", "W"},
        .tags = {"marked"},
        .actions = {{"act", note<'*', '*'>},
                    {note_name<'+', Names>.data(), note<'+', Names>}...,
                    {note_name<'-', Names>.data(), note<'-', Names>}...},
        .guards = {{"allowed", [](const Self& self) { return self.allowed; }}},
        .raising_actions = {{"raise_y", [](Self& /*self*/, fsm::Raiser& own) { own.raise(1); }}}};
}

inline fsm::Behaviour<Self> behaviour() {
    return behaviour_for<'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'P', 'Q'>();
}

// Takes a tree such as "A(BC)P[D(EF)G]": round brackets nest, square ones hold regions, and the
// first child is the initial one.
inline fsm::Spec tree(const std::string& text) {
    fsm::Spec spec{.file = "chart", .initial = text.substr(0, 1)};
    std::vector<std::string> parents{""};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string name = text.substr(at, 1);
        if (name == ")" || name == "]") {
            parents.pop_back();
        } else if (name == "(" || name == "[") {
            parents.push_back(spec.states.back().name);
            spec.states.back().parallel = name == "[";
            if (name == "(") spec.states.back().initial = text.substr(at + 1, 1);
        } else {
            spec.states.push_back(
                {.name = name, .parent = parents.back(), .enter = "+" + name, .exit = "-" + name});
        }
    }
    return spec;
}

using Rows = std::vector<std::pair<std::string, fsm::RowSpec>>;

inline fsm::Spec spec_of(const std::string& text, const Rows& rows) {
    fsm::Spec spec = tree(text);
    for (fsm::StateSpec& state : spec.states) {
        for (const auto& row : rows) {
            if (row.first == state.name) state.rows.push_back(row.second);
        }
    }
    return spec;
}

inline fsm::RowSpec go(const std::string& event, const std::string& to,
                       const std::string& history = "") {
    return {.event = event, .to = {{to}}, .action = "act", .history = history};
}

struct Rig {
    Rig(const std::string& text, const Rows& rows) : Rig{spec_of(text, rows)} {}
    explicit Rig(const fsm::Spec& spec)
        : chart{fsm::Chart<Self>::compile(spec, behaviour(), findings).value()} {
        chart.start(actor, self);
        started = std::exchange(self.log, "");
    }

    // Each returns the calls made.
    std::string send(char event) {
        chart.send(actor, std::string{"XYZW"}.find(event), self, random);
        return std::exchange(self.log, "");
    }
    std::string tick(int count) {
        for (; count > 0; --count) chart.tick(actor, self, random);
        return std::exchange(self.log, "");
    }
    [[nodiscard]] std::string where() const { return chart.describe(actor); }

    fsm::Findings findings;
    fsm::Chart<Self> chart;
    fsm::ChartState actor;
    Self self;
    fsm::Random random{1};
    std::string started;
};

} // namespace charts
