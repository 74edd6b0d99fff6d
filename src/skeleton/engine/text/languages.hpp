// The languages that a game has: English, and one for each file in assets/text.
#pragma once

#include "engine/text/translation_file.hpp"

#include <memory>

namespace engine {

class Languages {
public:
    using Language = std::shared_ptr<const Translation>;

    // A file with an error is left out, or keeps the version that was read before.
    void read(const std::filesystem::path& assets, fsm::Findings& findings);
    // Makes these the languages. One that the source lacks is shown in English.
    void take(const std::vector<std::string>& codes, const Languages& source);

    std::string from_flag;                // --language; it holds until the player chooses
    std::vector<std::string> from_system; // the best first

    [[nodiscard]] const std::vector<Language>& all() const { return all_; } // English first
    [[nodiscard]] std::vector<std::string> codes() const;

    // The best match for a code such as "sr-RS" or "zh_TW", or null.
    [[nodiscard]] Language find(const std::string& code) const;
    // The one to use, given the player's choice, which may be "".
    [[nodiscard]] Language in_use(const std::string& chosen) const;

private:
    [[nodiscard]] Language exactly(const std::string& code) const; // or null

    std::vector<Language> all_{std::make_shared<const Translation>()};
};

} // namespace engine
