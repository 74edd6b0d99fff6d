// The canvas between drawings: its renderer, the letterbox, and what is kept from frame to frame.
#include "platform/drawing/inner.hpp"
#include "platform/identity.hpp"
#include "platform/system.hpp"
#include "platform/translation.hpp"
#include "platform/window.hpp"

#include <cmath>

namespace platform {
namespace {

// While the window is being dragged to a new size, old textures are stretched to fit.
constexpr int settle_frames = 12;

// In pixel art each of the game's units is a whole number of pixels, if the window has room for
// one.
Rect letterbox_in(SDL_Point size, const Frame& frame) {
    const auto w = static_cast<float>(size.x), h = static_cast<float>(size.y);
    float zoom = std::max(0.01F, std::min(w / frame.size.x, h / frame.size.y));
    if (identity().is_pixel_art && !frame.view && zoom > 1) zoom = std::floor(zoom);
    const Rect rect = Rect::around({w / 2, h / 2}, frame.size.x * zoom, frame.size.y * zoom);
    return {std::round(rect.x), std::round(rect.y), std::floor(rect.w + 0.01F),
            std::floor(rect.h + 0.01F)};
}

// The size of a screenshot.
SDL_Point usual_size(const Frame& frame) {
    if (frame.view) return {snapped(frame.size.x), snapped(frame.size.y)};
    return {window_width_for(usual_window_height()), usual_window_height()};
}

// A tool's frame may be wider than the game.
Owner<SDL_Surface> screen_in_memory() {
    const SDL_Point size = usual_size({});
    return own(SDL_CreateRGBSurfaceWithFormat(0, std::max(size.x, 960), size.y, 32,
                                              SDL_PIXELFORMAT_RGB888));
}

Owner<SDL_Renderer> renderer_for(SDL_Window* window, SDL_Surface* memory, Uint32 flags) {
    // On Windows, SDL would give Direct3D a window that isn't there, and nothing would be drawn.
    if (window != nullptr && SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0)
        flags |= SDL_RENDERER_SOFTWARE;
    SDL_Renderer* renderer = window != nullptr ? SDL_CreateRenderer(window, -1, flags)
                                               : SDL_CreateSoftwareRenderer(memory);
    if (renderer == nullptr)
        throw Failure{program_name(), std::string{"can't draw: "} + SDL_GetError()};
    return {renderer, SDL_DestroyRenderer};
}

void draw_and_keep(Canvas& canvas, const Canvas::Drawing& drawing) {
    const Canvas::Scope unseen = canvas.clip({});
    canvas.inner().textures.keeping = true;
    drawing(canvas);
    canvas.inner().textures.keeping = false;
}

} // namespace

Canvas::Inner::Inner(const Window* target, const std::filesystem::path& assets)
    : window{target != nullptr ? SDL_GetWindowFromID(target->id()) : nullptr},
      memory{target != nullptr ? own(nullptr) : screen_in_memory()},

      // A browser has no vsync to set before its loop runs, and then begins with it on.
      renderer{
          renderer_for(window, memory.get(), in_browser() ? 0 : Uint32{SDL_RENDERER_PRESENTVSYNC})},
      textures{*renderer, assets}, letterbox{letterbox_in(output_size(), frame)},
      settled_width{letterbox.w} {}

SDL_Point Canvas::Inner::output_size() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer.get(), &size.x, &size.y);
    return size;
}

Canvas::Canvas(const Window* window, const std::filesystem::path& assets, const Look& look)
    : look_{look}, translation_{std::make_shared<const Translation>()},
      inner_{std::make_unique<Inner>(window, assets)} {
    inner_->textures.font(look.font);
    view_game();
}

Canvas::~Canvas() = default;

void Canvas::load(const std::string& name) {
    inner_->textures.source(name);
}

void Canvas::rehearse(Drawing drawing) {
    if (inner_->window == nullptr) return; // nobody watches the frames
    const auto place =
        inner_->rehearsals.begin() + static_cast<std::ptrdiff_t>(inner_->rehearsed++);
    draw_and_keep(*this, *inner_->rehearsals.insert(place, std::move(drawing)));
}

void Canvas::set_palette(std::function<Color(Color)> palette) {
    inner_->textures.palette = std::move(palette);
    forget_textures();
}

bool Canvas::has_palette() const {
    return static_cast<bool>(inner_->textures.palette);
}

void Canvas::begin_frame() {
    Inner& in = *inner_;
    const Rect letterbox = letterbox_in(in.output_size(), in.frame);
    if (letterbox.w != std::exchange(in.letterbox, letterbox).w) in.frames_since_resize = 0;
    if (in.settled_width != letterbox.w && ++in.frames_since_resize > settle_frames) {
        in.settled_width = letterbox.w;
        forget_textures();
    }
    in.textures.next_frame();
    view_game();
    // One a frame, since all at once would freeze the game for a second after a resize.
    if (in.rehearsed < in.rehearsals.size()) draw_and_keep(*this, in.rehearsals[in.rehearsed++]);

    SDL_RenderSetClipRect(in.renderer.get(), nullptr);
    SDL_SetRenderDrawColor(in.renderer.get(), 0, 0, 0, 255);
    SDL_RenderClear(in.renderer.get());
    in.set(in.now);
}

void Canvas::present() {
    SDL_RenderPresent(inner_->renderer.get());
}

void Canvas::set_frame(const Frame& frame) {
    Inner& in = *inner_;
    in.frame = frame;
    in.letterbox = letterbox_in(in.output_size(), frame);
    in.settled_width = in.letterbox.w;
}

const Frame& Canvas::frame() const {
    return inner_->frame;
}

// Draws a space of this size into a part of the frame.
void Canvas::Inner::set_view(Rect view, Point space) {
    const float share = view.w / space.x;
    const SDL_Rect area = Placing{{letterbox.x, letterbox.y}, letterbox.w / frame.size.x}.of(view);
    set({.origin = {static_cast<float>(area.x), static_cast<float>(area.y)},
         .scale = share * letterbox.w / frame.size.x,
         .density = share * settled_width / frame.size.x,
         .clip = area,
         .ui_scale = std::min(space.x, space.y) / 540});
}

void Canvas::view_game() {
    const Rect screen = screen_rect();
    inner_->set_view(frame().view.value_or(screen), {screen.w, screen.h});
}

void Canvas::view_frame() {
    inner_->set_view({0, 0, frame().size.x, frame().size.y}, frame().size);
}

void Canvas::open_bars() {
    Placing placing = inner_->now;
    placing.clip = {0, 0, inner_->output_size().x, inner_->output_size().y};
    inner_->set(placing);
}

void Canvas::keep_view() {
    Inner& in = *inner_;
    const SDL_Rect view = in.now.clip;
    if (in.kept.width != view.w || in.kept.height != view.h)
        in.kept = in.textures.blank(view.w, view.h, true);
    SDL_Surface* pixels = nullptr;
    if (SDL_LockTextureToSurface(in.kept.handle.get(), nullptr, &pixels) != 0) return;
    SDL_RenderReadPixels(in.renderer.get(), &view, pixels->format->format, pixels->pixels,
                         pixels->pitch);
    SDL_UnlockTexture(in.kept.handle.get());
}

void Canvas::draw_kept_view(const KeptStyle& style) {
    const Inner& in = *inner_;
    const Rect screen = screen_rect();
    const SDL_Rect whole{0, 0, in.kept.width, in.kept.height};
    const SDL_Rect to = in.now.of(Rect{style.offset.x, style.offset.y, screen.w, screen.h});
    const Inner::How how{Color{}.faded(style.opacity)};
    if (!style.radius) return in.copy(in.kept, whole, to, how);

    const float radius = *style.radius * in.now.scale;
    for (int y = 0; y < whole.h; ++y) {
        const float up = static_cast<float>(2 * y + 1 - whole.h) / 2;
        const int half =
            std::min(whole.w / 2, snapped(std::sqrt(std::max(0.0F, radius * radius - up * up))));
        const SDL_Rect row{whole.w / 2 - half, y, 2 * half, 1};
        if (half > 0) in.copy(in.kept, row, {to.x + row.x, to.y + y, row.w, 1}, how);
    }
}

void Canvas::save(const std::filesystem::path& png) {
    const SDL_Rect area = Placing{}.of(inner_->letterbox);
    const SDL_Point size = usual_size(frame());
    Bitmap bitmap{area.w, area.h};
    SDL_RenderReadPixels(inner_->renderer.get(), &area, SDL_PIXELFORMAT_RGBA32,
                         bitmap.pixels.data(), area.w * 4);
    for (Color& pixel : bitmap.pixels) pixel.a = 255;
    save_png(bitmap, size.x, size.y, png);
}

std::uint64_t Canvas::fingerprint() const {
    const SDL_Rect area = Placing{}.of(inner_->letterbox);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(area.w) *
                                      static_cast<std::size_t>(area.h));
    SDL_RenderReadPixels(inner_->renderer.get(), &area, SDL_PIXELFORMAT_RGB888, pixels.data(),
                         area.w * 4);
    std::uint64_t hash = 0;
    for (const std::uint32_t pixel : pixels)
        hash = hash * 33 + (pixel & 0xff'ffffU); // the top byte is unused
    return hash;
}

void Canvas::forget_textures() {
    inner_->textures.clear();
    inner_->kept = {};
    inner_->scratch = {};
    inner_->rehearsed = 0;
}

Canvas::Lease::~Lease() {
    canvas_.inner_->rehearsals.clear();
    canvas_.inner_->rehearsed = 0;
    if (canvas_.has_palette()) canvas_.set_palette(nullptr);
}

void Canvas::renew() {
    forget_textures();
    inner_->renderer.reset();
    inner_->renderer =
        renderer_for(inner_->window, inner_->memory.get(), SDL_RENDERER_PRESENTVSYNC);
    inner_->textures.move_to(*inner_->renderer);
}

bool Canvas::reload(const std::filesystem::path& file) {
    if (!inner_->textures.reload(file)) return false;
    inner_->rehearsed = false;
    return true;
}

AssetNews& Canvas::news() {
    return inner_->textures.news;
}

std::int64_t Canvas::textures_made() const {
    return inner_->textures.made();
}

Rect Canvas::place_in_window() const {
    const Inner& in = *inner_;
    const SDL_Point pixels = in.output_size();
    const Rect box = letterbox_in(pixels, in.frame), view = in.frame.view.value_or(screen_rect());
    // The window's own units are larger than pixels on a high-DPI display.
    SDL_Point units = pixels;
    if (in.window != nullptr) SDL_GetWindowSize(in.window, &units.x, &units.y);
    const float unit = static_cast<float>(units.x) / static_cast<float>(std::max(pixels.x, 1));
    const float zoom = unit * box.w / in.frame.size.x;
    return {unit * box.x + view.x * zoom, unit * box.y + view.y * zoom, view.w * zoom,
            view.h * zoom};
}

Point Canvas::window_size() const {
    if (inner_->window == nullptr) return frame().size;
    const SDL_Point size = inner_->output_size();
    return Point{static_cast<float>(size.x), static_cast<float>(size.y)} *
           (frame().size.x / letterbox_in(size, frame()).w);
}

} // namespace platform
