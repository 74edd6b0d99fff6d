// Adds the tools. A package links left_out.cpp in its place. They depend on the game, and never the
// reverse: each but the explorer is an engine::Observer, and works only through inputs and outputs.
// To freeze, it drops the pump's ticks. To reload a file, it sends the text as an input. To rewind,
// it has the program make a new instance with silent outputs, and sends that the recorder's log.
#include "explorer/explorer.hpp"
#include "inspector/inspector.hpp"
#include "inspector/live_view.hpp"
#include "platform/files.hpp"
#include "reload/page_editor.hpp"
#include "tool_flags.hpp"
#include "watch/watcher.hpp"

#include <sstream>

namespace dev {
namespace {

std::optional<double> effort_in(const engine::Flags& flags) {
    if (!flags.for_plugins.contains("effort")) return std::nullopt;
    std::istringstream text{flags.for_plugins.at("effort")};
    double effort = 0;
    if (text >> effort && text.eof() && effort >= 0.1 && effort <= 10'000) return effort;
    throw engine::BadFlags{"--effort goes from 0.1 to 10000"};
}

using namespace engine;

void read_flags(Flags& flags, Handover& handover) {
    const auto& given = flags.for_plugins;
    if (given.contains("from")) {
        if (!flags.play) throw BadFlags{"--from requires --play"};
        if (given.at("from") != "end") static_cast<void>(count_in(given.at("from"), "--from"));
    }
    if (given.contains("watch")) {
        if (given.at("watch").empty()) throw BadFlags{"--watch: the path is empty"};
        if (given.contains("explore") || flags.record || flags.headless || flags.steps ||
            flags.check || !flags.graph.empty())
            throw BadFlags{
                "--watch excludes --explore, --record, --headless, --steps, --check and --graph"};
        handover = take_over(platform::to_path(given.at("watch")), flags);
    }
    if (effort_in(flags) && !given.contains("explore"))
        throw BadFlags{"--effort requires --explore"};
    if (!given.contains("explore")) return;
    if (given.at("explore").empty()) throw BadFlags{"--explore: the path is empty"};
    if (given.contains("from") || flags.record || flags.steps || flags.screenshot || flags.check ||
        !flags.graph.empty())
        throw BadFlags{
            "--explore excludes --from, --record, --steps, --screenshot, --check and --graph"};
    flags.headless = true;
    flags.steps = 0;
    flags.data_dir.reset(); // it never touches the player's files
}

Exit explore([[maybe_unused]] Program& program, [[maybe_unused]] const Script& script) {
#ifdef HAS_EXPLORER
    return explorer::explore(program, script, effort_in(program.flags).value_or(1));
#else
    throw std::runtime_error{"--explore is only in development builds on Linux and macOS"};
#endif
}

std::optional<Exit> add_tools(Program& program, Recorder& recorder, ScriptPlayer& player,
                              const Handover& handover) {
    const auto& given = program.flags.for_plugins;
    if (given.contains("explore")) return explore(program, player.script);

    auto rewinder = std::make_unique<Rewinder>(program, recorder, player);
    if (given.contains("from")) {
        const std::string& from = given.at("from");
        rewinder->begin_at(from == "end" ? player.end() : static_cast<Step>(count_in(from, "")));
    }
    auto hot_reload = std::make_unique<HotReload>(program, *rewinder, player);

    // They see an input in this order.
    program.observers.push_back(std::make_unique<inspector::Inspector>(program, *rewinder, player,
                                                                       given.contains("inspect")));
    if (PageEditor::is_on_page())
        program.observers.push_back(std::make_unique<PageEditor>(program, *hot_reload, *rewinder));
    program.observers.push_back(std::move(hot_reload));
    if (given.contains("watch")) {
        program.observers.push_back(std::make_unique<Watcher>(
            program, *rewinder, player, platform::to_path(given.at("watch")), handover));
    }
    program.observers.push_back(std::move(rewinder));
    return std::nullopt;
}

} // namespace
} // namespace dev

engine::Plugin inspector::attach() {
    const auto handover = std::make_shared<dev::Handover>();
    return {dev::tool_flags(),
            [handover](engine::Flags& flags) { dev::read_flags(flags, *handover); },
            [handover](auto&... parts) { return dev::add_tools(parts..., *handover); }};
}
