// What the canvas's files share. canvas.cpp and canvas_text.cpp draw, and frames.cpp manages the
// window.
#pragma once

#include "platform/canvas.hpp"
#include "platform/drawing/textures.hpp"

#include <optional>

namespace platform {

// The nearest whole pixel. Unlike std::round it is the same on both sides of zero, and it breaks
// ties away from the half, where the sums for two sides of one edge could differ.
inline int snapped(float value) {
    constexpr int far = 1 << 20;
    const float near = std::min(float{far}, std::max(float{-far}, value));
    return static_cast<int>(double{near} + far + 0.513) - far;
}

// Where drawing lands in the window, under the view and any cameras and clips.
struct Placing {
    Point origin;
    float scale = 1;   // the window's pixels for each unit
    float density = 1; // a texture's
    SDL_Rect clip{};
    float ui_scale = 1; // for edges and shadows

    [[nodiscard]] Point of(Point point) const { return origin + point * scale; }

    // Each edge is rounded, and never the size, so that rectangles which touch leave no gap.
    [[nodiscard]] SDL_Rect of(Rect rect) const {
        const Point from = of(Point{rect.x, rect.y}), to = of(Point{rect.right(), rect.bottom()});
        const int x = snapped(from.x), y = snapped(from.y);
        return {x, y, snapped(to.x) - x, snapped(to.y) - y};
    }

    // Rounded up, so that it covers however the edges fall.
    [[nodiscard]] int texels(float length) const {
        return std::clamp(snapped(length * density + 0.47F), 1, max_picture_side);
    }
};

struct Canvas::Inner {
    Inner(const Window* target, const std::filesystem::path& assets);

    [[nodiscard]] Color recolor(Color color) const {
        return textures.palette ? textures.palette(color) : color;
    }

    struct How {
        Color tint;
        bool opaque = false; // this part is, though the texture may not be
        bool flip = false;
        float degrees = 0;
    };

    void copy(const Texture& texture, SDL_Rect from, SDL_Rect to, How how) const;

    // In a survey, this stands in for drawing a thing there. It returns false at other times.
    bool notes_spot(Point at);
    void note_text(const std::string& text, Point at, const TextStyle& style,
                   std::string_view font);

    void set(const Placing& placing) {
        now = placing;
        // SDL may take an empty clip for none, so one outside the window stands in.
        const SDL_Rect nowhere{-1, -1, 1, 1};
        SDL_RenderSetClipRect(&*renderer, SDL_RectEmpty(&now.clip) ? &nowhere : &now.clip);
    }

    void copy_clipped_pixels(const Texture& texture, SDL_Rect from, SDL_Rect to, How how);
    void set_view(Rect view, Point space);
    [[nodiscard]] SDL_Point output_size() const;

    SDL_Window* window;
    Owner<SDL_Surface> memory;
    Owner<SDL_Renderer> renderer;
    Textures textures;
    Texture kept, scratch;
    Frame frame;

    std::optional<Survey> survey;
    Placing now;
    std::vector<Placing> outer; // what each scope will put back
    Rect letterbox;             // in real pixels
    float settled_width = 0;    // the one that textures are rendered for
    int frames_since_resize = 0;
    std::vector<Drawing> rehearsals;
    std::size_t rehearsed = 0; // how many of them have their textures
};

} // namespace platform
