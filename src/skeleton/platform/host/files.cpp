#include "platform/files.hpp"

#include "platform/page.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <memory>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace platform {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

#ifdef _WIN32
File open_file(const fs::path& path, bool write) {
    return File{_wfopen(path.c_str(), write ? L"wb" : L"rb")};
}
bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
// Returns -1 if another program has the lock.
std::intptr_t try_lock(const fs::path& folder) {
    return reinterpret_cast<std::intptr_t>(CreateFileW((folder / ".lock").c_str(), GENERIC_WRITE, 0,
                                                       nullptr, OPEN_ALWAYS,
                                                       FILE_FLAG_DELETE_ON_CLOSE, nullptr));
}
void unlock(std::intptr_t handle) {
    CloseHandle(reinterpret_cast<HANDLE>(handle));
}
#else
File open_file(const fs::path& path, bool write) {
    return File{std::fopen(path.c_str(), write ? "wb" : "rb")};
}
bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
// Returns -1 if another program has the lock. Some file systems have no locks; they go without.
std::intptr_t try_lock(const fs::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY);
    if (handle < 0 || flock(handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return handle;
    close(handle);
    return -1;
}
void unlock(std::intptr_t handle) {
    close(static_cast<int>(handle));
}
#endif

std::string size_text(std::size_t bytes) {
    const std::size_t kib = bytes / 1024;
    return kib < 1024 ? std::to_string(kib) + " KiB" : std::to_string(kib / 1024) + " MiB";
}

} // namespace

fs::path to_path(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string to_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    const auto too_large = [&] {
        return Failure{to_text(path),
                       "the file is larger than the limit of " + size_text(max_bytes)};
    };
    std::error_code no_size; // a pipe has none
    if (fs::file_size(path, no_size) > max_bytes && !no_size) throw too_large();

    const File file = open_file(path, false);
    std::string bytes;
    std::array<char, 16384> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > max_bytes) throw too_large();
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw Unreadable{to_text(path),
                         std::string{"can't read the file: "} + std::strerror(errno)};
    }
    return bytes;
}

fs::path real_path(fs::path path) {
    std::error_code no_link;
    for (int links = 0; links < 40 && fs::is_symlink(path, no_link); ++links) { // they may loop
        path = path.parent_path() / fs::read_symlink(path, no_link);
    }
    return path;
}

fs::path unused_path(const fs::path& stem, std::string_view ending) {
    std::error_code unreachable; // then writing fails too, and says why
    for (int number = 1;; ++number) {
        fs::path path = fs::path{stem} += "-" + std::to_string(number) + std::string{ending};
        if (!fs::exists(fs::symlink_status(path, unreachable))) return path;
    }
}

fs::path Extensions::file_of(const fs::path& stem) const {
    std::error_code unreachable; // then reading fails too, and says why
    const fs::path file = fs::path{stem} += first;
    return fs::exists(file, unreachable) ? file : fs::path{stem} += second;
}

fs::path Extensions::require(const fs::path& stem) const {
    std::error_code unreachable;
    fs::path file = file_of(stem);
    if (fs::status(file, unreachable).type() != fs::file_type::not_found) return file;
    throw Unreadable{to_text(fs::path{stem} += first),
                     "there is no such file, and no " + to_text(file.filename()) + " either"};
}

void replace_file(const fs::path& path, std::string_view bytes, const fs::path& model) {
    const fs::path target = real_path(path);
    fs::path draft = fs::path{target} += ".new";
    std::error_code error;
    fs::remove(draft, error); // one that a crash left
    if (std::exchange(error, {})) draft = unused_path(draft);

    std::error_code optional; // there may be no old file, and some disks keep no modes
    const fs::file_status old = fs::status(model.empty() ? target : model, optional);
    File file = open_file(draft, true);
    if (file && fs::exists(old)) fs::permissions(draft, old.permissions(), optional);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || !reach_disk(file.get())) {
        error = {errno, std::generic_category()};
    }
    file.reset();
    if (!error) page::store_file(target, draft);
    if (!error) fs::rename(draft, target, error);
    if (!error) return;

    const std::string cause = error.message();
    fs::remove(draft, error);
    throw Failure{to_text(path), "can't write the file: " + cause};
}

void write_file(const fs::path& path, std::string_view bytes) {
    const File file = open_file(path, true);
    if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0)
        return;
    throw Failure{to_text(path), std::string{"can't write the file: "} + std::strerror(errno)};
}

void move_file(const fs::path& from, const fs::path& to) {
    page::store_file(to, from);
    page::discard_file(from);
    std::error_code error;
    fs::rename(from, to, error);
    if (error) throw Failure{to_text(from), "can't move the file aside: " + error.message()};
}

void remove_file(const fs::path& path) {
    page::discard_file(path);
    std::error_code error;
    fs::remove(real_path(path), error);
    if (error) throw Failure{to_text(path), "can't remove the file: " + error.message()};
}

FolderLock::FolderLock(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Failure{to_text(folder), "can't make the folder: " + error.message()};
    page::fetch_files(folder); // another tab may have saved

    // Bounded, so that a stopped copy of the program can't hang this one.
    for (int tries = 0; tries < 1000; ++tries) {
        handle_ = try_lock(folder);
        if (handle_ != -1) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    throw Failure{to_text(folder), "can't lock the folder: it is in use, or closed to this user"};
}

FolderLock::~FolderLock() {
    unlock(handle_);
}

} // namespace platform
