// The whole demo, inside a benchmark's own process.
#pragma once

#include "engine/app/program.hpp"
#include "engine/data/script.hpp"
#include "engine/program.hpp"
#include "game/everything.hpp"
#include "screens/screen.hpp"

namespace bench {

struct Demo : engine::Program {
    using Program::Program;

    [[nodiscard]] game::Context& context() const {
        return static_cast<engine::ScreensOf<screens::Manager>&>(instance->screens()).context;
    }
    void input(const platform::RawInput& input) { // as if from the pump
        if (!is_intercepted(input, engine::From::pump)) send(input);
    }
};

template <class Part>
Part& part_of(const Demo& program) {
    for (const auto& observer : program.observers) {
        if (auto* const part = dynamic_cast<Part*>(observer.get())) return *part;
    }
    throw std::logic_error{"the program has no such observer"};
}

template <class Work>
double time_of(Work work) {
    const double before = platform::seconds_now();
    work();
    return platform::seconds_now() - before;
}

inline std::unique_ptr<Demo> demo(const engine::Flags& flags, engine::Script script = {},
                                  const std::vector<engine::Plugin>& plugins = {}) {
    auto game =
        std::make_unique<engine::GameOf<screens::Manager>>(engine::GameParts<screens::Manager>{
            game::look(), "", screens::all(), screens::row_actions()});
    if (engine::read_assets(*game, flags, script, ASSETS))
        throw std::runtime_error{"the assets have a fault"};
    auto program = std::make_unique<Demo>(std::move(game), flags);
    static_cast<void>(engine::prepare(*program, std::move(script), plugins));
    return program;
}

} // namespace bench
