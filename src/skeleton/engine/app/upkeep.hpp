// Keeps a running game in touch with what changes around it: the date, other copies' saves, the
// sound device and, in a browser, the page.
#pragma once

#include "engine/app/narrator.hpp"
#include "engine/app/program.hpp"

namespace engine {

class Upkeep : public Observer {
public:
    explicit Upkeep(Program& program) : program_{program} {}

    bool intercept(const RawInput& input, From from) override;
    void on_frame() override;

    void follow_other_copies();

private:
    void follow_calendar();
    void update_page();

    Program& program_;
    Narrator narrator_;
    double next_look_ = 0, next_retry_ = 0; // in seconds
};

} // namespace engine
