#include "engine/text/languages.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <set>

namespace engine {
namespace {

using platform::standard_code;

std::set<std::filesystem::path> translations_in(const std::filesystem::path& assets) {
    std::set<std::filesystem::path> found;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator{assets / "text", no_folder}) {
        if (entry.path().extension() == ".toml" &&
            !platform::to_text(entry.path().filename()).starts_with('.'))
            found.insert(entry);
    }
    return found;
}

Languages::Language language_in(const std::filesystem::path& file,
                                const std::filesystem::path& assets, fsm::Findings& findings) {
    Translation language =
        read_translation(read_source(file), platform::to_text(file.stem()), findings);
    for (const std::string& font : language.fonts) {
        std::error_code absent;
        if (!std::filesystem::is_regular_file(assets / platform::to_path(font), absent))
            throw platform::Failure{platform::to_text(file),
                                    "'_fonts' names '" + font + "', which isn't in assets"};
    }
    return std::make_shared<const Translation>(std::move(language));
}

} // namespace

void Languages::read(const std::filesystem::path& assets, fsm::Findings& findings) {
    std::vector<Language> found{std::make_shared<const Translation>()};
    for (const std::filesystem::path& file : translations_in(assets)) {
        Language language = exactly(platform::to_text(file.stem()));
        try {
            language = language_in(file, assets, findings);
        } catch (const platform::Failure& failure) {
            findings.push_back(failure.finding);
            if (!language) findings.back().message += "; this language is left out";
        }
        if (language) (language->code == "en" ? found.front() : found.emplace_back()) = language;
    }
    all_ = found;
}

void Languages::take(const std::vector<std::string>& codes, const Languages& source) {
    all_ = {source.all_.front()};
    for (const std::string& code : codes) {
        const Language known = source.exactly(code);
        if (!exactly(code))
            all_.push_back(known ? known
                                 : std::make_shared<const Translation>(Translation{code, code}));
    }
}

std::vector<std::string> Languages::codes() const {
    std::vector<std::string> found;
    found.reserve(all_.size());
    for (const Language& language : all_) found.push_back(language->code);
    return found;
}

Languages::Language Languages::exactly(const std::string& code) const {
    const auto found = std::find_if(
        all_.begin(), all_.end(), [&](const Language& language) { return language->code == code; });
    return found != all_.end() ? *found : nullptr;
}

// It drops the code's last part until a file has that code, or one that begins so. A reader of
// Chinese gets only their own script.
Languages::Language Languages::find(const std::string& code) const {
    for (std::string wanted = standard_code(code); !wanted.empty() && wanted != "zh";) {
        for (const Language& language : all_) {
            if (standard_code(language->code) == wanted) return language;
        }
        for (const Language& language : all_) {
            if (standard_code(language->code).starts_with(wanted + "-")) return language;
        }
        wanted.resize(wanted.find('-') == std::string::npos ? 0 : wanted.rfind('-'));
    }
    return nullptr;
}

Languages::Language Languages::in_use(const std::string& chosen) const {
    std::vector<std::string> wishes = from_system;
    wishes.insert(wishes.begin(), {from_flag, chosen});
    for (const std::string& wish : wishes) {
        if (Language language = find(wish)) return language;
    }
    return all_.front();
}

} // namespace engine
