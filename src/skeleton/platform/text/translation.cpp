#include "platform/translation.hpp"

#include "fsm/text.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace platform {
namespace {

// `languages` has a space on both sides of each.
bool is_one_of(const std::string& standard, std::string_view languages) {
    return languages.find(" " + standard.substr(0, standard.find('-')) + " ") !=
           std::string_view::npos;
}

} // namespace

std::optional<std::string> Translation::find(const std::string& key,
                                             std::optional<int> count) const {
    const auto entry = entries.find(key);
    if (entry == entries.end()) return std::nullopt;
    const Forms& forms = entry->second;
    if (const auto form = forms.find(count ? plural_form(code, *count) : "other");
        form != forms.end())
        return form->second;
    return forms.rbegin()->second; // "other", where there is one
}

std::string standard_code(const std::string& code) {
    std::string standard = fsm::lower_case(code.substr(0, code.find_first_of(".@")));
    std::replace(standard.begin(), standard.end(), '_', '-');
    if (is_one_of(standard, " no ")) return standard.replace(0, 2, "nb");
    if (!is_one_of(standard, " zh ") || standard.starts_with("zh-han")) return standard;
    const bool is_traditional = standard.size() > 3 && is_one_of(standard.substr(3), " tw hk mo ");
    return standard.insert(2, is_traditional ? "-hant" : "-hans");
}

// These have `many` only for millions or fractions, so a translation may leave it out.
bool has_rare_many(const std::string& code) {
    return is_one_of(standard_code(code), " ca cs es fr it lt pt sk ");
}

// A language that isn't listed has the rule of English.
std::string plural_form(const std::string& code, int count) {
    const std::string standard = standard_code(code);
    const auto is_among = [&](std::string_view languages) {
        return is_one_of(standard, languages);
    };
    const std::int64_t whole = std::llabs(count), units = whole % 10, hundreds = whole % 100;
    const bool is_teen = hundreds >= 11 && hundreds <= 19;
    const bool ends_in_one = units == 1 && !is_teen,
               ends_in_few = units >= 2 && units <= 4 && !is_teen;

    if (is_among(" id ja km ko lo ms my th vi yue zh ")) return "other";
    if (is_among(" ca es fr it pt ") && whole != 0 && whole % 1'000'000 == 0) return "many";
    if (is_among(" bn fr hi hy pt ") && standard != "pt-pt") return whole <= 1 ? "one" : "other";
    if (is_among(" is mk ")) return ends_in_one ? "one" : "other";
    if (is_among(" be ru uk ")) return ends_in_one ? "one" : ends_in_few ? "few" : "many";
    if (is_among(" bs hr sr ")) return ends_in_one ? "one" : ends_in_few ? "few" : "other";
    if (is_among(" lt ")) return ends_in_one ? "one" : units >= 2 && !is_teen ? "few" : "other";
    if (is_among(" lv ")) return ends_in_one ? "one" : units == 0 || is_teen ? "zero" : "other";
    if (is_among(" sl ") && hundreds >= 1 && hundreds <= 4)
        return hundreds == 1 ? "one" : hundreds == 2 ? "two" : "few";
    if (whole == 1) return "one";
    if (is_among(" pl ")) return ends_in_few ? "few" : "many";
    if (is_among(" cs sk ")) return whole >= 2 && whole <= 4 ? "few" : "other";
    if (is_among(" ro ")) return whole == 0 || (hundreds >= 1 && hundreds <= 19) ? "few" : "other";
    return "other";
}

} // namespace platform
