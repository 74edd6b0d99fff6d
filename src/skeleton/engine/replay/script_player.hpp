// Plays a script or a recording in place of the devices. Each of the pump's ticks becomes one step
// of the script: its lines, and then a tick.
#pragma once

#include "engine/app/program.hpp"
#include "engine/data/script.hpp"

namespace engine {

class ScriptPlayer : public Observer {
public:
    ScriptPlayer(Program& program, Script given)
        : script{std::move(given)}, program_{program},
          recorded_files_{std::nullopt, script.setup.saves, program.notices} {}

    const Script script;

    bool intercept(const RawInput& input, From from) override;
    void limit(Outputs& outputs) override;
    [[nodiscard]] bool is_replaying() const override { return steps_done_ < end_; }

    void play_step();
    void stop() { end_ = steps_done_ = 0; }
    [[nodiscard]] Step end() const { return end_; }

    // Where the player's files are while it plays. A recording has its own.
    [[nodiscard]] Store& store() { return script.is_recording ? recorded_files_ : program_.store; }

private:
    void pass(const Input& input);

    Program& program_;
    Store recorded_files_;
    Step steps_done_ = 0, end_ = script.last_step;
    std::size_t next_line_ = 0;
};

// In the active screen's list, if that has the item.
[[nodiscard]] std::optional<std::size_t> index_of(const SelectItem& item, const Screens& screens);

// Calls `send` with each input that a line of a script stands for. A `select` or `point` becomes
// what a player would do, and throws Failure if the active screen has no such item.
void play_action(const Script::Action& action, const Instance& instance,
                 const std::function<void(const Input&)>& send);

} // namespace engine
