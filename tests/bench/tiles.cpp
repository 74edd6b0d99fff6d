// A scrolling map of about 2,000 visible tiles, beside a bare SDL_RenderCopy loop, in software.
#include "bench.hpp"
#include "platform/files.hpp"
#include "platform/sdl.hpp"
#include "platform/system.hpp"

#include <SDL_image.h>

#include <cmath>

namespace {

using platform::Canvas;

constexpr int tile = 16, columns = 61, rows = 35, kinds = 4;

struct Map {
    [[nodiscard]] int kind_at(int column, int row) const {
        return map[static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(column)];
    }

    std::vector<std::uint8_t> map = bench::random_events(std::size_t{columns} * rows, kinds);
    int scroll = 0;
    platform::System system;
    Canvas canvas{nullptr, ASSETS};
};

// It has the canvas's renderer, and a texture of the same format.
struct BareMap : Map {
    BareMap() {
        SDL_Surface* file = IMG_Load(TILES);
        SDL_Surface* pixels = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
        sheet = SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                  pixels->w, pixels->h);
        SDL_UpdateTexture(sheet, nullptr, pixels->pixels, pixels->pitch);
        SDL_SetTextureBlendMode(sheet, SDL_BLENDMODE_BLEND);
        SDL_FreeSurface(pixels);
        SDL_FreeSurface(file);
    }

    std::uint32_t run() {
        scroll = (scroll + 1) % tile;
        SDL_RenderClear(&renderer);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const SDL_Rect from{kind_at(column, row) * tile, 0, tile, tile};
                const SDL_Rect to{column * tile - scroll, row * tile - scroll, tile, tile};
                SDL_RenderCopy(&renderer, sheet, &from, &to);
            }
        }
        SDL_RenderPresent(&renderer);
        return 0;
    }

    SDL_Renderer& renderer = renderer_of(canvas);
    SDL_Texture* sheet = nullptr; // the renderer destroys it
};

template <bool Pixelated>
struct CanvasMap : Map {
    void draw(float zoom) {
        scroll = (scroll + 1) % tile;
        const auto units = [](int count) { return static_cast<float>(count); };
        canvas.begin_frame();
        const auto scope = canvas.through({{units(scroll), units(scroll)}, zoom});
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                canvas.picture(name, {units(column * tile), units(row * tile), tile, tile},
                               {.part = {units(kind_at(column, row) * tile), 0, tile, tile},
                                .pixelated = Pixelated});
            }
        }
        canvas.present();
    }

    // The checksum counts the textures that zooming makes, and the bare loop's is 0.
    CanvasMap() {
        draw(1);
        draw(2); // the first scaled frame makes the canvas's one scratch texture
        const std::int64_t before = canvas.textures_made();
        for (int frame = 0; frame < 100; ++frame) draw(0.5F + static_cast<float>(frame) / 40);
        made_by_zooming = static_cast<std::uint32_t>(canvas.textures_made() - before);
    }

    std::uint32_t run() {
        draw(1);
        return made_by_zooming;
    }

    std::string name = "../../src/starters/adventure/assets/art/sheet";
    std::uint32_t made_by_zooming = 0;
};

} // namespace

void bench::add_tiles() {
    add<BareMap>("tiles/bare SDL", std::size_t{columns} * rows);
    add<CanvasMap<true>>("tiles/pixel art", std::size_t{columns} * rows);
    add<CanvasMap<false>>("tiles/smooth", std::size_t{columns} * rows);
}
