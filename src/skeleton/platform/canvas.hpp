// Draws in the game's own units, letterboxed into the window. Pictures, text and boxes are
// rendered at the window's real resolution once, and kept for as long as they are in use.
#pragma once

#include "platform/bitmap.hpp"
#include "platform/camera.hpp"
#include "platform/look.hpp"
#include "platform/survey.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace platform {

class Window;
struct AssetNews;

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 20;
    Color color;
    Align align = Align::centre;
    bool shadow = false;
    float max_width = 0;   // longer text is drawn smaller
    std::string_view font; // a file under assets, in place of the look's
};

struct PictureStyle {
    Color tint;
    bool flip = false;
    float degrees = 0;
    Point stretch{1, 1};
    Point pivot{0.5F, 0.5F}; // the point that stays put in a stretch, as a share of the size
    Rect part;               // of a sprite sheet, in its own pixels; if empty, the whole picture
    bool pixelated = false;  // for pixel art: scaled without smoothing
    std::optional<Color> transparent; // for pixel art: pixels of this colour aren't drawn
};

// What is letterboxed into the window. It is the game alone, unless a tool shows that beside its
// own parts.
struct Frame {
    Point size{screen_rect().w, screen_rect().h};
    std::optional<Rect> view; // where in it the game goes, if not everywhere
};

// How the picture that was kept is drawn over a new one.
struct KeptStyle {
    float opacity = 1;
    Point offset;
    std::optional<float> radius; // only a circle of it, around the middle
};

class Canvas {
public:
    // Keeps a camera or a clip in force until it is destroyed.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        friend Canvas;
        explicit Scope(Canvas& canvas) : canvas_{canvas} {}
        Canvas& canvas_;
    };

    // A game's palette and rehearsals last until this is destroyed. The textures outlive it.
    class Lease {
    public:
        explicit Lease(Canvas& canvas) : canvas_{canvas} {}
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease();

    private:
        Canvas& canvas_;
    };

    using Drawing = std::function<void(Canvas&)>;

    // With no window it draws into memory.
    Canvas(const Window* window, const std::filesystem::path& assets, const Look& look = {});
    ~Canvas();

    [[nodiscard]] const Look& look() const { return look_; }

    void fill(Rect rect, Color color);
    void box(Rect rect, float radius, Color color, Color edge = {.a = 0});
    void line(Point from, Point to, float width, Color color);
    // `name` is a path under assets/art, without its extension. A picture that is missing or
    // damaged is reported, and drawn as a placeholder.
    void picture(std::string_view name, Rect rect, const PictureStyle& style = {});
    // `at.y` is the middle of the line. A literal or a Text is translated. A std::string is drawn
    // as it is, since it may be a player's.
    void text(const Text& text, Point at, const TextStyle& style) {
        line_of_text(translated(text), at, style);
    }
    void text(const char* literal, Point at, const TextStyle& style) {
        text(Text{literal}, at, style);
    }
    void text(const std::string& text, Point at, const TextStyle& style);

    // For a widget that lays text out itself. It translates the whole, and measures and draws
    // pieces of that.
    [[nodiscard]] std::string translated(const Text& text) const;
    [[nodiscard]] float text_width(const std::string& text, float size,
                                   std::string_view font = {}) const;
    void line_of_text(const std::string& text, Point at, const TextStyle& style);

    // As in `const auto scope = canvas.through(camera);`. Scopes nest.
    Scope through(const Camera& camera);
    Scope clip(Rect rect);

    // How far this frame lies between the last tick and the next, from 0 to 1. It is exactly 1 when
    // no tick is coming, as for a covered screen.
    float blend = 1;

    // Reads a picture ahead of its first use. Throws if it is missing or damaged.
    void load(const std::string& name);
    // Draws unseen, and keeps all that this renders, so that no frame has to wait for it. The
    // function is kept too, and called again in one of the frames after the window changes size.
    void rehearse(Drawing drawing);
    // Passes every colour through a function; an empty one restores them.
    void set_palette(std::function<Color(Color)> palette);
    [[nodiscard]] bool has_palette() const;

    // The rest is for the loop and its observers.
    void begin_frame();
    void present();
    void set_frame(const Frame& frame);
    [[nodiscard]] const Frame& frame() const;
    void view_game();  // from now on, drawing is in the game's units, and lands in the frame's view
    void view_frame(); // from now on, it is in the frame's own units
    void open_bars();  // lets drawing reach past the view, until the next of those two
    void keep_view();  // remembers what is drawn in the view
    void draw_kept_view(const KeptStyle& style);
    void save(const std::filesystem::path& png);
    [[nodiscard]] std::uint64_t fingerprint() const;     // of the frame's pixels
    [[nodiscard]] Survey survey(const Drawing& drawing); // which paints nothing, and so is quick
    void cover(Rect rect, Color color); // a fill that should hide none of the screen's own text
    void set_translation(std::shared_ptr<const Translation> translation);
    [[nodiscard]] const std::shared_ptr<const Translation>& translation() const {
        return translation_;
    }

    void forget_textures();
    void renew(); // makes a new renderer, after the old one's device was lost
    bool reload(const std::filesystem::path& file); // returns whether it replaced anything
    [[nodiscard]] AssetNews& news();
    [[nodiscard]] std::int64_t textures_made() const;
    [[nodiscard]] Rect place_in_window() const; // of the game, in the units of the pointer
    [[nodiscard]] Point window_size() const;    // with the bars, in logical units

    struct Inner;
    [[nodiscard]] Inner& inner() const { return *inner_; } // for sdl.hpp

private:
    Look look_;
    std::shared_ptr<const Translation> translation_;
    std::unique_ptr<Inner> inner_;
};

} // namespace platform
