// The inspector's lists: the signals, the stack that they are wired to, the decisions and the rows.
#pragma once

#include "engine/data/script.hpp"
#include "engine/screen/screen_base.hpp"
#include "inspector/graph.hpp"

namespace inspector {

struct Pulse {
    std::string signal;
    float glow; // 1 as it fires, fading to 0
};

struct LogLine {
    engine::Step step = 0;
    std::string what, outcome;
    std::string active; // the screen, afterwards
    bool done = false;

    bool operator==(const LogLine&) const = default;
};

inline constexpr float log_row = 16;

// Each draws from the top of its area.
void draw_signals(engine::Canvas& canvas, engine::Rect area, const std::vector<Pulse>& pulses);
void draw_stack(engine::Canvas& canvas, engine::Rect area, const engine::Screens& screens);
void draw_log(engine::Canvas& canvas, engine::Rect area,
              std::span<const LogLine> log); // newest on top
void draw_rows(engine::Canvas& canvas, engine::Rect area, const fsm::Spec& spec,
               const Highlights& lit);
void draw_button(engine::Canvas& canvas, engine::Rect rect, const std::string& key,
                 const std::string& label, bool lit);

// Cut short with an ellipsis if it is too wide, since no text is made smaller.
[[nodiscard]] std::string shortened(const engine::Canvas& canvas, const std::string& text,
                                    float width);

} // namespace inspector
