#include "platform/drawing/svg_values.hpp"

#include "fsm/text.hpp"

#include <SDL.h>

#include <array>
#include <cmath>
#include <numbers>

namespace platform {
namespace {

void declare(Attributes& values, const std::string& declarations) {
    for (const std::string& declaration : split(declarations, ";")) {
        const std::vector<std::string> sides = split(declaration, ":!");
        if (sides.size() >= 2) values[sides[0]] = sides[1];
    }
}

std::string without_comments(std::string_view css) {
    std::string kept;
    for (std::size_t at = 0; at < css.size();) {
        const std::size_t start = std::min(css.find("/*", at), css.size());
        kept += css.substr(at, start - at);
        at = std::min(css.find("*/", start), css.size()) + 2;
    }
    return kept;
}

} // namespace

bool among(const std::string& word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word, 1); at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        if (words[at - 1] == ' ' && words.substr(at + word.size()).starts_with(' ')) return true;
    }
    return false;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find_first_of(separators, at), text.size());
        if (std::string piece = without_blanks(text.substr(at, end - at)); !piece.empty())
            pieces.push_back(std::move(piece));
    }
    return pieces;
}

std::string value_of(const Attributes& values, const std::string& key, const std::string& or_else) {
    const auto found = values.find(key);
    return found == values.end() ? or_else : found->second;
}

float amount(const std::string& text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{{{"%", 0.01},
                                                                        {"in", 96},
                                                                        {"cm", 96 / 2.54},
                                                                        {"mm", 96 / 25.4},
                                                                        {"pc", 16},
                                                                        {"pt", 96 / 72.0}}};
    char* unit = nullptr;
    double scaled = SDL_strtod(text.c_str(), &unit);
    for (const auto& [name, pixels] : units) scaled *= name == unit ? pixels : 1;
    return static_cast<float>(std::min(1e9, std::max(-1e9, scaled)));
}

std::string with_spaced_flags(const std::string& path) {
    std::string spaced;
    int place = -1; // among an arc's seven numbers
    for (const char* at = path.c_str(); *at != '\0';) {
        const bool is_number =
            std::string_view{"+-.0123456789"}.find(*at) != std::string_view::npos;
        char* end = nullptr;
        if (is_number && place >= 0 && place != 3 && place != 4) SDL_strtod(at, &end);
        if (*at >= 'A' && *at != 'e' && *at != 'E') place = *at == 'a' || *at == 'A' ? 0 : -1;
        const char* next = std::max<const char*>(at + 1, end != nullptr ? end : at);
        spaced.append(at, next);
        at = next;
        if (!is_number || place < 0) continue;
        spaced += ' ';
        place = (place + 1) % 7;
    }
    return spaced;
}

std::string box_of(const std::string& shape, const Attributes& values) {
    const auto length = [&](const std::string& key, const std::string& or_else = "0") {
        return amount(value_of(values, key, or_else));
    };
    const std::string radius = value_of(values, "r", "0");
    const Rect box = shape == "rect"
                         ? Rect{length("x"), length("y"), length("width"), length("height")}
                         : Rect::around({length("cx"), length("cy")}, 2 * length("rx", radius),
                                        2 * length("ry", radius));
    if (!(box.w * box.h > 0)) return "";
    return "translate(" + std::to_string(box.x) + " " + std::to_string(box.y) + ") scale(" +
           std::to_string(box.w) + " " + std::to_string(box.h) + ") ";
}

void resolve_percents(Attributes& values, Point view_box) {
    for (auto& [key, value] : values) {
        const float whole = among(key, " x x1 x2 cx rx width ")    ? view_box.x
                            : among(key, " y y1 y2 cy ry height ") ? view_box.y
                            : among(key, " r stroke-width stroke-dashoffset ")
                                ? view_box.length() / std::numbers::sqrt2_v<float>
                                : 0;
        if (whole > 0 && value.ends_with('%')) value = std::to_string(amount(value) * whole);
    }
}

Distortion Distortion::then(const std::string& transforms) const {
    Distortion all = *this;
    for (const std::string& call : split(transforms, ")")) {
        const std::vector<std::string> words = split(call, "(, \t\r\n");
        if (words.size() < 2) continue;
        const auto number = [&](std::size_t place) {
            return amount(words[std::min(place, words.size() - 1)]);
        };
        const float angle = number(1) * std::numbers::pi_v<float> / 180;
        Distortion next;
        if (words[0] == "matrix") next = {number(1), number(2), number(3), number(4)};
        if (words[0] == "scale") next = {number(1), 0, 0, number(2)};
        if (words[0] == "rotate")
            next = {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
        if (words[0] == "skewX") next.c = std::tan(angle);
        if (words[0] == "skewY") next.b = std::tan(angle);
        all = {all.a * next.a + all.c * next.b, all.b * next.a + all.d * next.b,
               all.a * next.c + all.c * next.d, all.b * next.c + all.d * next.d};
    }
    return all;
}

// The two sides are equal for a circle, and differ by 2% where one axis is a fifth longer.
bool Distortion::is_even() const {
    return a * a + b * b + c * c + d * d <= 1.02F * 2 * std::abs(a * d - b * c);
}

bool StyleSheet::add(std::string_view css) {
    bool understood = true;
    for (const std::string& rule : split(without_comments(css), "}")) {
        const std::size_t brace = std::min(rule.find('{'), rule.size() - 1);
        Attributes declared;
        declare(declared, rule.substr(brace + 1));
        ++rules_;
        for (const std::string& selector : split(rule.substr(0, brace), ",")) {
            if (selector[0] != '.' || selector.find_first_of(" .#:>[", 1) != std::string::npos)
                understood = false;
            for (const auto& [key, value] : declared) selectors_[selector][key] = {rules_, value};
        }
    }
    return understood;
}

Attributes StyleSheet::values_of(const Element& element) const {
    Attributes values = element.attributes;
    std::map<std::string, int> set_by; // the rule that each value came from
    for (const std::string& name : split(value_of(values, "class", ""), " ")) {
        const auto found = selectors_.find("." + name);
        if (found == selectors_.end()) continue;
        for (const auto& [key, declared] : found->second) {
            if (declared.rule < set_by[key]) continue;
            set_by[key] = declared.rule;
            values[key] = declared.value;
        }
    }
    declare(values, value_of(element.attributes, "style", ""));
    std::erase_if(values, [](const auto& value) { return value.second == "inherit"; });
    return values;
}

} // namespace platform
