// The canvas's cache: each picture, text and box as a texture, for as long as it is in use.
#pragma once

#include "platform/drawing/surface.hpp"
#include "platform/font.hpp"
#include "platform/shelf.hpp"

#include <array>
#include <functional>
#include <optional>
#include <set>

namespace platform {

struct Texture {
    // Sets how it is drawn. SDL is told only of a change, which counts for a map of tiles.
    void tint(Color color, bool solid) const;

    Owner<SDL_Texture> handle{nullptr, SDL_DestroyTexture}; // null if it has no pixels
    int width = 0, height = 0;
    std::optional<SDL_Rect> held; // all that it holds of that size, if it leaves out a clear margin
    bool opaque = false;
    bool is_in_memory = false; // the software renderer's, so its pixels can be read
    std::int64_t expires = 0;
    mutable int tinted = 0; // clear, which is never drawn
    mutable std::optional<bool> drawn_solid;
};

class Textures {
public:
    Textures(SDL_Renderer& renderer, const std::filesystem::path& assets);

    AssetNews news;
    std::function<Color(Color)> palette;
    bool keeping = false; // whatever is asked for now never expires

    // Sizes are in real pixels.
    const Texture& picture(std::string_view name, Rect part, int width, int height);
    const Texture& pixel_art(std::string_view name,
                             std::optional<Color> transparent); // whole, and at its own size
    const Texture& text(const std::string& text, std::string_view font, int size, Color color);
    const Texture& box(int width, int height, int radius, Color fill, Color edge, float edge_width);
    const Texture& square(int side, Color color);
    [[nodiscard]] Texture blank(int width, int height,
                                bool opaque); // for the caller to fill and keep

    const Picture& source(std::string_view name) { return pictures_.get(name); }
    const Font& font(std::string_view file) { return fonts_.get(file); }
    [[nodiscard]] bool has_picture(std::string_view name); // if not, that is reported once

    // For the letters that a font lacks, these are tried, and then all in assets/font.
    void prefer_fonts(std::vector<std::string> files);
    [[nodiscard]] TextLine line(const std::string& text, std::string_view font);
    [[nodiscard]] float width(const std::string& text, std::string_view font); // at a size of 1

    // If the part sticks out it is reported, once. That isn't fatal, since a sheet can be reloaded.
    bool has_part(std::string_view name, Rect part);

    void next_frame();
    void clear();
    void move_to(SDL_Renderer& renderer) { renderer_ = &renderer; } // after a `clear`
    bool reload(const std::filesystem::path& file);
    [[nodiscard]] std::int64_t made() const { return made_; }

private:
    enum class Kind : std::uint8_t { picture, pixel_art, text, box, square };
    using Numbers = std::array<int, 6>;

    struct FontFile : Font {
        FontFile(const std::filesystem::path& file, fsm::Findings& /*warnings*/) : Font{file} {}
        static std::filesystem::path file_of(const std::filesystem::path& file) { return file; }
    };

    // Those of one name. The last group is remembered, since tiles come in their thousands.
    using Group = std::map<Numbers, Texture>;
    using GroupKey = std::pair<Kind, std::string>;

    template <class Render>
    const Texture& find(Kind kind, std::string_view name, const Numbers& numbers, Render render);
    [[nodiscard]] Texture upload(Bitmap bitmap, Kind kind, std::string_view name);

    void forget_text();

    SDL_Renderer* renderer_;
    Shelf<Picture> pictures_;
    Shelf<FontFile> fonts_;
    std::filesystem::path assets_;
    std::vector<std::string> preferred_fonts_, all_fonts_;
    std::map<std::string, float> widths_; // by font and text
    std::map<GroupKey, Group> groups_;
    std::pair<const GroupKey, Group>* last_ = nullptr;
    std::set<std::string> reported_;
    std::int64_t frame_ = 0, made_ = 0;
};

} // namespace platform
