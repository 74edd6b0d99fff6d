#include "engine/start/first_setup.hpp"

#include <random>

namespace engine {
namespace {

void take_flags(Setup& setup, const Flags& flags) {
    if (!flags.headless && !flags.play) { // otherwise the run is meant to be repeated
        setup.seed = std::random_device{}();
        setup.today = Date::from_clock();
    }
    setup.seed = flags.seed.value_or(setup.seed);
    setup.today = flags.date.value_or(setup.today);
    setup.autopilot = setup.autopilot || flags.autopilot;
    for (const auto& [name, value] : flags.own) setup.flags[name] = value;
    if (!flags.language.empty()) setup.language = flags.language;
}

// Only a game's context knows which files it has, so this makes one to ask.
Files saves_in(Store& store, Setup setup, Program& program) {
    setup.saves.clear();
    Instance unstarted{*program.game, setup, program.devices.canvas};
    unstarted.saves().read_from(store);
    return unstarted.saves().texts();
}

} // namespace

Setup first_setup(Program& program, const Script& script, Store& store) {
    AnyGame& game = *program.game;
    const auto warn = [&](int line, const std::string& message) {
        program.notices.report({script.name, line, fsm::Level::warning, "", message});
    };
    for (const fsm::Finding& warning : script.warnings) program.notices.report(warning);

    Setup setup = script.setup;
    take_flags(setup, program.flags);
    if (!script.names_host) setup.host = program.devices.host();

    const std::vector<std::string> codes = game.languages.codes();
    if (setup.languages.empty()) setup.languages = codes;
    for (const std::string& code : setup.languages) {
        if (std::find(codes.begin(), codes.end(), code) == codes.end())
            warn(0,
                 "this was recorded with the language '" + code + "', which is shown as English");
    }

    if (game.flow_file) setup.rules["flow"] = game.rules->file_named("flow");
    setup.rules_hash = game.changed(game.rules, setup.rules)->hash();
    if (!script.setup.rules_hash.empty() && script.setup.rules_hash != setup.rules_hash)
        warn(script.rules_line,
             "this was recorded under other game rules, so the outcome may differ");

    setup.saves = saves_in(store, setup, program);
    return setup;
}

} // namespace engine
