#include "engine/app/flags.hpp"

#include "engine/data/script.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "platform/system.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <iostream>

namespace engine {
namespace {

namespace fs = std::filesystem;

void add_path(CLI::App& app, const std::string& name, std::optional<std::filesystem::path>& path,
              const std::string& type, const std::string& help) {
    const auto take = [&path, name](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError{name, "the path is empty"};
        path = platform::to_path(text);
    };
    app.add_option_function<std::string>(name, take, help)->type_name(type);
}

template <class Number>
void add_count(CLI::App& app, const std::string& name, std::optional<Number>& count,
               const std::string& help) {
    const auto take = [&count, name](const std::string& text) {
        count = static_cast<Number>(count_in(text, name, std::numeric_limits<Number>::max()));
    };
    app.add_option_function<std::string>(name, take, help)->type_name("N");
}

// A longer value is cut to the limit, which is enough for a game to see that it is too long.
void add_own(CLI::App& app, const OwnFlag& flag, Flags& flags) {
    const auto take = [&flags, name = flag.name](const std::string& text) {
        if (!text.empty()) flags.own[name] = text.substr(0, max_flag_bytes);
    };
    take(platform::page::parameter(flag.name));
    if (flag.is_used_once) platform::page::remove_parameter(flag.name);
    app.add_option_function<std::string>("--" + flag.name, take, flag.help)->type_name("TEXT");
}

void add_for_plugin(CLI::App& app, const PluginFlag& flag, Flags& flags) {
    const auto take = [&flags, name = flag.name](const std::string& text) {
        flags.for_plugins[name] = text;
    };
    if (flag.type.empty()) {
        app.add_flag_callback("--" + flag.name, [take] { take(""); }, flag.help);
    } else {
        app.add_option_function<std::string>("--" + flag.name, take, flag.help)
            ->type_name(flag.type);
    }
}

// Whether a path is the other, or leads into it, through any links.
bool is_within(const fs::path& path, const fs::path& other) {
    std::error_code absent;
    const auto real = [&](const fs::path& given) {
        return fs::weakly_canonical(fs::absolute(platform::real_path(given), absent), absent);
    };
    const fs::path way = real(path).lexically_relative(real(other));
    return fs::equivalent(path, other, absent) || (!way.empty() && *way.begin() != "..");
}

// Whether the game reads this file. Each of the player's is TOML, and no output is.
bool is_needed(const fs::path& file, const Flags& flags) {
    if ((flags.play && is_within(file, *flags.play)) ||
        (flags.flow && is_within(file, *flags.flow)))
        return true;
    std::error_code absent;
    if (platform::real_path(file).extension() == ".toml")
        return fs::exists(file, absent) || (flags.data_dir && is_within(file, *flags.data_dir));
    const fs::path assets = platform::assets_folder();
    return fs::exists(file, absent) && is_within(file, assets) &&
           !is_within(file, assets / "screenshots");
}

} // namespace

// CLI11's own numbers would take "-1" as huge and "010" as eight.
std::uint64_t count_in(const std::string& text, const std::string& flag, std::uint64_t most) {
    std::uint64_t count = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, count);
    if (result.ec == std::errc{} && result.ptr == end && count <= most) return count;
    throw BadFlags{flag + ": '" + text + "' isn't a whole number from 0 to " +
                   std::to_string(most)};
}

void refuse_conflicts(const Flags& flags) {
    if (flags.graph == "scxml" && flags.machine == "flow")
        throw BadFlags{"--graph scxml: SCXML has no stack; name a chart with --machine"};
    if (flags.record && flags.screenshot && is_within(*flags.record, *flags.screenshot))
        throw BadFlags{"--record and --screenshot: they name the same file"};
    for (const auto* output : {&flags.record, &flags.screenshot}) {
        if (*output && is_needed(**output, flags))
            throw BadFlags{platform::to_text(**output) +
                           ": it would be overwritten; write to another file"};
    }
}

std::optional<Flags> parse_flags(std::vector<std::string> words, const std::vector<OwnFlag>& own,
                                 const std::vector<PluginFlag>& added) {
    Flags flags{.none_given = words.empty()};
    CLI::App app{platform::program_title() + ". Give no flags to play.", platform::program_name()};
    app.set_version_flag("--version", platform::program_name() + " " + platform::program_version());
    app.add_flag("--headless", flags.headless, "No window or sound, as fast as possible");
    add_path(app, "--play", flags.play, "FILE", "Play a script or a recording");
    add_path(app, "--record", flags.record, "FILE", "Record this run, for --play to repeat");
    add_count(app, "--steps", flags.steps, "Stop after step N; there are 60 in a second");
    add_count(app, "--seed", flags.seed, "The seed of the run");
    const auto take_date = [&flags](const std::string& text) {
        flags.date = Date::parse(text);
        if (!flags.date)
            throw CLI::ValidationError{
                "--date", "'" + text + "' isn't a day from 1970 on, written as in 2027-03-01"};
    };
    app.add_option_function<std::string>("--date", take_date,
                                         "The day that the game takes for today")
        ->type_name("YYYY-MM-DD");
    app.add_option("--language", flags.language, "en, or the name of a file in assets/text")
        ->type_name("CODE");
    for (const OwnFlag& flag : own) add_own(app, flag, flags);
    app.add_flag("--autopilot", flags.autopilot, "Let the game's bot play, if it has one");
    app.add_flag("--trace", flags.trace, "Print each decision of the state manager");
    add_path(app, "--screenshot", flags.screenshot, "FILE", "Save the last frame as a PNG");
    add_path(app, "--flow", flags.flow, "FILE", "Use this table in place of assets/flow.toml");
    add_path(app, "--data-dir", flags.data_dir, "DIR", "Keep the player's files here");
    app.add_flag("--check", flags.check, "Check the flow, the charts and the other assets");
    CLI::Option* graph = app.add_option("--graph", flags.graph, "Print a machine as a diagram")
                             ->check(CLI::IsMember{{"dot", "mermaid", "csv", "scxml"}})
                             ->type_name("");
    app.add_option("--machine", flags.machine, "The machine for --graph: flow, or a chart's name")
        ->type_name("NAME")
        ->needs(graph);
    for (const PluginFlag& flag : added) add_for_plugin(app, flag, flags);

    try {
        std::reverse(words.begin(), words.end()); // CLI11 takes them from the back
        app.parse(words);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw BadFlags{error.what()};
    }
    return flags;
}

} // namespace engine
