// The small languages inside an SVG's attributes: lists, lengths, paths and CSS.
#pragma once

#include "platform/drawing/xml.hpp"
#include "platform/geometry.hpp"

namespace platform {

// `words` has a space on both sides of each.
[[nodiscard]] bool among(const std::string& word, std::string_view words);
[[nodiscard]] std::vector<std::string> split(std::string_view text, std::string_view separators);
[[nodiscard]] std::string value_of(const Attributes& values, const std::string& key,
                                   const std::string& or_else);
[[nodiscard]] float amount(const std::string& text); // a length in pixels, or a share of 1

// Minifiers write an arc's two flags with no space after them, and the loader reads one number.
[[nodiscard]] std::string with_spaced_flags(const std::string& path);
// The transform from a square of side 1 to a shape's box, or "" where only the loader knows that.
[[nodiscard]] std::string box_of(const std::string& shape, const Attributes& values);
// The loader would measure a length in percent against the part that is drawn.
void resolve_percents(Attributes& values, Point view_box);

// How a list of transforms turns and scales, without how it moves.
struct Distortion {
    float a = 1, b = 0, c = 0, d = 1; // as in SVG's matrix()

    [[nodiscard]] Distortion then(const std::string& transforms) const;
    [[nodiscard]] bool is_even() const; // a circle stays nearly round
};

class StyleSheet {
public:
    bool add(std::string_view css); // returns whether each of its rules is for one class

    // A class overrides an attribute, and a style overrides both.
    [[nodiscard]] Attributes values_of(const Element& element) const;

private:
    struct Declared {
        int rule = 0; // a later one wins
        std::string value;
    };

    std::map<std::string, std::map<std::string, Declared>> selectors_; // and their properties
    int rules_ = 0;
};

} // namespace platform
