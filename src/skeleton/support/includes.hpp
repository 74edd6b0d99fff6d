// For the tests that includes point one way only.
#pragma once

#include "support/program.hpp"

#include <map>
#include <sstream>

namespace support {

// For each path, how its includes may begin. The longest path that fits a file counts.
using Layers = std::map<std::string, Words>;

inline bool is_the_projects(const std::string& header) {
    return fs::is_regular_file(source_dir / "src" / header) ||
           fs::is_regular_file(fs::path{paths().skeleton} / header) ||
           fs::is_regular_file(fs::path{paths().skeleton} / "dev" / header);
}

// The rules are about the project's own headers, so a library's are always allowed.
inline bool may_include(const Layers& layers, const std::string& file, const std::string& header) {
    if (!is_the_projects(header)) return true;
    Words allowed;
    for (const auto& rule : layers) {
        if (file.starts_with(rule.first)) allowed = rule.second;
    }
    return std::any_of(allowed.begin(), allowed.end(),
                       [&](const std::string& start) { return header.starts_with(start); });
}

// Checks each include of each file under `root` that a rule covers, and returns how many there
// were.
template <class Allowed>
int check_includes(const Layers& layers, Allowed is_allowed,
                   const fs::path& root = source_dir / "src") {
    int seen = 0;
    for (const auto& entry : fs::recursive_directory_iterator{root}) {
        const std::string file = entry.path().lexically_relative(root).generic_string();
        const auto covers = [&](const auto& rule) { return file.starts_with(rule.first); };
        if (!file.ends_with("pp") || std::none_of(layers.begin(), layers.end(), covers)) continue;
        std::istringstream lines{read(entry)};
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("#include ")) continue;
            std::string header = line.substr(10, line.find_first_of("\">", 10) - 10);
            if (const fs::path beside = entry.path().parent_path() / header;
                fs::is_regular_file(beside))
                header = beside.lexically_normal().lexically_relative(root).generic_string();
            CHECK_MESSAGE(is_allowed(file, header), file, " includes ", header);
            ++seen;
        }
    }
    return seen;
}

} // namespace support
