// Fonts, and lines of text that are set in several of them.
#pragma once

#include "platform/bitmap.hpp"

#include <functional>

namespace platform {

// One TTF or OTF file. Its text is UTF-8.
class Font {
public:
    struct Rendered {
        Bitmap bitmap;
        int baseline = 0; // from the top
    };

    explicit Font(const std::filesystem::path& file); // throws if it is missing or damaged
    ~Font();

    [[nodiscard]] bool has(char32_t character) const;
    [[nodiscard]] Rendered render(const std::string& text, int size, Color color) const;

    // These are shares of the font's size.
    [[nodiscard]] float width(const std::string& text) const;
    [[nodiscard]] float ascent() const;
    [[nodiscard]] float height() const;

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

// The fonts in assets/font, in order of name, each as "font/NAME". Those in font/spare follow.
[[nodiscard]] std::vector<std::string> fonts_in(const std::filesystem::path& assets);

// One line. Each letter comes from the first font that has it, and is a box if none has.
class TextLine {
public:
    // Gives the fonts by number, from 0, and null after the last. One that isn't asked for needn't
    // be read.
    using Fonts = std::function<const Font*(std::size_t)>;

    TextLine(std::string_view text, const Fonts& fonts);

    [[nodiscard]] Bitmap render(int size, Color color) const;
    [[nodiscard]] float width() const;               // as a share of the size
    [[nodiscard]] std::string first_missing() const; // "" if the fonts have every letter

private:
    // Letters of one font, or a gap: a space that the font lacks, or a letter that all of them do.
    struct Run {
        const Font* font = nullptr;
        std::string text;
        float gap = 0;
    };

    void add(const std::u32string& letter, const Fonts& fonts);

    const Font& first_font_;
    std::vector<Run> runs_;
};

} // namespace platform
