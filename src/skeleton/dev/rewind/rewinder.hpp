// Takes a run back, or forward, to any step.
//
// The same setup and inputs always give the same run, so going back needs no snapshots. The program
// makes a new instance, and this sends it the recorder's log again, as fast as it can.
//
// Until the log runs out, the run is in the past. Those steps have been played before, so they save
// nothing and change no device. A press there drops the rest of the log, and the game then loads
// the player's files as they are now, with any change that couldn't be saved.
#pragma once

#include "engine/replay/recorder.hpp"
#include "engine/replay/script_player.hpp"

namespace dev {

using engine::Step;

class Rewinder : public engine::Observer {
public:
    Rewinder(engine::Program& program, engine::Recorder& recorder, engine::ScriptPlayer& script)
        : program_{program}, recorder_{recorder}, script_{script} {}

    fsm::Signal<> revised; // what was to come after the present has changed

    void begin_at(Step step); // for --from
    void seek(Step step);     // it gets there over the next few frames
    void arrive();            // gets there at once
    void play_on_from_here();
    void forget_later_reloads();

    [[nodiscard]] bool can_go_back() const { return recorder_.log.has_value(); }
    [[nodiscard]] bool is_in_past() const { return is_in_past_; }
    [[nodiscard]] bool is_seeking() const { return goal_.has_value(); }
    [[nodiscard]] Step destination() const { return goal_.value_or(now()); }
    [[nodiscard]] Step end() const { return std::max({now(), reached_, script_.end()}); }

    bool intercept(const engine::RawInput& input, engine::From from) override;
    void limit(engine::Outputs& outputs) override;
    void on_frame() override;
    [[nodiscard]] bool is_replaying() const override { return is_in_past_ || is_seeking(); }

private:
    [[nodiscard]] Step now() const { return program_.instance->steps_done(); }
    void seek_on(int steps);
    void finish_going_back();
    void rewind();
    void run_step();
    void send_logged_until(Step step);
    void drop_the_future();
    void leave_the_past();
    void release_replayed_buttons();

    engine::Program& program_;
    engine::Recorder& recorder_;
    engine::ScriptPlayer& script_;

    std::deque<engine::TimedInput> future_; // what was logged after the present
    Step reached_ = 0;                      // the last step of that
    std::optional<Step> goal_;
    bool is_in_past_ = false;
    bool outlasts_script_ = false; // its end doesn't close the window
    bool owes_releases_ = false, owes_fullscreen_key_ = false;
};

[[nodiscard]] bool is_press(const engine::RawInput& input); // of any button, or by a finger

} // namespace dev
