// What can be kept of a file that isn't valid TOML.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace engine {

// Its text without the few lines that were cut or repeated. There is none if it has more faults
// than that, or nothing else worth keeping.
[[nodiscard]] std::optional<std::string> sound_lines_of(const std::filesystem::path& file);

} // namespace engine
