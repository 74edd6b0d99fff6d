#include "explorer/word_lists.hpp"

#include "engine/data/toml_writer.hpp"
#include "engine/text/own_words.hpp"
#include "fsm/text.hpp"
#include "platform/files.hpp"
#include "platform/utf8.hpp"

#include <cctype>
#include <iostream>

namespace explorer {
namespace {

std::string blanks_for(const std::set<std::string>& words) {
    std::string lines;
    for (const std::string& word : words) lines += word + " = \"\"\n";
    return lines;
}

// A list that a translator has begun on is left as it is.
bool is_filled_in(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) return false;
    const engine::Source list = engine::read_source(file);
    for (engine::Lines lines{list}; const auto whole = lines.next();) {
        const std::string_view line = engine::trimmed(*whole);
        if (line.empty() || line.starts_with('#') || line.ends_with("= \"\"") ||
            line.starts_with("_name = \"\""))
            continue;
        std::cout << platform::to_text(file) << ": kept, since it has been filled in\n";
        return true;
    }
    return false;
}

// Without case, punctuation or spaces, which are what a key that was typed again gets wrong.
std::u32string loosely(const std::string& key) {
    std::u32string letters = platform::composed(fsm::lower_case(key));
    std::erase_if(letters, [](char32_t c) {
        const bool is_sign =
            c < 0x80 ? std::isalnum(static_cast<int>(c)) == 0 : c >= 0x2000 && c < 0x2070;
        return is_sign || platform::is_space(c);
    });
    return letters;
}

// Other keys that it didn't see may be for text that it didn't reach, so it names only these.
void name_near_misses(const engine::Translation& language, const std::set<std::string>& words,
                      const std::set<std::string>& missing) {
    std::map<std::u32string, std::string> meant;
    for (const std::string& word : missing) meant[loosely(word)] = word;
    for (const auto& entry : language.entries) {
        const std::string key = engine::in_quotes(entry.first);
        if (const auto near = meant.find(loosely(key)); near != meant.end() && !words.contains(key))
            std::cout << "assets/text/" << language.code << ".toml: " << key
                      << " is unused; the game says " << near->second << '\n';
    }
}

} // namespace

void write_word_lists(const Discoveries& found, const Game& game,
                      const std::filesystem::path& folder) {
    std::set<std::string> words = found.words;
    const auto add = [&](const engine::Text& text) {
        for (const std::string& key : text.keys()) words.insert(engine::in_quotes(key));
    };
    for (const std::string& word : engine::own_words()) add(word);
    for (const auto& way : found.ways) add(engine::spoken_name(way.first));
    engine::Saves none;
    const auto settings = game.program.game->make_settings(none);
    for (const engine::ActionRow& row : settings->basic().keymap.actions())
        add(row.caption.value_or(row.label));

    std::string plain;
    for (const std::string& text : found.plain) plain += "# " + text + "\n";
    if (!plain.empty())
        plain = "\n# These were drawn as a std::string, here without their numbers. To translate "
                "one, make it a Text.\n" +
                plain;

    std::filesystem::create_directories(folder / "to-translate");
    if (!is_filled_in(folder / "to-translate/new.toml"))
        platform::write_file(folder / "to-translate/new.toml",
                             "# Fill this in, and save it as assets/text/CODE.toml. What you leave "
                             "empty stays in English.\n"
                             "_name = \"\" # the language's name, in that language\n\n" +
                                 blanks_for(words) + plain);

    for (const engine::Languages::Language& language : game.program.game->languages.all()) {
        std::set<std::string> missing = words;
        for (const auto& entry : language->entries) missing.erase(engine::in_quotes(entry.first));
        name_near_misses(*language, words, missing);
        const std::filesystem::path file =
            folder / "to-translate" / platform::to_path(language->code + ".toml");
        if (language->code == "en" || is_filled_in(file)) continue;
        std::filesystem::remove(file);
        if (missing.empty()) continue;
        platform::write_file(file, "# Fill these in, and add them to assets/text/" +
                                       language->code + ".toml.\n" + blanks_for(missing));
        std::cout << platform::to_text(file) << ": text with no translation: " << missing.size()
                  << '\n';
    }
}

} // namespace explorer
