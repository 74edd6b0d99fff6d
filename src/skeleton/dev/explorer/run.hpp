// A run as a value, which can be cut, joined and written as a recording.
#pragma once

#include "engine/data/script.hpp"
#include "engine/ui/drawing.hpp"

namespace explorer {

using engine::Script;
using engine::Step;

inline constexpr Step pause_for_thought = 20, long_wait = engine::seconds(20),
                      longest_wait = engine::seconds(240);

struct Move {
    std::vector<Script::Action> inputs;
    Step wait = 1; // the ticks that follow them
};

struct Run {
    engine::Setup setup;
    std::vector<Move> moves;

    [[nodiscard]] Run with_large_menus() const;
    [[nodiscard]] Step length() const;
    [[nodiscard]] std::size_t inputs() const;
    [[nodiscard]] Run until(Step step) const;
    [[nodiscard]] std::vector<Move> after(Step step) const;
    [[nodiscard]] std::vector<Script::Line> lines() const;
    [[nodiscard]] std::string recording() const;
};

// `lines` are in the order of their steps, and the last move waits until `last_step` is done.
[[nodiscard]] std::vector<Move> moves_of(const std::vector<Script::Line>& lines, Step last_step);

} // namespace explorer
