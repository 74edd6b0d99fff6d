// Keeps a log of the run's inputs, and writes it down: for --record a line at a time, so that a
// crash loses none, and all at once when F8 is pressed.
#pragma once

#include "engine/app/program.hpp"

#include <deque>
#include <fstream>

namespace engine {

class Recorder : public Observer {
public:
    static constexpr std::size_t most_logged = 2'000'000;

    explicit Recorder(Program& program) : program_{program} {}

    // All but the ticks. A run that has passed `most_logged` has none.
    std::optional<std::deque<TimedInput>> log;

    bool intercept(const RawInput& input, From from) override;
    void on_instance(Instance& instance) override;
    void on_input(const Input& input) override;
    void on_step() override;
    void on_frame() override;
    void on_stop() override;
    [[nodiscard]] std::vector<Button> hotkeys() const override;

private:
    bool embed_first_versions(const Reload& reload);
    [[nodiscard]] std::string so_far() const;
    void save_copy(Step end) const;
    void begin_file();
    void write(const std::string& text);
    void give_up(const std::string& cause);

    Program& program_;
    SharedRules first_rules_;
    Files first_versions_; // of the files that have been reloaded
    std::ofstream file_;
    std::size_t bytes_ = 0;
};

} // namespace engine
