// One language's words, as a file in assets/text gives them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace platform {

struct Translation {
    using Forms = std::map<std::string, std::string>; // by plural form; plain text is "other"

    std::string code = "en", name = "English";
    std::vector<std::string> fonts; // under assets; tried first for what the usual font lacks
    std::map<std::string, Forms> entries;

    [[nodiscard]] std::optional<std::string> find(const std::string& key,
                                                  std::optional<int> count) const;
};

// One spelling for a language's code: "ru_RU.UTF-8" is "ru-ru". Chinese gains its script, so
// "zh_TW" is "zh-hant-tw".
[[nodiscard]] std::string standard_code(const std::string& code);

// The plural form that a language uses for a count, by Unicode's CLDR: "zero", "one", "two", "few",
// "many" or "other". A language that it doesn't know counts as English does.
[[nodiscard]] std::string plural_form(const std::string& code, int count);
// Whether a translation may also give "many", which CLDR has here for millions or for fractions.
[[nodiscard]] bool has_rare_many(const std::string& code);

} // namespace platform
