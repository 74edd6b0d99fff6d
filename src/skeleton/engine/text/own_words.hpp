// The skeleton's own words that no screen may happen to show, for the explorer to list to a
// translator.
#pragma once

#include "platform/text.hpp"

namespace engine {

// What the engine's notices say to a player.
namespace notice {
constexpr const char* not_saved = "Your settings or scores couldn't be saved.";
constexpr const char* not_read = "Your settings or scores couldn't all be read.";
constexpr const char* recorded = "The recording is saved as {file}";
constexpr const char* not_recorded = "The recording couldn't be saved.";
} // namespace notice

[[nodiscard]] std::vector<std::string> own_words(); // as the keys of a translation

// A state's name as a screen reader says it: HighScores is "High scores".
[[nodiscard]] platform::Text spoken_name(const std::string& state);

} // namespace engine
