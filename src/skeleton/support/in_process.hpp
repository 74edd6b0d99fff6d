// Builds the whole program inside the test's own process, for a test that must reach its parts.
#pragma once

#include "engine/data/script.hpp"
#include "engine/program.hpp"
#include "inspector/inspector.hpp"
#include "reload/hot_reload.hpp"
#include "support/program.hpp"

namespace support {

template <class Manager>
struct App : engine::Program {
    using Program::Program;

    template <class Part>
    [[nodiscard]] Part& observer() const {
        for (const auto& each : observers) {
            if (auto* const part = dynamic_cast<Part*>(each.get())) return *part;
        }
        throw std::logic_error{"the program has no such observer"};
    }
    [[nodiscard]] dev::Rewinder& rewinder() const { return observer<dev::Rewinder>(); }

    // A rewind replaces these two.
    [[nodiscard]] engine::Screens& screens() const { return instance->screens(); }
    [[nodiscard]] typename Manager::ContextType& context() const {
        return static_cast<engine::ScreensOf<Manager>&>(screens()).context;
    }

    void input(const platform::RawInput& input) { // as if from the pump
        if (!is_intercepted(input, engine::From::pump)) send(input);
    }
    void tap(platform::Button button) {
        for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release})
            input(platform::ButtonChange{button, phase});
    }
    void wait(int ticks) {
        for (; ticks > 0; --ticks) input(platform::Tick{});
    }
    void finish_seeking() const {
        while (rewinder().is_seeking()) rewinder().on_frame();
    }
    void go_to(engine::Step step) const {
        rewinder().seek(step);
        finish_seeking();
    }
    fsm::Findings edit(const std::string& name, const std::string& text) const {
        return observer<dev::HotReload>().edit(name, text);
    }
};

// It has the development tools, whatever the parts say.
template <class Manager>
std::unique_ptr<App<Manager>> build(const engine::GameParts<Manager>& parts,
                                    const engine::Flags& flags,
                                    const fs::path& assets = assets_dir) {
    auto game = std::make_unique<engine::GameOf<Manager>>(parts);
    engine::Script script = engine::script_for(flags);
    REQUIRE_FALSE(engine::read_assets(*game, flags, script, assets));
    auto app = std::make_unique<App<Manager>>(std::move(game), flags);
    REQUIRE_FALSE(engine::prepare(*app, std::move(script), {inspector::attach()}));
    return app;
}

} // namespace support
