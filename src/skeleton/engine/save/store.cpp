#include "engine/save/store.hpp"

#include "engine/save/salvage.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;
using platform::Failure;
using platform::to_text;

fs::path spare_path(const fs::path& path) {
    return platform::unused_path(fs::path{path} += ".damaged");
}

void copy_to(const fs::path& spare, const fs::path& path) {
    platform::replace_file(spare, read_source(path).text, path);
}

} // namespace

void Store::read(const std::string& name, const Fields::Reader& reader, int newest_format) {
    fsm::Findings findings;
    if (inspect(name, reader, newest_format, findings) != Health::damaged || !folder_) {
        for (const fsm::Finding& finding : findings) warn(finding);
        return;
    }
    try {
        const platform::FolderLock lock{*folder_};
        findings.clear(); // another copy of the program may have dealt with it meanwhile
        if (inspect(name, reader, newest_format, findings) == Health::damaged)
            set_aside(name, findings.front());
        inspect(name, reader, newest_format, findings); // what was saved from it
    } catch (const Failure& failure) {
        for (const fsm::Finding& finding : findings) warn(finding);
        warn(failure.finding);
    }
}

bool Store::peek(const std::string& name, const Fields::Reader& reader, int newest_format) {
    fsm::Findings unread;
    const Health health = inspect(name, reader, newest_format, unread);
    return health == Health::good || health == Health::flawed;
}

bool Store::has_changed(const std::string& name) {
    if (!folder_) return false;
    std::string bytes;
    try {
        std::error_code unknown;
        if (fs::exists(path_of(name), unknown)) bytes = read_source(path_of(name)).text;
    } catch (const Failure& failure) {
        bytes = failure.what();
    }
    return bytes != std::exchange(last_seen_[name], bytes);
}

int Store::take_lost_saves(const std::string& name) {
    return folder_ ? platform::page::take_lost_saves(path_of(name)) : 0;
}

bool Store::write(const std::string& name, const Fields::Reader& reader,
                  const std::function<std::optional<std::string>()>& text, int newest_format) {
    const fs::path path = path_of(name);
    try {
        if (!folder_) return write_in_memory(name, reader, text, newest_format);
        const platform::FolderLock lock{*folder_};
        fsm::Findings findings;
        Health health = inspect(name, reader, newest_format, findings);
        if (health == Health::damaged) {
            set_aside(name, findings.front());
            health = inspect(name, reader, newest_format, findings = {});
        }
        if (health == Health::off_limits) throw Failure{findings.front()};
        const std::optional<std::string> bytes = text();
        if (!bytes) return true;
        if (health == Health::flawed) copy_to(spare_path(path), path);
        bytes->empty() ? platform::remove_file(path) : platform::replace_file(path, *bytes);
        return true;
    } catch (const Failure& failure) {
        if (!unsaved.contains(name))
            warn({.file = to_text(path), .message = "couldn't save: " + failure.finding.message},
                 notice::not_saved);
        return false;
    }
}

bool Store::write_in_memory(const std::string& name, const Fields::Reader& reader,
                            const std::function<std::optional<std::string>()>& text,
                            int newest_format) {
    peek(name, reader, newest_format);
    const std::optional<std::string> bytes = text();
    if (bytes && bytes->empty()) files_.erase(name);
    if (bytes && !bytes->empty()) files_[name] = {name, *bytes};
    return true;
}

void Store::keep_copy(const std::string& name) {
    if (folder_) copy_to(path_of(name) += ".replaced", path_of(name));
}

Store::Health Store::inspect(const std::string& name, const Fields::Reader& reader,
                             int newest_format, fsm::Findings& findings) {
    std::error_code unknown; // if the folder is closed to this user, reading will say so
    if (folder_ ? fs::status(path_of(name), unknown).type() == fs::file_type::not_found
                : !files_.contains(name))
        return Health::good;
    try {
        const Source source = folder_ ? read_source(path_of(name)) : files_.at(name);
        const Value root = parse_toml(source);
        if (root.items.empty()) throw Failure{source.name, "the file is empty", 1};
        fsm::Report report{source.name, findings};
        for (const Value& value : root.items) {
            if (value.key != "format" || value.number <= newest_format) continue;
            report.error(value.line, "", "a newer version wrote this file, so it is left alone");
            return Health::off_limits;
        }
        Fields::read(root, report, [&](Fields& fields) {
            int format = 1;
            if (fields.require({"format"})) fields.get("format", format, 1, newest_format);
            reader(fields);
        });
        return findings.empty() ? Health::good : Health::flawed;
    } catch (const platform::Unreadable& failure) {
        findings.push_back(failure.finding);
        return Health::off_limits;
    } catch (const Failure& failure) {
        findings.push_back(failure.finding);
        return Health::damaged;
    }
}

void Store::set_aside(const std::string& name, fsm::Finding cause) {
    const fs::path path = platform::real_path(path_of(name)), spare = spare_path(path);
    const std::optional<std::string> rest = sound_lines_of(path);
    rest ? copy_to(spare, path) : platform::move_file(path, spare);
    if (rest) platform::replace_file(path, *rest);
    cause.message += "; it is kept as " + to_text(spare.filename());
    if (rest) cause.message += ", and its other lines are used";
    warn(cause);
}

fs::path Store::path_of(const std::string& name) const {
    return folder_.value_or("") / (name + ".toml");
}

void Store::warn(fsm::Finding finding, const char* meaning) {
    finding.level = fsm::Level::warning;
    notices_.report(finding, meaning);
}

} // namespace engine
