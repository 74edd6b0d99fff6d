// Notices when files have been saved, added or removed, and their editor has finished.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace dev {

class FolderWatch {
public:
    // Each is a file, or a folder with all that is under it.
    explicit FolderWatch(std::vector<std::filesystem::path> places);

    // Call it a few times a second. It returns a file once that is the same in two calls.
    [[nodiscard]] std::vector<std::filesystem::path> changed();

private:
    using Stamps = std::map<std::filesystem::path, std::string>;

    [[nodiscard]] Stamps look() const;

    std::vector<std::filesystem::path> places_;
    Stamps handled_, seen_; // at each file's last change, and at the last look
};

} // namespace dev
