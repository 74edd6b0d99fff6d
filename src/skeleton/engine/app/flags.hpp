// The command line.
#pragma once

#include "engine/data/date.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace engine {

// A flag that a game adds, as --NAME TEXT. In a browser it is #NAME=TEXT in the page's address.
struct OwnFlag {
    std::string name, help;
    bool is_used_once = false; // it then leaves the address, so that a reload doesn't have it
};

// A flag that a plugin adds. It is a switch, unless it has a `type` to show in --help.
struct PluginFlag {
    std::string name, type, help;
};

struct Flags {
    bool headless = false, autopilot = false, trace = false, check = false;
    std::optional<std::filesystem::path> play, record, screenshot, flow, data_dir;
    std::optional<std::int64_t> steps;
    std::optional<std::uint64_t> seed;
    std::string graph; // dot, mermaid, csv or scxml
    std::string machine = "flow";
    bool none_given = false;
    std::string language;
    std::optional<Date> date;
    std::map<std::string, std::string> own, for_plugins; // those that were given, by name

    [[nodiscard]] bool never_stops() const {
        return headless && !steps && !play && !check && graph.empty();
    }
};

enum class Exit : std::uint8_t { success, failure, bad_flags };

struct BadFlags : std::runtime_error {
    using runtime_error::runtime_error;
};

// These throw BadFlags. The first returns nothing if it has printed the help or the version.
[[nodiscard]] std::optional<Flags> parse_flags(std::vector<std::string> words,
                                               const std::vector<OwnFlag>& own,
                                               const std::vector<PluginFlag>& added);
void refuse_conflicts(const Flags& flags);
[[nodiscard]] std::uint64_t count_in(const std::string& text, const std::string& flag,
                                     std::uint64_t most = INT64_MAX);

} // namespace engine
