// Reading whole files, and replacing them so that a crash can't leave half of one.
#pragma once

#include "fsm/findings.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace platform {

// A fault that the user can mend. `what()` reads "FILE:LINE: error: cause".
struct Failure : std::runtime_error {
    Failure(const std::string& file, const std::string& cause, int line = 0)
        : Failure{fsm::Finding{.file = file, .line = line, .message = cause}} {}
    explicit Failure(fsm::Finding found) : runtime_error{found.text()}, finding{std::move(found)} {}

    fsm::Finding finding;
};

// The system wouldn't hand a file over. That says nothing of what is in it.
struct Unreadable : Failure {
    using Failure::Failure;
};

// Paths are UTF-8 wherever they are text, on Windows too.
[[nodiscard]] std::filesystem::path to_path(std::string_view text);
[[nodiscard]] std::string to_text(const std::filesystem::path& path);

// Where a symbolic link leads, whether or not a file is there. Any other path is its own.
[[nodiscard]] std::filesystem::path real_path(std::filesystem::path path);
// The first of STEM-1, STEM-2 and so on that names nothing yet.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& stem,
                                                std::string_view ending = "");

// The two kinds of file that an asset may be. It is named by a stem, which has no extension.
struct Extensions {
    std::string_view first, second;

    // The first kind if that file exists, and else the second.
    [[nodiscard]] std::filesystem::path file_of(const std::filesystem::path& stem) const;
    // The same, but throws Failure if neither exists.
    [[nodiscard]] std::filesystem::path require(const std::filesystem::path& stem) const;
};

// These follow symbolic links, and throw Failure.
// A file past the limit is refused without being read to its end.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
// The new file has the permissions of the old one, or of `model` if one is given.
void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& model = {});
void write_file(const std::filesystem::path& path, std::string_view bytes); // in place
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);
void remove_file(const std::filesystem::path& path);

// Makes other copies of the program wait while this one changes a folder's files.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder); // makes the folder, or throws
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    std::intptr_t handle_ = -1;
};

} // namespace platform
