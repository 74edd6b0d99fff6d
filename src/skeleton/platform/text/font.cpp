#include "platform/font.hpp"

#include "platform/drawing/surface.hpp"
#include "platform/files.hpp"
#include "platform/utf8.hpp"

#include <SDL_ttf.h>

#include <map>
#include <set>

namespace platform {
namespace {

constexpr int measuring_size = 96; // large, so that rounding to pixels hardly shows
constexpr std::size_t most_sizes = 16;

// FreeType opens a font that is cut off, and draws nothing for the tables that it lacks. A font
// begins with a list of its tables, each with a place and a length.
bool is_cut_off(const std::string& bytes) {
    const auto number_at = [&](std::uint64_t at, std::uint64_t length) {
        std::uint64_t number = 0;
        for (; length > 0 && at < bytes.size(); --length, ++at)
            number = number << 8U | static_cast<unsigned char>(bytes[static_cast<std::size_t>(at)]);
        return number;
    };
    const bool is_collection = bytes.starts_with("ttcf");
    if (!is_collection && !bytes.starts_with("OTTO") && !bytes.starts_with("true") &&
        number_at(0, 4) != 0x10000)
        return false; // another format
    const std::uint64_t start = is_collection ? number_at(12, 4) : 0;
    for (std::uint64_t table = 0; table < number_at(start + 4, 2); ++table) {
        const std::uint64_t entry = start + 12 + 16 * table;
        if (number_at(entry + 8, 4) + number_at(entry + 12, 4) > bytes.size()) return true;
    }
    return false;
}

// SDL_ttf moves a line down if a letter reaches above the font's ascent.
int baseline_of(TTF_Font* face, const std::string& text) {
    int baseline = TTF_FontAscent(face);
    for (const char32_t letter : characters_of(text).value_or(U"")) {
        int top = 0;
        TTF_GlyphMetrics32(face, letter, nullptr, nullptr, nullptr, &top, nullptr);
        baseline = std::max(baseline, top);
    }
    return baseline;
}

} // namespace

struct Font::Faces {
    std::string bytes;
    Owner<TTF_Font> measuring{nullptr, TTF_CloseFont};
    std::map<int, Owner<TTF_Font>> drawing; // by size: a face forgets its letters when resized
    bool is_scalable = true;                // a font of bitmaps has sizes of its own
    float measured_at = measuring_size;

    explicit Faces(std::string file) : bytes{std::move(file)} {
        TTF_Init();
        measuring.reset(TTF_OpenFontRW(stream(bytes), 1, measuring_size));
        if (!measuring) return;
        const Owner<TTF_Font> smaller{TTF_OpenFontRW(stream(bytes), 1, measuring_size / 2),
                                      TTF_CloseFont};
        const int height = TTF_FontHeight(measuring.get());
        is_scalable = smaller && TTF_FontHeight(smaller.get()) != height;
        constexpr float usual_height = 1.15F; // of a line, as a share of the size
        if (!is_scalable) measured_at = static_cast<float>(std::max(height, 1)) / usual_height;
    }
    ~Faces() {
        drawing.clear();
        measuring.reset();
        TTF_Quit();
    }

    TTF_Font* at_size(int size) {
        if (!is_scalable) return measuring.get();
        if (const auto found = drawing.find(size); found != drawing.end())
            return found->second.get();
        if (drawing.size() == most_sizes) drawing.clear();
        TTF_Font* face = TTF_OpenFontRW(stream(bytes), 1, size);
        if (face == nullptr) return nullptr;
        // Both keep the measured widths. Small letters need the first, and the second is quicker.
        TTF_SetFontHinting(face, size < 28 ? TTF_HINTING_LIGHT_SUBPIXEL : TTF_HINTING_NONE);
        return drawing.try_emplace(size, face, TTF_CloseFont).first->second.get();
    }
};

Font::Font(const std::filesystem::path& file)
    : faces_{std::make_unique<Faces>(read_file(file, max_asset_bytes))} {
    if (is_cut_off(faces_->bytes))
        throw Failure{to_text(file), "the font is damaged: it is cut off"};
    if (!faces_->measuring)
        throw Failure{to_text(file), std::string{"the font is damaged: "} + SDL_GetError()};
    if (has(U'A') && width("A") == 0)
        throw Failure{to_text(file), "the font is damaged: its letters can't be read"};
}

Font::~Font() = default;

bool Font::has(char32_t character) const {
    return TTF_GlyphIsProvided32(faces_->measuring.get(), character) != 0;
}

Font::Rendered Font::render(const std::string& text, int size, Color color) const {
    TTF_Font* face = faces_->at_size(size);
    const auto surface =
        own(TTF_RenderUTF8_Blended(face, text.c_str(), {color.r, color.g, color.b, 255}));
    if (!surface) return {}; // it is zero wide
    const float zoom = faces_->is_scalable ? 1 : static_cast<float>(size) / faces_->measured_at;
    const auto zoomed = [zoom](int length) {
        return std::max(1, static_cast<int>(std::lround(static_cast<float>(length) * zoom)));
    };
    return {resized(to_bitmap(*surface), zoomed(surface->w), zoomed(surface->h)),
            zoomed(baseline_of(face, text))};
}

float Font::width(const std::string& text) const {
    int width = 0;
    TTF_SizeUTF8(faces_->measuring.get(), text.c_str(), &width, nullptr);
    return static_cast<float>(width) / faces_->measured_at;
}

float Font::ascent() const {
    return static_cast<float>(TTF_FontAscent(faces_->measuring.get())) / faces_->measured_at;
}

float Font::height() const {
    return static_cast<float>(TTF_FontHeight(faces_->measuring.get())) / faces_->measured_at;
}

std::vector<std::string> fonts_in(const std::filesystem::path& assets) {
    std::vector<std::string> all;
    for (const std::string folder : {"font/", "font/spare/"}) {
        std::set<std::string> names;
        std::error_code no_folder;
        for (const auto& entry : std::filesystem::directory_iterator{assets / folder, no_folder}) {
            const std::string name = to_text(entry.path().filename());
            const bool is_font =
                name.ends_with(".ttf") || name.ends_with(".otf") || name.ends_with(".ttc");
            if (is_font && !name.starts_with('.')) names.insert(folder + name);
        }
        all.insert(all.end(), names.begin(), names.end());
    }
    return all;
}

} // namespace platform
