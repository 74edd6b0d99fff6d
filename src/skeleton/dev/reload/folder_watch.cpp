#include "reload/folder_watch.hpp"

#include "engine/data/text.hpp"
#include "platform/files.hpp"

#include <utility>

namespace dev {
namespace {

namespace fs = std::filesystem;

// Text that changes whenever the file does. On some disks the time is too coarse to show a quick
// second save, so a TOML file, which is small, gives its own text.
std::string stamp_of(const fs::path& file) {
    try {
        if (file.extension() == ".toml") return "=" + engine::read_source(file).text;
    } catch (const platform::Failure& failure) {
        return failure.what();
    }
    std::error_code gone; // which gives values of its own
    const auto time = fs::last_write_time(file, gone).time_since_epoch().count();
    return std::to_string(static_cast<std::int64_t>(time)) + " " +
           std::to_string(fs::file_size(file, gone));
}

} // namespace

FolderWatch::FolderWatch(std::vector<fs::path> places)
    : places_{std::move(places)}, handled_{look()}, seen_{handled_} {}

FolderWatch::Stamps FolderWatch::look() const {
    constexpr auto options = fs::directory_options::follow_directory_symlink |
                             fs::directory_options::skip_permission_denied;
    Stamps stamps;
    for (const fs::path& place : places_) {
        std::error_code fault; // a folder may vanish while it is being read
        if (fs::is_regular_file(place, fault)) stamps[place] = stamp_of(place);
        for (fs::recursive_directory_iterator entry{place, options, fault}, end; entry != end;
             entry.increment(fault)) {
            if (platform::to_text(entry->path().filename()).starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(fault)) {
                stamps[entry->path()] = stamp_of(entry->path());
            }
        }
    }
    return stamps;
}

std::vector<fs::path> FolderWatch::changed() {
    Stamps before = std::exchange(seen_, look());
    if (seen_ == handled_) return {};
    for (const auto& file : seen_) handled_.try_emplace(file.first); // a new one was "" before

    std::vector<fs::path> files;
    for (auto& [file, handled] : handled_) {
        const std::string now = seen_.contains(file) ? seen_.at(file) : "";
        if (now == before[file] && now != std::exchange(handled, now)) files.push_back(file);
    }
    std::erase_if(handled_, [](const auto& file) { return file.second.empty(); });
    return files;
}

} // namespace dev
