// The running game: its signals, settings, records, context and stack of screens.
//
// It is made from a Setup, and then takes inputs. It reads nothing else, so the same setup and
// inputs always give the same run. It has no undo: to go back, make another.
#pragma once

#include "engine/data/input.hpp"
#include "engine/data/setup.hpp"
#include "engine/instance/any_game.hpp"
#include "engine/instance/outputs.hpp"
#include "engine/instance/stage.hpp"
#include "fsm/chart/chart_run.hpp"

namespace engine {

class Instance {
public:
    // Only one instance at a time may use a canvas.
    Instance(AnyGame& game, Setup setup, Canvas& canvas, Outputs outputs = {});
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance();

    void start();                  // makes the first screen
    void take(const Input& input); // throws if it is a change of a file that can't be made
    void draw(float blend) { stage_.draw(blend); }

    void connect(Outputs outputs);
    [[nodiscard]] const Outputs& outputs() const { return outputs_; }

    [[nodiscard]] bool is_over() const { return input_.is_closed() || screens_->finished(); }
    [[nodiscard]] bool has_failed() const { return has_failed_; } // to make a screen
    [[nodiscard]] Step steps_done() const { return steps_done_; }
    [[nodiscard]] Step step() const { return step_; } // that of the latest input
    [[nodiscard]] Date today() const { return now_.today; }

    [[nodiscard]] Screens& screens() const { return *screens_; }
    [[nodiscard]] InputState& input() { return input_; }
    [[nodiscard]] const InputState& input() const { return input_; }
    [[nodiscard]] Saves& saves() { return saves_; }
    [[nodiscard]] SettingsFile& settings() const { return *settings_; }
    [[nodiscard]] const Keymap& keymap() const { return settings_->basic().keymap; }
    [[nodiscard]] const SharedRules& rules() const { return rules_; }
    [[nodiscard]] Stage& stage() { return stage_; }

    // Emitted when a reloaded chart loops for ever, and the version before takes its place.
    fsm::Signal<fsm::Finding> reverted;

private:
    [[nodiscard]] std::unique_ptr<Screens> make_screens();
    void apply_settings();
    void trace(const fsm::Decision& decision) const;
    void report(const fsm::Decision& refusal);

    // In instance_changes.cpp: the inputs that don't come from the pump.
    void take_change(const Input& change);
    void reload(const Files& changes);
    void revert(const fsm::EndlessLoop& loop);
    void use_rules(SharedRules rules);
    void use_languages(const std::vector<std::string>& codes);

    AnyGame& game_;
    Setup now_; // the setup, with the date as it now is
    Canvas& canvas_;
    Outputs outputs_;
    SharedRules rules_;
    std::map<std::string, std::vector<Source>> earlier_; // versions of the reloaded files, by path

    // Each of these is declared after those that it needs.
    Canvas::Lease canvas_lease_{canvas_};
    platform::Audio audio_;
    Saves saves_{now_.saves, outputs_.store};
    std::unique_ptr<SettingsFile> settings_ = game_.make_settings(saves_);
    PlayerSeats players_{keymap()};
    InputState input_{players_};
    std::unique_ptr<Screens> screens_ = make_screens();
    Stage stage_{canvas_, *screens_, input_, *settings_};
    std::vector<fsm::Connection> connections_;

    Step step_ = 0, steps_done_ = 0;
    bool has_failed_ = false;
};

} // namespace engine
