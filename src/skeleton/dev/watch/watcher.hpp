// The game's half of `cmake/quickstart watch`. It replays the last build's run, shows the end of
// that, and waits for a press. When the next build is ready, it stops the game.
//
// The next build comes back to where the window lost the focus, and not to the pause menu, unless
// the game has saved since. Its window opens where the old one was, and takes the keyboard only if
// the old one had it. Wayland leaves both to the desktop.
#pragma once

#include "rewind/rewinder.hpp"
#include "watch/handover.hpp"

namespace dev {

class Watcher : public engine::Observer {
public:
    Watcher(engine::Program& program, Rewinder& rewinder, engine::ScriptPlayer& script,
            std::filesystem::path folder, Handover handover);

    bool intercept(const engine::RawInput& input, engine::From from) override;
    void limit(engine::Outputs& outputs) override;
    void on_instance(engine::Instance& instance) override;
    void on_input(const engine::Input& input) override;
    void on_step() override;
    void on_frame() override;
    void draw() override;
    void on_stop() override;

private:
    [[nodiscard]] Step now() const { return program_.instance->steps_done(); }
    void stop_before(Step step, const std::string& cause);
    void go_to(Step step);
    void carry_on();
    void look_around();
    void note_progress(Step safe);

    engine::Program& program_;
    Rewinder& rewinder_;
    engine::ScriptPlayer& script_;
    std::filesystem::path folder_;
    StackPath old_path_;

    bool is_waiting_; // for the press that carries on
    bool is_handing_over_ = false;
    std::optional<Step> show_from_; // until it has gone there
    Step stop_;
    std::string fault_;
    std::optional<platform::PointerMove> pointer_; // the last one that was held back

    std::ofstream path_, progress_;
    std::string stack_;
    Step safe_to_draw_ = -1, played_until_ = 0;
    std::optional<std::map<std::string, std::string>> saves_when_left_; // for another window
    double next_look_ = 0;
};

} // namespace dev
