#include "inspector/panels.hpp"

#include "engine/ui/widgets.hpp"
#include "fsm/diagram/diagram.hpp"
#include "inspector/palette.hpp"

namespace inspector {

using namespace engine;

namespace {

std::string outcome_of(const fsm::RowSpec& row) {
    std::string text = row.op == "go" ? "" : row.op;
    if (!text.empty() && !row.to.empty()) text += ' ';
    text += fsm::joined(row.to, " or ", [](const fsm::TargetSpec& to) { return to.state; });
    for (const fsm::TargetSpec& to : row.also) text += " and " + to.state;
    return row.guard.empty() ? text : text + " if " + row.guard;
}

void draw_within(Canvas& canvas, const std::string& text, Point at, float width, Color tint) {
    canvas.text(shortened(canvas, text, width), at, {text_size, tint, Align::left});
}

} // namespace

std::string shortened(const Canvas& canvas, const std::string& text, float width) {
    if (canvas.text_width(text, text_size) <= width) return text;
    std::u32string letters = letters_of(text).value_or(U"");
    letters.resize(std::min(letters.size(), static_cast<std::size_t>(std::max(width / 3, 0.0F))));
    while (!letters.empty() && canvas.text_width(text_of(letters) + "…", text_size) > width)
        letters.pop_back();
    return text_of(letters) + "…";
}

// Each signal's wire runs down to the top of the stack, and no further.
void draw_signals(Canvas& canvas, Rect area, const std::vector<Pulse>& pulses) {
    float spare = area.w;
    for (const Pulse& pulse : pulses) spare -= canvas.text_width(pulse.signal, text_size);
    Rect pill{area.x, area.y, 0, 18};
    for (const Pulse& pulse : pulses) {
        pill.w = canvas.text_width(pulse.signal, text_size) +
                 spare / static_cast<float>(pulses.size()) - 2;
        const Rect wire{pill.centre().x - 1, pill.bottom(), 2, area.bottom() - pill.bottom()};
        const bool lit = pulse.glow > 0.3F;
        canvas.fill(wire, color::dusk);
        canvas.fill(wire, color::gold.faded(pulse.glow));
        canvas.box(pill, 5, lit ? color::gold : color::dusk);
        canvas.text(pulse.signal, pill.centre(), {text_size, lit ? color::ink : color::paper});
        pill.x += pill.w + 2;
    }
}

void draw_stack(Canvas& canvas, Rect area, const Screens& screens) {
    constexpr float row = 22, fact_row = 14;
    const auto layers = screens.layers();
    float y = area.y;
    for (std::size_t left = layers.size(); left > 0; --left) {
        const Screens::Layer& layer = layers[left - 1];
        const bool active = left == layers.size();
        std::vector<std::string> facts;
        for (const Fact& fact : layer.state->facts()) {
            const std::string text = fact.name + "=" + fact.value + "   ";
            if (facts.empty() || canvas.text_width(facts.back() + text, text_size) > area.w - 8)
                facts.emplace_back();
            facts.back() += text;
        }
        facts.resize(std::min<std::size_t>(facts.size(), 3));
        const Rect card{area.x, y, area.w - 2,
                        row + fact_row * static_cast<float>(facts.size()) +
                            (facts.empty() ? 0.0F : 2.0F)};
        if (card.bottom() + (left > 1 ? fact_row : 0) > area.bottom()) {
            return canvas.text("and " + std::to_string(left) + " more beneath", {area.x + 8, y + 6},
                               {text_size, color::mist, Align::left});
        }
        const Color tint = active ? color::mint : color::sky;
        canvas.box(card, 6, color::night, active ? color::mint : color::dusk);
        canvas.text(screens.vocabulary().states[layer.id], {card.x + 8, y + row / 2},
                    {14, tint, Align::left});
        canvas.text((active ? "active, tick " : "frozen at tick ") +
                        std::to_string(layer.state->ticks()),
                    {card.right() - 8, y + row / 2}, {12, tint, Align::right});
        for (const std::string& line : facts) {
            y += fact_row;
            draw_within(canvas, line, {card.x + 8, y + 13}, card.w - 8, color::paper);
        }
        y = card.bottom() + 2;
    }
}

void draw_log(Canvas& canvas, Rect area, std::span<const LogLine> log) {
    constexpr float split = 180;
    float y = area.y + log_row / 2;
    for (auto line = log.rbegin(); line != log.rend() && y < area.bottom(); ++line, y += log_row) {
        const Color tint = !line->done            ? color::coral
                           : line == log.rbegin() ? color::gold
                                                  : color::mist;
        draw_within(canvas, std::to_string(line->step) + "  " + line->what, {area.x, y}, split - 6,
                    color::paper);
        draw_within(canvas, line->outcome, {area.x + split, y}, area.w - split, tint);
    }
}

void draw_rows(Canvas& canvas, Rect area, const fsm::Spec& spec, const Highlights& lit) {
    constexpr float line = 14, event_width = 76;
    float y = area.y + line / 2;
    for (const std::string& text : wrapped(canvas, lit.refusal, text_size, area.w))
        draw_within(canvas, text, {area.x, std::exchange(y, y + line)}, area.w, color::coral);
    // A child's rows come first.
    for (auto state = spec.states.rbegin(); state != spec.states.rend(); ++state) {
        if (!lit.active.contains(state->name)) continue;
        for (const fsm::RowSpec& row : state->rows) {
            const auto outcome = wrapped(canvas, outcome_of(row), text_size, area.w - event_width);
            if (y + line * static_cast<float>(outcome.size()) > area.bottom())
                return draw_within(canvas, "and more", {area.x, y}, area.w, color::mist);
            draw_within(canvas, fsm::event_of(row), {area.x, y}, event_width - 4, color::mint);
            for (const std::string& text : outcome)
                draw_within(canvas, text, {area.x + event_width, std::exchange(y, y + line)},
                            area.w, color::paper);
        }
    }
}

void draw_button(Canvas& canvas, Rect rect, const std::string& key, const std::string& label,
                 bool lit) {
    canvas.box(rect, 6, lit ? color::gold : color::dusk);
    canvas.text(label, {rect.x + 8, rect.centre().y},
                {13, lit ? color::ink : color::paper, Align::left});
    canvas.text(key, {rect.right() - 6, rect.centre().y},
                {text_size, lit ? color::ink : color::mist, Align::right});
}

} // namespace inspector
