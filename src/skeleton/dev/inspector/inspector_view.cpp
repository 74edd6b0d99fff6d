// Draws the inspector.
#include "inspector/live_view.hpp"
#include "inspector/palette.hpp"
#include "inspector/places.hpp"

namespace inspector {

using namespace engine;

namespace {

void draw_caption(Canvas& canvas, const std::string& text, Rect above) {
    canvas.text(text, {above.x, above.y - 8}, {text_size, color::mist, Align::left});
}

} // namespace

void Inspector::draw() {
    Canvas& canvas = devices_.canvas;
    if (!open_) {
        const Canvas::Scope scope = canvas.through({.zoom = ui_size(1), .detail = ui_size(1)});
        const bool has_keys = game().input().last_device() != Device::touch;
        if (offers_to_open())
            draw_button(canvas, place::opener(), has_keys ? "F1" : "", "Inspect", false);
        return;
    }
    canvas.fill({large_ ? 0 : place::game.right(), 0, place::whole.w, place::game.h}, color::ink);
    canvas.fill({0, place::game.bottom(), place::whole.w, place::whole.h - place::game.h},
                color::ink);
    draw_buttons();
    const Shown shown = show_machine();
    draw_caption(canvas, shown.caption, graph_area());
    machine_.draw(canvas, shown.lit);
    if (large_) return;

    draw_caption(canvas, "ROWS THAT APPLY NOW", place::rows);
    draw_rows(canvas, place::rows, shown.spec, shown.lit);
    draw_side();
    timeline().draw(canvas, cast_);
    for (const Label& label : labels()) {
        const bool chosen = label.actor == cast_.selected();
        canvas.box(label.rect, 5, chosen ? color::mint : color::ink.faded(0.85F));
        canvas.text(label.text, label.rect.centre(),
                    {text_size, chosen ? color::ink : color::mint});
    }
    if (rewinder_.is_in_past()) {
        const Rect strip{0, place::game.bottom() - 18, place::game.w, 18};
        canvas.fill(strip, color::ink.faded(0.85F));
        canvas.text("In the past. The same input plays again, until you press something",
                    strip.centre(), {text_size, color::gold});
    }
}

void Inspector::draw_buttons() const {
    const std::map<int, std::pair<std::string, bool>> faces{
        {1, {"Close", false}},  {2, {throttle.frozen ? "Go on" : "Freeze", throttle.frozen}},
        {3, {"Step", false}},   {4, {"Slow", throttle.slowdown > 1}},
        {5, {"Charts", false}}, {6, {"Back", false}},
        {7, {"Large", large_}}, {8, {"Save run", false}}};
    for (std::size_t index = 0; index < place::keys.size(); ++index) {
        const int key = place::keys.at(index);
        draw_button(devices_.canvas, place::button(index), "F" + std::to_string(key),
                    faces.at(key).first, faces.at(key).second);
    }
}

void Inspector::draw_side() const {
    constexpr float glow_steps = 20;
    Canvas& canvas = devices_.canvas;
    std::vector<Pulse> pulses;
    pulses.reserve(heard_.size());
    for (const Heard& heard : heard_)
        pulses.push_back(
            {heard.signal, 1 - static_cast<float>(game().step() - heard.step) / glow_steps});
    if (throttle.frozen) pulses.front().glow = 0;
    draw_caption(canvas, "SIGNALS, WIRED TO THE TOP OF THE STACK", place::signals);
    draw_signals(canvas, place::signals, pulses);
    draw_stack(canvas, place::stack, screens());
    draw_caption(canvas, "DECISIONS, NEWEST FIRST. CLICK ONE TO GO THERE", place::log);
    draw_log(canvas, place::log, log_.past());
}

std::vector<Inspector::Label> Inspector::labels() const {
    std::vector<Label> labels;
    FreeSpace room{place::game};
    for (const ActorInfo& actor : actors()) {
        if (screens().visible().size() > 1 && actor.id != cast_.selected())
            continue; // an overlay's text is there
        const std::string text = label_of(actor);
        std::vector<Rect> places(8);
        Point at = place::from_game({actor.box.centre().x, actor.box.y}) - Point{0, 4};
        for (Rect& each : places)
            each = Rect::around(at = at - Point{0, 16},
                                devices_.canvas.text_width(text, text_size) + 10, 15);
        if (const auto free = room.take_one_of(places)) labels.push_back({actor.id, text, *free});
    }
    return labels;
}

Timeline Inspector::timeline() const {
    return {game().steps_done(), rewinder_.end(), screens().flow().spec.initial, log_.all()};
}

Rect Inspector::graph_area() const {
    return large_ ? place::large_graph : place::graph;
}

// The selected actor's chart, or else the flow.
Inspector::Shown Inspector::show_machine() {
    const std::vector<ActorInfo> all = actors();
    const fsm::Spec* spec = &screens().flow().spec;
    Highlights lit = flow_;
    for (const Screens::Layer& layer : screens().layers()) {
        (&layer == &screens().top() ? lit.active : lit.covered)
            .insert(screens().vocabulary().states[layer.id]);
    }
    std::string caption = all.empty() ? "THE FLOW." : "THE FLOW. CLICK A CHARACTER FOR ITS CHART.";
    for (const ActorInfo& actor : all) {
        if (actor.id != cast_.selected() || actor.chart == nullptr) continue;
        spec = &actor.chart->spec;
        lit = cast_.highlights(actor);
        caption = "THE CHART OF THIS " + fsm::upper_case(actor.name) + ". CLICK HERE FOR THE FLOW.";
    }
    lit.breakpoints = breakpoints_[spec->file];
    machine_.show(devices_.canvas, *spec, graph_area(), lit);
    return {*spec, lit, caption + " CLICK A STATE TO FREEZE THERE"};
}

} // namespace inspector
