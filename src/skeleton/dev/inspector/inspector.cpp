#include "engine/instance/trace.hpp"
#include "inspector/live_view.hpp"
#include "inspector/places.hpp"

namespace inspector {

using namespace engine;

Inspector::Inspector(Program& program, dev::Rewinder& rewinder, const ScriptPlayer& script,
                     bool is_open)
    : program_{program}, rewinder_{rewinder}, script_{script},
      to_rewinder_{rewinder.revised.connect([this] { log_.cut(), cast_.changes.cut(); })} {
    if (is_open) show(true);
}

template <class... Args>
void Inspector::listen(const std::string& name, fsm::Signal<Args...>& signal) {
    heard_.push_back({name, -seconds(1)});
    to_instance_.push_back(signal.connect(
        [this, index = heard_.size() - 1](const Args&...) { heard_[index].step = game().step(); }));
}

void Inspector::on_instance(Instance& instance) {
    to_instance_.clear();
    heard_.clear();
    platform::Signals& signals = instance.input().signals;
    listen("tick", signals.tick);
    listen("key", signals.key);
    listen("text", signals.text);
    listen("mouse", signals.mouse);
    listen("pointer", signals.pointer);
    listen("wheel", signals.wheel);
    listen("pad", signals.pad);
    listen("touch", signals.touch);
    listen("unplug", signals.unplugged);
    listen("focus", signals.focus);
    to_instance_.push_back(instance.screens().decided.connect(
        [this](const fsm::Decision& decision) { on_decision(decision); }));
    flow_ = {};
    log_.rewind();
    cast_.changes.rewind();
    cast_.forget();
}

std::vector<Button> Inspector::hotkeys() const {
    std::vector<Button> keys;
    for (int number = 1; number <= (open_ ? 7 : 1); ++number)
        keys.push_back(platform::key::function(number));
    return keys;
}

bool Inspector::intercept(const RawInput& input, From from) {
    if (std::holds_alternative<Tick>(input)) return drop_tick(from);
    const auto* key = std::get_if<platform::ButtonChange>(&input);
    if (key == nullptr || !platform::is_hotkey(key->button)) return take_pointer(input, from);
    if (key->phase != fsm::Phase::release) obey(*key, from);
    return false;
}

// A person's freeze drops the pump's ticks, so a script stops too. A script's own freeze skips the
// script's ticks, so that its later lines still arrive.
bool Inspector::drop_tick(From from) {
    const From throttled = script_.is_replaying() ? driver_ : From::pump;
    if (from != throttled || (from == From::pump && rewinder_.is_seeking()) ||
        throttle.lets_through())
        return false;
    driver_ == From::script ? program_.send(SkipTick{}) : game().stage().advance_fade();
    return true;
}

void Inspector::on_frame() {
    program_.blend = throttle.blend(program_.blend);
}

void Inspector::obey(platform::ButtonChange key, From from) {
    constexpr int slow_motion = 5;
    const auto is = [&](int number) { return key.button == platform::key::function(number); };
    const bool is_repeat = key.phase == fsm::Phase::repeat;
    if (is(1) && !is_repeat) return show(!open_);
    if (!open_ || (is_repeat && !is(3) && !is(6)) || key.button == platform::fullscreen_key) return;
    driver_ = from;
    if (is(2)) throttle.frozen = !throttle.frozen;
    if (is(3)) throttle.single_steps = std::exchange(throttle.frozen, true) ? 1 : 0;
    if (is(4)) throttle.slowdown = throttle.slowdown == 1 ? slow_motion : 1;
    if (is(5)) select_next();
    if (is(6)) go_to(rewinder_.destination() - 1);
    if (is(7)) large_ = !large_;
}

void Inspector::on_decision(const fsm::Decision& decision) {
    const fsm::Vocabulary& words = screens().vocabulary();
    const std::string &from = words.states[decision.from], &event = words.events[decision.event];
    const bool done = decision.outcome == fsm::Outcome::done;
    const std::string to = screens().finished() ? "" : words.states[screens().top().id];
    const std::string result = !done ? ": " + std::string{decision.reason}
                               : decision.row.op == fsm::Op::pop ? " to " + to
                                                                 : " " + to;
    log_.add({game().step(), from + ": " + event, verdict_of(decision) + result, to, done});
    if (!done) return;
    flow_ = {.last_from = from, .last_event = event, .last_to = to};
    if (!open_ || rewinder_.is_seeking() || !breakpoints_[screens().flow().spec.file].contains(to))
        return;
    cast_.select(std::nullopt, {});
    freeze();
}

void Inspector::on_step() {
    if (!open_ || (rewinder_.is_seeking() && !cast_.selected())) return;
    const std::vector<ActorInfo> all = actors();
    const std::optional<int> caught = cast_.follow(all, game().step(), breakpoints_);
    if (!caught || rewinder_.is_seeking()) return;
    cast_.select(caught, all);
    freeze();
}

void Inspector::show(bool open) {
    open_ = open;
    set_frame(open ? platform::Frame{{place::whole.w, place::whole.h}, place::view()}
                   : platform::Frame{});
    throttle = {};
    cast_.select(std::nullopt, {});
    cast_.forget();
    if (!open) rewinder_.play_on_from_here();
}

// A window that is too narrow for the frame widens, until the next call.
void Inspector::set_frame(const platform::Frame& frame) {
    const platform::Window* window = devices_.window.get();
    if (const auto before = std::exchange(before_widening_, std::nullopt)) window->put(*before);
    const auto now = window != nullptr ? window->place() : std::nullopt;
    const bool is_game_narrower = screen_rect().w * frame.size.y < frame.size.x * screen_rect().h;
    if (now && is_game_narrower && static_cast<float>(now->width) < frame.size.x) {
        before_widening_ = now;
        window->resize(static_cast<int>(frame.size.x), static_cast<int>(frame.size.y));
    }
    devices_.canvas.set_frame(frame);
}

void Inspector::freeze() {
    throttle = {.frozen = true, .slowdown = throttle.slowdown};
}

// A script's lines go by steps, so it can't turn those back.
void Inspector::go_to(Step step) {
    if (driver_ == From::script) return;
    if (step < game().steps_done() && !rewinder_.can_go_back())
        return program_.notices.say("This run is too long to be rewound");
    freeze();
    rewinder_.seek(step);
}

void Inspector::select_next() {
    const std::vector<ActorInfo> all = actors();
    for (const ActorInfo& actor : all) {
        if (!cast_.selected() || actor.id > *cast_.selected()) return cast_.select(actor.id, all);
    }
    cast_.select(std::nullopt, all);
}

std::vector<ActorInfo> Inspector::actors() const {
    return screens().finished() ? std::vector<ActorInfo>{}
                                : screens().visible().front().state->actors();
}

} // namespace inspector
