// Writes the files that a translator fills in.
#pragma once

#include "explorer/storyboard.hpp"

namespace explorer {

// to-translate/new.toml has every word that was found, and ends with comments on the text that was
// drawn as a std::string, and so can't be translated. Each language that lacks some gets
// to-translate/CODE.toml with those, and a line on standard output.
void write_word_lists(const Discoveries& found, const Game& game,
                      const std::filesystem::path& folder);

} // namespace explorer
