// The folder of the player's files, and the care that keeps them from being lost:
//
// - A file is replaced whole or not at all, and read again under a lock just before. It keeps its
//   permissions, and a symbolic link's target is what is replaced.
// - One that can't be parsed is moved to NAME.toml.damaged-N. If up to eight lines are at fault,
//   the others are put back; otherwise the defaults apply. One with a bad value loses only that,
//   and is copied there before it is replaced.
// - One of a newer format, or one that the system won't let be read, is left alone.
#pragma once

#include "engine/data/fields.hpp"
#include "engine/text/own_words.hpp"
#include "engine/ui/notices.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace engine {

class Store {
public:
    // With no folder, it keeps the files given in memory.
    Store(std::optional<std::filesystem::path> folder, Files files, Notices& notices)
        : folder_{std::move(folder)}, files_{std::move(files)}, notices_{notices} {}

    // Each file as this program first read it or last wrote it, to tell another copy's saves by.
    std::map<std::string, std::string> own_texts;

    // The changes to a record that couldn't be saved. They wait here to be tried again, because a
    // rewind destroys the record. A write that fails while its file is listed gives no new warning.
    struct Unsaved {
        Value before;
        std::optional<Value> after; // none for a removal
        bool replaces = false;
    };
    std::map<std::string, Unsaved> unsaved;

    // Calls `reader` if the file is there and can be read. Faults become warnings.
    void read(const std::string& name, const Fields::Reader& reader, int newest_format = 1);

    // The same, but it reports and mends nothing. Returns false if the file is there and unusable.
    bool peek(const std::string& name, const Fields::Reader& reader, int newest_format = 1);
    // Whether the file's bytes are other than at the last call.
    [[nodiscard]] bool has_changed(const std::string& name);
    // How many of this copy's latest saves another tab of a browser has overwritten unseen.
    [[nodiscard]] int take_lost_saves(const std::string& name);

    // Reads the file as it now is, then replaces it with `text()`, or removes it if that is empty,
    // or leaves it if there is none. Returns false after a fault, which becomes a warning.
    bool write(const std::string& name, const Fields::Reader& reader,
               const std::function<std::optional<std::string>()>& text, int newest_format = 1);

    // For `text` to call when it is about to replace something that the player may still want.
    void keep_copy(const std::string& name);

    [[nodiscard]] const Files& files_in_memory() const { return files_; }

private:
    enum class Health : std::uint8_t { good, flawed, damaged, off_limits };

    Health inspect(const std::string& name, const Fields::Reader& reader, int newest_format,
                   fsm::Findings& findings);
    bool write_in_memory(const std::string& name, const Fields::Reader& reader,
                         const std::function<std::optional<std::string>()>& text,
                         int newest_format);
    void set_aside(const std::string& name, fsm::Finding cause);
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const;
    void warn(fsm::Finding finding, const char* meaning = notice::not_read);

    std::optional<std::filesystem::path> folder_;
    Files files_;
    std::map<std::string, std::string> last_seen_;
    Notices& notices_;
};

} // namespace engine
