#include "engine/start/launch.hpp"

#include "engine/app/upkeep.hpp"
#include "engine/replay/recorder.hpp"
#include "engine/replay/script_player.hpp"
#include "engine/start/asset_check.hpp"
#include "engine/start/first_setup.hpp"
#include "fsm/diagram/diagram.hpp"
#include "platform/files.hpp"

#include <iostream>

namespace engine {
namespace {

Exit run(std::unique_ptr<AnyGame> game, const Flags& flags, const std::vector<Plugin>& plugins) {
    Script script = script_for(flags);
    if (const auto done = read_assets(*game, flags, script, platform::assets_folder()))
        return *done;

    // It is shared, because a browser goes on calling the function after `main` has returned.
    const auto program = std::make_shared<Program>(std::move(game), flags);
    if (const auto done = prepare(*program, std::move(script), plugins)) return *done;
    platform::run_frames([program] {
        if (program->frame()) return true;
        program->finish();
        return false;
    });
    return program->status;
}

void print_graph(const Flags& flags, const Rulebook& rules) {
    std::string names = "flow";
    const fsm::Spec* spec = flags.machine == "flow" ? &rules.flow.spec : nullptr;
    for (const ChartSource& chart : rules.charts) {
        if (chart.name == flags.machine) spec = &chart.spec;
        names += ", " + chart.name;
    }
    if (spec == nullptr)
        throw BadFlags{"--machine: no machine is named '" + flags.machine + "'; use one of " +
                       names};
    try {
        std::cout << (flags.graph == "dot"     ? fsm::to_dot(*spec)
                      : flags.graph == "csv"   ? fsm::to_csv(*spec)
                      : flags.graph == "scxml" ? fsm::to_scxml(*spec, platform::ticks_per_second)
                                               : fsm::to_mermaid(*spec));
    } catch (const fsm::NoScxml& refusal) {
        throw platform::Failure{refusal.finding};
    }
}

} // namespace

int launch(int argc, char** argv, const std::vector<OwnFlag>& own_flags,
           const std::vector<MakePlugin>& plugins,
           const std::function<std::unique_ptr<AnyGame>()>& make_game) {
    const std::string error = platform::program_name() + ": error: ";
    try {
        std::vector<Plugin> made;
        std::vector<PluginFlag> added;
        for (const MakePlugin make : plugins) {
            const Plugin& plugin = made.emplace_back(make());
            added.insert(added.end(), plugin.flags.begin(), plugin.flags.end());
        }
        Exit status = Exit::success;
        if (auto flags = parse_flags(platform::arguments(argc, argv), own_flags, added)) {
            refuse_conflicts(*flags);
            for (const Plugin& plugin : made) plugin.read_flags(*flags);
            if (flags->never_stops())
                throw BadFlags{"--headless: it would never stop; add --steps or --play"};
            status = run(make_game(), *flags, made);
        }
        if (std::cout.flush()) return static_cast<int>(status);
        throw std::runtime_error{"can't write to standard output; the disk may be full"};
    } catch (const BadFlags& bad) {
        platform::show_error(error + bad.what() + "; see --help");
        return static_cast<int>(Exit::bad_flags);
    } catch (const platform::Failure& failure) {
        platform::show_error(failure.what(), argc <= 1);
    } catch (const std::exception& other) {
        platform::show_error(error + other.what(), argc <= 1);
    }
    return static_cast<int>(Exit::failure);
}

Script script_for(const Flags& flags) {
    return flags.play ? parse_script(read_source(*flags.play, max_script_bytes)) : Script{};
}

std::optional<Exit> read_assets(AnyGame& game, const Flags& flags, const Script& script,
                                const std::filesystem::path& assets) {
    fsm::Findings findings;
    game.assets = assets;
    game.flow_file = flags.flow;
    const Files& recorded = script.setup.rules;
    game.rules =
        game.read_rules(findings, recorded.contains("flow") ? recorded.at("flow") : Source{});
    for (fsm::Finding& finding : findings) {
        if (finding.kind == no_picture) finding.level = fsm::Level::error, finding.kind = "invalid";
    }
    const bool can_start = !fsm::has_error(findings);
    game.languages.read(assets, findings); // a damaged translation is left out
    if (flags.check && can_start) check_assets(game, findings);
    if (!can_start || (flags.check && !findings.empty())) {
        platform::show_error(report_of(findings), flags.none_given);
        return Exit::failure;
    }
    if (!findings.empty()) std::cerr << report_of(findings) << '\n';

    if (!flags.language.empty() && !game.languages.find(flags.language)) {
        throw BadFlags{"--language: no language has the code '" + flags.language +
                       "'; use one of " + fsm::joined(game.languages.codes(), ", ")};
    }
    if (!flags.graph.empty()) print_graph(flags, *game.rules);
    return flags.check || !flags.graph.empty() ? std::optional{Exit::success} : std::nullopt;
}

std::optional<Exit> prepare(Program& program, Script script, const std::vector<Plugin>& plugins) {
    if (!program.last_step && (program.flags.headless || script.complete))
        program.last_step = script.last_step;
    auto player = std::make_unique<ScriptPlayer>(program, std::move(script));
    program.setup = first_setup(program, player->script, player->store());
    auto recorder = std::make_unique<Recorder>(program);

    // Observers see an input in this order.
    program.observers.push_back(std::make_unique<Upkeep>(program));
    for (const Plugin& plugin : plugins) {
        if (const auto done = plugin.attach(program, *recorder, *player)) return done;
    }
    program.observers.push_back(std::move(recorder));
    program.observers.push_back(std::move(player));
    program.start();
    return std::nullopt;
}

} // namespace engine
