#include "engine/text/translation_file.hpp"

#include "engine/data/toml.hpp"
#include "fsm/text.hpp"
#include "platform/files.hpp"
#include "platform/font.hpp"
#include "platform/text.hpp"

#include <algorithm>
#include <deque>

namespace engine {
namespace {

constexpr std::size_t max_fonts = 16;
constexpr std::size_t max_marks = 30; // Unicode's own limit for text that is safe to normalise

// The forms that a language needs, and how many of the counts from 0 to 199 take each.
using Counts = std::map<std::string, int>;

Counts plural_forms_of(const std::string& code) {
    Counts forms;
    for (int count = 0; count < 200; ++count) ++forms[platform::plural_form(code, count)];
    return forms;
}

// Normalising takes the square of the number of marks on a letter.
void limit_marks(const Value& value, const std::string& file) {
    for (const Value& item : value.items) limit_marks(item, file);
    for (const std::u32string& letter :
         platform::graphemes_of(platform::characters_of(value.text).value_or(U""))) {
        if (letter.size() > 1 + max_marks)
            throw platform::Failure{file, "a letter has more than 30 combining marks", value.line};
    }
}

// Gives what is wrong, or "". A form for one number may spell it out, and so lack one placeholder.
std::string mismatch_of(const std::string& english, const std::string& translated, int may_lack) {
    const std::vector<std::string> wanted = platform::placeholders_in(english),
                                   found = platform::placeholders_in(translated);
    for (const std::string& name : found) {
        if (std::count(wanted.begin(), wanted.end(), name) == 0)
            return "has the placeholder {" + name + "}, which the English doesn't";
    }
    for (const std::string& name : wanted) {
        if (std::count(found.begin(), found.end(), name) == 0 && may_lack-- == 0)
            return "lacks the placeholder {" + name + "}";
    }
    return "";
}

std::string read_forms(const Value& entry, const std::string& code, const Counts& needed,
                       Translation::Forms& forms) {
    if (entry.type == Value::Type::text)
        return mismatch_of(entry.key, forms["other"] = entry.text, 0);
    std::string rule = "must be text in quotes, or a table of the plural forms " +
                       fsm::joined(needed, ", ", [](const auto& form) { return form.first; });
    if (entry.type != Value::Type::table) return rule;
    for (const Value& form : entry.items) {
        const bool is_optional =
            form.key == "other" || (form.key == "many" && platform::has_rare_many(code));
        if (form.type != Value::Type::text || (!is_optional && !needed.contains(form.key)))
            return rule;
        const int may_lack = needed.contains(form.key) && needed.at(form.key) == 1 ? 1 : 0;
        if (const std::string wrong = mismatch_of(entry.key, forms[form.key] = form.text, may_lack);
            !wrong.empty())
            return wrong + " in its form '" + form.key + "'";
    }
    const auto is_given = [&](const auto& form) { return forms.contains(form.first); };
    return std::all_of(needed.begin(), needed.end(), is_given) ? "" : rule;
}

void check_text(const Value& value, const platform::TextLine::Fonts& fonts, fsm::Report& report) {
    for (const Value& item : value.items) check_text(item, fonts, report);
    const std::u32string characters = platform::composed(value.text);
    if (std::any_of(characters.begin(), characters.end(), platform::is_right_to_left)) {
        report.error(value.line, "right-to-left",
                     "this text runs from right to left, and would be drawn backward");
    } else if (std::any_of(characters.begin(), characters.end(), platform::needs_shaping)) {
        report.error(value.line, "shaping",
                     "this script's letters change their shape and order in a word, and would be "
                     "drawn wrongly");
    } else if (const std::string missing = platform::TextLine{value.text, fonts}.first_missing();
               !missing.empty()) {
        report.error(value.line, "character",
                     "no font has '" + missing + "'; put one that does in assets/font");
    }
}

} // namespace

Translation read_translation(const Source& source, const std::string& code,
                             fsm::Findings& findings) {
    Translation translation{code, code == "en" ? "English" : code};
    fsm::Report report{source.name, findings};
    const Counts needed = plural_forms_of(code);
    const Value entries = parse_toml(source);
    limit_marks(entries, source.name);
    for (const Value& entry : entries.items) {
        const bool is_text = entry.type == Value::Type::text;
        if (is_text && entry.text.empty()) continue; // yet to be filled in
        if (entry.key == "_name" && is_text) {
            translation.name = entry.text;
        } else if (entry.key == "_fonts" && entry.type == Value::Type::list) {
            if (entry.items.size() > max_fonts)
                throw platform::Failure{source.name, "'_fonts' names more than 16 fonts",
                                        entry.line};
            for (const Value& font : entry.items) translation.fonts.push_back(font.text);
        } else if (entry.key == "_name" || entry.key == "_fonts") {
            report.warning(entry.line, "invalid",
                           R"(write it as in _name = "Deutsch", or _fonts = ["font/Other.ttf"])");
        } else {
            Translation::Forms forms;
            const std::string wrong = read_forms(entry, code, needed, forms);
            if (wrong.empty()) translation.entries[entry.key] = forms;
            if (!wrong.empty())
                report.warning(entry.line, "invalid",
                               "the translation of \"" + entry.key + "\" " + wrong);
        }
    }
    return translation;
}

void check_characters(const std::filesystem::path& file, const std::filesystem::path& assets,
                      const std::string& usual_font, fsm::Findings& findings) {
    const Source source = read_source(file);
    const Value entries = parse_toml(source);
    std::vector<std::string> names = platform::fonts_in(assets);
    names.insert(names.begin(), usual_font);
    if (const Value* own = entries.find("_fonts")) {
        for (const Value& font : own->items) names.push_back(font.text);
    }
    std::deque<platform::Font> fonts;
    for (const std::string& name : names) fonts.emplace_back(assets / platform::to_path(name));

    fsm::Report report{source.name, findings};
    check_text(
        entries,
        [&](std::size_t number) { return number < fonts.size() ? &fonts[number] : nullptr; },
        report);
}

} // namespace engine
