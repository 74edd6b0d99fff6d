// A canvas with a folder of assets of its own, whose pixels a test can read.
#pragma once

#include "fsm/text.hpp"
#include "platform/sdl.hpp"
#include "platform/shelf.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "support/program.hpp"

#include <SDL_image.h>

#include <cstring>
#include <set>

namespace platform {

inline const std::filesystem::path samples =
    support::source_dir / "tests/skeleton/platform/samples";
inline constexpr Color red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255}, black{0, 0, 0};

inline std::string svg_of(const std::string& shapes, const std::string& size = "0 0 8 8") {
    return "<svg viewBox='" + size + "'>\n" + shapes + "</svg>";
}

inline std::string hex(Color color) {
    std::array<char, 8> text{};
    SDL_snprintf(text.data(), text.size(), "%02x%02x%02x", color.r, color.g, color.b);
    return text.data();
}

struct Easel {
    struct Assets : support::Folder {
        Assets() {
            std::filesystem::copy(support::assets_dir / "font", path / "font");
            std::filesystem::create_directory(path / "art");
            SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        }
    };

    explicit Easel(int width = 960, int height = 540) : window{width, height, Bitmap{1, 1}} {
        canvas.begin_frame();
    }

    // `colour_at` takes x and y.
    template <class ColourAt>
    void add_png(const std::string& name, int width, int height, ColourAt colour_at) {
        Bitmap bitmap{width, height};
        for (int at = 0; at < width * height; ++at)
            bitmap.at(at % width, at / width) = colour_at(at % width, at / width);
        SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(
            bitmap.pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32);
        REQUIRE(IMG_SavePNG(surface, (assets / ("art/" + name + ".png")).c_str()) == 0);
        SDL_FreeSurface(surface);
    }

    // Of the rectangle, in the window's own resolution.
    [[nodiscard]] Bitmap read(Rect rect) {
        const SDL_Rect area = pixels_of(canvas, rect);
        Bitmap bitmap{area.w, area.h};
        SDL_RenderReadPixels(&renderer_of(canvas), &area, SDL_PIXELFORMAT_RGBA32,
                             bitmap.pixels.data(), area.w * 4);
        return bitmap;
    }

    // The colours in it, each once and in order.
    [[nodiscard]] std::string colours(Rect rect) {
        std::set<std::string> found;
        Color last{.a = 0};
        for (const Color pixel : read(rect).pixels) {
            if (std::memcmp(&pixel, &last, sizeof last) != 0) found.insert(hex(last = pixel));
        }
        return fsm::joined(found, " ");
    }

    Assets assets;
    System system;
    Window window;
    Canvas canvas{&window, assets.path};
    std::string said;
    fsm::Connection hearing =
        canvas.news().fault.connect([this](const fsm::Finding& fault) { said += fault.text(); });
};

} // namespace platform
