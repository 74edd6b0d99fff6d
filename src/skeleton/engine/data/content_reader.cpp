#include "engine/data/content_reader.hpp"

#include "platform/files.hpp"

namespace engine {
namespace {

Paths paths_on_disk(const std::filesystem::path& assets, const std::string& folder) {
    Paths paths;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{
             assets / platform::to_path(folder), no_folder}) {
        paths.insert(platform::to_text(
            entry.path().lexically_relative(assets).lexically_normal().generic_u8string()));
    }
    return paths;
}

} // namespace

const Source& ContentReader::read(const std::string& path) {
    const std::filesystem::path file = assets / platform::to_path(path);
    const auto found = given.find(path);
    if (found == given.end()) {
        Source source = read_content_file(file);
        return files[path] = std::move(source);
    }
    if (found->second.text.empty())
        throw platform::Failure{platform::to_text(file), "there is no such file"};
    Source& source = files[path] = found->second;
    if (source.name.empty()) source.name = platform::to_text(file);
    return source;
}

std::vector<std::string> ContentReader::list(const std::string& folder, const Paths& extensions) {
    Paths paths = known ? *known : paths_on_disk(assets, folder);
    for (const auto& [path, source] : given) {
        if (source.text.empty()) paths.erase(path);
        if (!source.text.empty()) paths.insert(path);
    }
    const std::string start =
        platform::to_text((platform::to_path(folder) / "").lexically_normal().generic_u8string());
    std::erase_if(paths, [&](const std::string& path) {
        const std::filesystem::path file = platform::to_path(path);
        return !(path.starts_with(start) || start == ".") ||
               !extensions.contains(platform::to_text(file.extension())) ||
               platform::to_text(file.filename()).starts_with('.');
    });
    listed.insert(paths.begin(), paths.end());
    return {paths.begin(), paths.end()};
}

} // namespace engine
