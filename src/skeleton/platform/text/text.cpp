#include "platform/text.hpp"

#include "fsm/text.hpp"
#include "platform/translation.hpp"

#include <algorithm>
#include <map>

namespace platform {

struct Text::Recipe {
    std::string key;     // in a translation; "" if it is never translated
    std::string pattern; // in English
    std::map<std::string, Text> values;
    std::optional<int> count;
    std::string english; // what it made
};

namespace {

// Replaces each {name} in one pass, so a value that has braces of its own stays as it is.
template <class ValueOf>
std::string filled(const std::string& pattern, ValueOf value_of) {
    std::string text;
    std::size_t copied = 0;
    for (std::size_t at = pattern.find('{'); at != std::string::npos;
         at = pattern.find('{', at + 1)) {
        const std::size_t end = pattern.find_first_of("{} ", at + 1);
        if (end == std::string::npos || pattern[end] != '}') continue;
        const std::optional<std::string> value = value_of(pattern.substr(at + 1, end - at - 1));
        if (!value) continue;
        text.append(pattern, copied, at - copied).append(*value);
        copied = end + 1;
    }
    return text.append(pattern, copied);
}

// "60%" and "[{key}]" are the same in any language.
bool has_words(const std::string& pattern) {
    const std::string rest =
        filled(pattern, [](const std::string& /*name*/) { return std::optional<std::string>{""}; });
    return std::any_of(rest.begin(), rest.end(),
                       [](char letter) { return letter > '9' && fsm::is_word_letter(letter); });
}

} // namespace

std::vector<std::string> placeholders_in(const std::string& pattern) {
    std::vector<std::string> names;
    filled(pattern,
           [&](const std::string& name) { return std::optional{names.emplace_back(name)}; });
    return names;
}

Text Text::made_from(Recipe recipe) {
    recipe.english = filled(recipe.pattern, [&](const std::string& name) {
        const auto found = recipe.values.find(name);
        return found != recipe.values.end() ? std::optional<std::string>{found->second}
                                            : std::nullopt;
    });
    Text text{recipe.english};
    text.recipe_ = std::make_shared<const Recipe>(std::move(recipe));
    return text;
}

// One that has been changed as a string is plain English again.
Text::Recipe Text::recipe() const {
    const std::string& english = *this;
    return recipe_ && recipe_->english == english ? *recipe_ : Recipe{english, english};
}

Text Text::verbatim(const std::string& text) {
    Text made{text};
    made.recipe_ = std::make_shared<const Recipe>(Recipe{.pattern = text, .english = text});
    return made;
}

Text Text::keyed(const std::string& key, const std::string& english) {
    return made_from({key, english});
}

Text Text::counted(const std::string& one, const std::string& other, int count) {
    return keyed(other, count == 1 ? one : other).with("count", count);
}

Text Text::with(const std::string& name, int number) const {
    Recipe more = recipe();
    more.values[name] = verbatim(std::to_string(number));
    if (!more.count) more.count = number;
    return more.key.empty() ? *this : made_from(std::move(more));
}

Text Text::with(const std::string& name, const std::string& text) const {
    return with(name, verbatim(text));
}

Text Text::with(const std::string& name, const Text& text) const {
    Recipe more = recipe();
    more.values[name] = text;
    return more.key.empty() ? *this : made_from(std::move(more));
}

bool Text::has_placeholder(const std::string& name) const {
    const std::string placeholder = "{" + name + "}";
    return find(placeholder) != npos && recipe().pattern.find(placeholder) != npos;
}

std::string Text::in(const Translation& translation) const {
    const std::string& english = *this;
    if (translation.entries.empty()) return english;
    const Recipe own = recipe();
    const std::string pattern = translation.find(own.key, own.count).value_or(own.pattern);
    return filled(pattern, [&](const std::string& name) {
        const auto found = own.values.find(name);
        return found != own.values.end() ? std::optional{found->second.in(translation)}
                                         : std::nullopt;
    });
}

std::vector<std::string> Text::keys() const {
    const Recipe own = recipe();
    std::vector<std::string> all;
    if (has_words(own.key)) all.push_back(own.key);
    for (const auto& value : own.values) {
        for (const std::string& key : value.second.keys()) all.push_back(key);
    }
    return all;
}

} // namespace platform
