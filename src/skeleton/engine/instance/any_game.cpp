#include "engine/instance/any_game.hpp"

#include "engine/data/machine_file.hpp"
#include "platform/files.hpp"

namespace engine {
namespace {

constexpr const char* flow_path = "flow.toml";

// Raise this when the same input can do something else in the skeleton's own lists or rows of
// Options, so that old recordings warn.
constexpr std::uint64_t input_version = 2;

// An effect changes nothing in a run.
Value without_effects(Value flow) {
    for (Value& state : flow.items) {
        for (Value& row : state.items)
            std::erase_if(row.items, [](const Value& key) { return key.key == "effect"; });
    }
    return flow;
}

} // namespace

std::string Rulebook::hash() const {
    return in_hex(input_version +
                  fingerprint(without_effects(parse_toml(files.at(flow_path))), content_hash));
}

std::string Rulebook::path_of(const std::string& name) const {
    for (const ChartSource& chart : charts) {
        if (chart.name == name) return chart.path;
    }
    return name == "flow" ? flow_path : name;
}

std::string Rulebook::name_of(const std::string& path) const {
    for (const ChartSource& chart : charts) {
        if (chart.path == path && path_of(chart.name) == path) return chart.name;
    }
    return path == flow_path ? "flow" : path;
}

Source Rulebook::file_named(const std::string& name) const {
    const auto found = files.find(path_of(name));
    return found != files.end() ? found->second : Source{};
}

SharedRules AnyGame::read_rules(fsm::Findings& findings, const Source& own_flow) {
    ContentReader reader{assets};
    if (!own_flow.text.empty()) reader.given[flow_path] = own_flow;
    try {
        if (flow_file) reader.given[flow_path] = read_content_file(*flow_file);
    } catch (const platform::Failure& failure) {
        findings.push_back(failure.finding);
        return nullptr;
    }
    return build(std::move(reader), findings);
}

SharedRules AnyGame::changed(const SharedRules& before, const Files& changes,
                             fsm::Findings& findings) {
    ContentReader reader{assets, before->files, before->listed};
    for (const auto& [name, change] : changes) {
        if (!platform::to_path(before->path_of(name)).has_extension()) {
            findings.push_back({.file = name, .message = "no machine has that name"});
            return nullptr;
        }
        Source& file = reader.given[before->path_of(name)];
        file = {change.name.empty() ? file.name : change.name, change.text};
    }
    Files wanted = reader.given;
    std::erase_if(wanted, [](const auto& file) { return file.second.text.empty(); });
    for (const SharedRules& known : built_) {
        if (known->files != wanted) continue;
        findings.insert(findings.end(), known->warnings.begin(), known->warnings.end());
        return known;
    }
    SharedRules after = build(std::move(reader), findings);
    for (const auto& [name, change] : changes) {
        const std::string path = before->path_of(name);
        if (!after || change.text.empty() || before->files.contains(path) ||
            after->files.contains(path))
            continue;
        findings.push_back({.file = name, .message = "the game reads no such file"});
        return nullptr;
    }
    return after;
}

SharedRules AnyGame::changed(const SharedRules& before, const Files& changes) {
    if (changes.empty()) return before;
    fsm::Findings findings;
    if (SharedRules after = changed(before, changes, findings)) return after;
    std::erase_if(findings, [](const auto& each) { return each.level != fsm::Level::error; });
    throw platform::Failure{findings.front()};
}

SharedRules AnyGame::build(ContentReader reader, fsm::Findings& findings) {
    Rulebook rulebook;
    try {
        if (auto flow = read_flow(reader.read(flow_path), vocabulary, reader.findings))
            rulebook.flow = std::move(*flow);
        build_content(reader, rulebook);
    } catch (const platform::Failure& failure) {
        reader.findings.push_back(failure.finding);
    }
    findings.insert(findings.end(), reader.findings.begin(), reader.findings.end());
    if (fsm::has_error(reader.findings)) return nullptr;
    rulebook.files = std::move(reader.files);
    rulebook.listed = std::move(reader.listed);
    rulebook.charts = std::move(reader.charts);
    rulebook.warnings = std::move(reader.findings);
    std::erase_if(built_, [&](const SharedRules& known) { return known->files == rulebook.files; });
    return built_.emplace_back(std::make_shared<const Rulebook>(std::move(rulebook)));
}

} // namespace engine
