#include "engine/save/declared.hpp"

#include "engine/data/content_reader.hpp"
#include "engine/data/machine_file.hpp"
#include "platform/files.hpp"

namespace engine {
namespace {

// Line endings don't count, nor do a TOML file's comments.
std::uint64_t fingerprint_of(const Source& source, std::uint64_t hash) {
    if (source.name.ends_with(".toml")) return fingerprint(parse_toml(source), hash);
    Value whole{.text = source.text};
    std::erase(whole.text, '\r');
    return fingerprint(whole, hash);
}

} // namespace

std::vector<std::string> DeclaredFiles::files_in(const std::string& folder,
                                                 const std::set<std::string>& extensions) const {
    return reader_->list(folder, extensions);
}

const std::filesystem::path& DeclaredFiles::folder() const {
    return reader_->assets;
}

fsm::Findings& DeclaredFiles::findings() const {
    return reader_->findings;
}

void DeclaredFiles::declare_data(const std::vector<std::string>& paths,
                                 const std::function<void(const Files&)>& build) {
    try {
        Files files;
        for (const std::string& path : paths) {
            if (!platform::to_path(path).has_extension())
                throw std::logic_error{"the data file '" + path + "' needs an extension"};
            files[path] = reader_->read(path);
        }
        build(files);
        if (fsm::has_error(findings())) return;
        for (const std::string& path : paths)
            fingerprint_ = fingerprint_of(files.at(path), fingerprint_);
    } catch (const platform::Failure& failure) {
        fsm::Finding& finding = findings().emplace_back(failure.finding);
        if (finding.kind.empty()) finding.kind = "invalid";
    }
}

void DeclaredFiles::declare_chart(const std::string& path,
                                  const std::function<void(const fsm::Spec&)>& build) {
    declare_data({path}, [&](const Files& files) {
        const auto spec = read_spec(files.at(path), MachineKind::chart, findings());
        if (!spec) return;
        reader_->charts.push_back({platform::to_text(platform::to_path(path).stem()), path, *spec});
        build(*spec);
    });
}

void read_form(const Source& source, fsm::Findings& findings,
               const std::function<void(Form&)>& fields) {
    fsm::Report report{source.name, findings};
    Fields::read(parse_toml(source), report, [&](Fields& table) {
        Form form{table, 1};
        fields(form);
    });
}

} // namespace engine
