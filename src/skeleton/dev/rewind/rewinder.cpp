#include "rewind/rewinder.hpp"

namespace dev {

using namespace engine;

bool is_press(const RawInput& input) {
    const auto* button = std::get_if<platform::ButtonChange>(&input);
    const auto* touch = std::get_if<platform::TouchChange>(&input);
    return (button != nullptr && button->phase == fsm::Phase::press) ||
           (touch != nullptr && touch->phase == fsm::Phase::press);
}

bool Rewinder::intercept(const RawInput& input, From from) {
    const bool is_close = std::holds_alternative<platform::CloseRequest>(input);
    if (from == From::script) return is_close && outlasts_script_;
    release_replayed_buttons();
    if (is_close) finish_going_back();
    if (is_close || !is_replaying()) return false;

    if (is_in_past_ && is_press_of(platform::fullscreen_key, input)) {
        program_.devices.toggle_fullscreen(); // the setting follows once the run is in the present
        owes_fullscreen_key_ = !owes_fullscreen_key_;
        return true;
    }
    const auto* key = std::get_if<platform::ButtonChange>(&input);
    if (key != nullptr && platform::is_hotkey(key->button)) return false;
    if (is_seeking()) return true;

    if (std::holds_alternative<Tick>(input)) run_step();
    if (!is_press(input)) return true;
    play_on_from_here();
    return false;
}

void Rewinder::limit(Outputs& outputs) {
    if (is_replaying() || owes_fullscreen_key_) outputs.apply = nullptr;
    if (is_replaying()) outputs.clipboard.reset();
    if (is_in_past_) outputs.store = nullptr;
    if (is_seeking()) outputs.is_watched = false, outputs.speaker = nullptr;
    if (is_seeking() && is_in_past_) outputs = {};
}

void Rewinder::begin_at(Step step) {
    goal_ = step;
    outlasts_script_ = true;
    if (!program_.devices.window) return;
    owes_releases_ = true;
    program_.last_step = program_.flags.steps;
}

void Rewinder::seek(Step step) {
    if (step < now() && !can_go_back()) return;
    goal_ = std::clamp<Step>(step, 0, end());
    program_.connect_outputs();
}

// A slice of two frames' time, so that the window goes on hearing its events.
void Rewinder::on_frame() {
    if (!is_seeking()) return;
    const double until = platform::seconds_now() + 2.0 / platform::ticks_per_second;
    while (is_seeking() && platform::seconds_now() < until) seek_on(32);
}

void Rewinder::arrive() {
    while (is_seeking()) seek_on(1);
}

void Rewinder::seek_on(int steps) {
    if (destination() < now()) rewind();
    for (; steps > 0 && now() < destination() && !program_.is_over(); --steps) run_step();
    if (now() < destination() && !program_.is_over()) return;

    // A run that ended by its own quit goes on from just before that.
    const Step last = program_.instance->step() - 1;
    if (program_.instance->screens().finished() && program_.devices.window && can_go_back() &&
        last >= 0) {
        rewind();
        std::erase_if(future_, [&](const TimedInput& later) { return later.step > last; });
        while (now() < last && !program_.is_over()) run_step();
        drop_the_future();
    }
    goal_.reset();
    program_.connect_outputs();
}

void Rewinder::finish_going_back() {
    while (is_seeking() && (is_in_past_ || destination() < now())) seek_on(1);
}

void Rewinder::rewind() {
    if (!recorder_.log) return;
    reached_ = std::max(reached_, now());
    recorder_.log->insert(recorder_.log->end(), future_.begin(), future_.end());
    future_ = std::move(*recorder_.log);
    is_in_past_ = owes_releases_ = true;
    program_.start();
}

void Rewinder::run_step() {
    if (!is_in_past_) return script_.is_replaying() ? script_.play_step() : program_.send(Tick{});
    const Step step = now() + 1;
    send_logged_until(step);
    if (now() < step) program_.send(Tick{}); // unless the log skips it
    if (now() < reached_) return;
    send_logged_until(step + 1); // what had already come in for the next step
    leave_the_past();
}

void Rewinder::send_logged_until(Step step) {
    for (; !future_.empty() && future_.front().step <= step; future_.pop_front())
        program_.send(future_.front().input);
}

void Rewinder::play_on_from_here() {
    finish_going_back();
    if (is_in_past_) drop_the_future();
}

void Rewinder::drop_the_future() {
    future_.clear();
    reached_ = now();
    script_.stop();
    revised.emit();
    leave_the_past();
    release_replayed_buttons();
}

void Rewinder::forget_later_reloads() {
    if (!is_in_past_) return;
    std::erase_if(future_, [](const TimedInput& later) {
        return std::holds_alternative<std::shared_ptr<const Reload>>(later.input);
    });
    revised.emit();
}

void Rewinder::leave_the_past() {
    is_in_past_ = false;
    script_.is_replaying() ? program_.connect_outputs() : program_.follow_devices();
    if (!std::exchange(owes_fullscreen_key_, false)) return;
    program_.send(platform::ButtonChange{platform::fullscreen_key});
    program_.connect_outputs();
}

// What the replay left down, nobody is holding.
void Rewinder::release_replayed_buttons() {
    if (!owes_releases_ || program_.is_replaying()) return;
    owes_releases_ = false;
    for (const RawInput& release : program_.instance->input().releases()) program_.send(release);
}

} // namespace dev
