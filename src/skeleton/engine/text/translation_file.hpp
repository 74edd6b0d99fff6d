// Reads one language from assets/text/CODE.toml.
#pragma once

#include "engine/data/text.hpp"
#include "fsm/findings.hpp"
#include "platform/translation.hpp"

namespace engine {

using platform::Translation;

// An entry that is wrong gets a warning, and is left in English. Throws if the file isn't TOML, or
// passes a limit.
[[nodiscard]] Translation read_translation(const Source& source, const std::string& code,
                                           fsm::Findings& findings);

// For --check: reports each character that none of the fonts has, and text that would be drawn
// backward or unshaped.
void check_characters(const std::filesystem::path& file, const std::filesystem::path& assets,
                      const std::string& usual_font, fsm::Findings& findings);

} // namespace engine
