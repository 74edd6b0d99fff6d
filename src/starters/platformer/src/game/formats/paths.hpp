// Finds the file that a map or a sheet names.
#pragma once

#include "fsm/text.hpp"
#include "platform/files.hpp"

namespace paths {

// Windows and macOS ignore letter case, so a name that was written there may have it wrong.
inline std::filesystem::path as_on_disk(const std::filesystem::path& folder,
                                        const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    fs::path found;
    for (fs::path part : path) {
        std::error_code no_folder;
        const std::string wanted = fsm::lower_case(platform::to_text(part));
        for (const auto& entry : fs::exists(folder / found / part)
                                     ? fs::directory_iterator{}
                                     : fs::directory_iterator{folder / found, no_folder}) {
            if (fsm::lower_case(platform::to_text(entry.path().filename())) == wanted)
                part = entry.path().filename();
        }
        found /= part;
    }
    return found;
}

} // namespace paths
