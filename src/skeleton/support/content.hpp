// Reads a game's Content, for a test of its rules that needs no screens.
#pragma once

#include "engine/data/content_reader.hpp"
#include "engine/save/typed_files.hpp"
#include "support/program.hpp"

namespace support {

// Fails the test if a file has an error. `edits` take the place of files, by their paths.
template <class Content>
Content content_in(const fs::path& assets = assets_dir, const engine::Files& edits = {}) {
    engine::ContentReader reader{assets, edits};
    Content content{{reader}};
    for (const fsm::Finding& finding : reader.findings)
        REQUIRE_MESSAGE(finding.level != fsm::Level::error, finding.text());
    return content;
}

} // namespace support
