// The canvas's drawing.
#include "platform/drawing/inner.hpp"
#include "platform/sdl.hpp"

#include <cmath>

namespace platform {
namespace {

constexpr int repeat = 128; // a large flat area is drawn as copies of a piece this many pixels long

// Calls `draw(from, to, length)` for the pieces that cover a length with a shorter texture: its two
// ends, and its middle as often as it takes.
template <class Draw>
void for_each_piece(int length, int end, Draw draw) {
    if (length <= 2 * end + repeat) return draw(0, 0, length);
    draw(0, 0, end);
    for (int at = end; at < length - end; at += repeat)
        draw(end, at, std::min(repeat, length - end - at));
    draw(end + repeat, length - end, end);
}

void copy_in_pieces(const Canvas::Inner& in, const Texture& texture, SDL_Rect area, int end,
                    float stretch, Color tint, bool opaque_middle = false) {
    const auto far = [&](int texels) { return snapped(static_cast<float>(texels) * stretch); };
    for_each_piece(area.h, end, [&](int from_y, int y, int h) {
        for_each_piece(area.w, end, [&](int from_x, int x, int w) {
            const SDL_Rect to{area.x + far(x), area.y + far(y), far(x + w) - far(x),
                              far(y + h) - far(y)};
            const bool opaque = opaque_middle && from_x == end && from_y == end;
            if (w > 0 && h > 0) in.copy(texture, {from_x, from_y, w, h}, to, {tint, opaque});
        });
    });
}

// Cuts a copy down to the part that a texture holds. Returns whether any of it is left.
bool narrow(SDL_Rect& from, SDL_Rect& to, const SDL_Rect& held, bool flip) {
    SDL_Rect both{};
    if (SDL_IntersectRect(&from, &held, &both) == SDL_FALSE) return false;
    const auto share = [](int part, int whole, int length) {
        return snapped(static_cast<float>(part) * static_cast<float>(length) /
                       static_cast<float>(whole));
    };
    const int left = flip ? from.x + from.w - both.x - both.w : both.x - from.x,
              top = both.y - from.y;
    const int x = share(left, from.w, to.w), y = share(top, from.h, to.h);
    to = {to.x + x, to.y + y, share(left + both.w, from.w, to.w) - x,
          share(top + both.h, from.h, to.h) - y};
    from = {both.x - held.x, both.y - held.y, both.w, both.h};
    return true;
}

Rect stretched(Rect rect, const PictureStyle& style) {
    if (style.stretch == Point{1, 1}) return rect;
    const Point size{rect.w * style.stretch.x, rect.h * style.stretch.y};
    return {rect.x + (rect.w - size.x) * style.pivot.x, rect.y + (rect.h - size.y) * style.pivot.y,
            size.x, size.y};
}

// A chequer in colours that no artist would choose.
void draw_placeholder(Canvas& canvas, Rect rect) {
    const Point middle = rect.centre();
    canvas.fill(rect, {255, 0, 255});
    canvas.fill({rect.x, rect.y, rect.w / 2, rect.h / 2}, {32, 32, 32});
    canvas.fill({middle.x, middle.y, rect.w / 2, rect.h / 2}, {32, 32, 32});
}

} // namespace

void Canvas::Inner::copy(const Texture& texture, SDL_Rect from, SDL_Rect to, How how) const {
    if (!texture.handle || how.tint.a == 0) return;
    const SDL_Point middle{to.x + to.w / 2, to.y + to.h / 2};
    if (texture.held && !narrow(from, to, *texture.held, how.flip)) return;
    texture.tint(how.tint, (texture.opaque || how.opaque) && how.tint.a == 255 && how.degrees == 0);
    if (how.degrees == 0 && !how.flip)
        return void(SDL_RenderCopy(&*renderer, &*texture.handle, &from, &to));
    const SDL_Point pivot{middle.x - to.x, middle.y - to.y};
    SDL_RenderCopyEx(&*renderer, &*texture.handle, &from, &to, how.degrees, &pivot,
                     how.flip ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// SDL's software renderer rounds a clipped copy to whole pixels of the source, which moves all the
// rest. So this scales the part that shows, just as SDL would scale the whole.
void Canvas::Inner::copy_clipped_pixels(const Texture& texture, SDL_Rect from, SDL_Rect to,
                                        How how) {
    SDL_Rect shown{};
    SDL_IntersectRect(&to, &now.clip, &shown);
    if (scratch.width < shown.w || scratch.height < shown.h)
        scratch = textures.blank(std::max(scratch.width, now.clip.w),
                                 std::max(scratch.height, now.clip.h), false);
    SDL_Surface *source = nullptr, *target = nullptr;
    if (SDL_LockTextureToSurface(&*texture.handle, nullptr, &source) != 0) return;
    if (SDL_LockTextureToSurface(&*scratch.handle, nullptr, &target) == 0) {
        const auto source_of = [](int at, int from_length, int to_length) {
            const std::int64_t step = (std::int64_t{from_length} << 16) / to_length;
            return static_cast<int>((step / 2 + at * step) >> 16);
        };
        const auto row = [](SDL_Surface* surface, int y) {
            return static_cast<Uint32*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch / 4;
        };
        std::vector<int> columns;
        for (int x = shown.x - to.x; x < shown.x - to.x + shown.w; ++x)
            columns.push_back(from.x + source_of(how.flip ? to.w - 1 - x : x, from.w, to.w));
        for (int y = 0; y < shown.h; ++y) {
            const Uint32* line = row(source, from.y + source_of(shown.y - to.y + y, from.h, to.h));
            std::transform(columns.begin(), columns.end(), row(target, y),
                           [line](int x) { return line[x]; });
        }
        SDL_UnlockTexture(&*scratch.handle);
    }
    SDL_UnlockTexture(&*texture.handle);
    copy(scratch, {0, 0, shown.w, shown.h}, shown, {how.tint, texture.opaque});
}

void Canvas::fill(Rect rect, Color color) {
    Inner& in = *inner_;
    if (in.notes_spot(rect.centre())) return;
    const Color shown = in.recolor(color);
    const SDL_Rect whole = in.now.of(rect);
    SDL_Rect to{};
    if (shown.a == 0 || SDL_IntersectRect(&whole, &in.now.clip, &to) == SDL_FALSE) return;
    // The software renderer blends a texture faster than it blends a fill.
    if (shown.a < 255 && rect.w * rect.h > repeat * repeat) {
        const Texture& square = in.textures.square(repeat, {color.r, color.g, color.b});
        return copy_in_pieces(in, square, to, 0, 1, {.a = color.a});
    }
    SDL_SetRenderDrawBlendMode(&*in.renderer,
                               shown.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&*in.renderer, shown.r, shown.g, shown.b, shown.a);
    SDL_RenderFillRect(&*in.renderer, &to);
}

void Canvas::box(Rect rect, float radius, Color color, Color edge) {
    Inner& in = *inner_;
    if (in.notes_spot(rect.centre())) return;
    const Placing& now = in.now;
    const int w = now.texels(rect.w), h = now.texels(rect.h);
    const int r = std::min({now.texels(radius), w, h}),
              end = std::max(r, now.texels(3 * now.ui_scale));
    const Texture& texture =
        in.textures.box(std::min(w, 2 * end + repeat), std::min(h, 2 * end + repeat), r, color,
                        edge, 2 * now.ui_scale * now.density);
    const SDL_Rect corner = now.of(rect);
    copy_in_pieces(in, texture, {corner.x, corner.y, w, h}, end, now.scale / now.density, {},
                   color.a == 255);
}

// A solid core between two edges that fade out, which smooths the steps.
void Canvas::line(Point from, Point to, float width, Color color) {
    const Inner& in = *inner_;
    if (in.survey) return;
    const Point along = to - from;
    const Point across =
        Point{-along.y, along.x} * (1 / std::max(0.01F, std::hypot(along.x, along.y)));
    const float core = std::max(0.1F, (width * in.now.scale - 1) / 2);
    const Color shown = in.recolor(color);
    std::vector<SDL_Vertex> vertices;
    for (const float offset : {-core - 1, -core, core, core + 1}) {
        const Uint8 alpha = std::abs(offset) > core + 0.5F ? 0 : shown.a;
        for (const Point end : {from, to}) {
            const Point at = in.now.of(end) + across * offset;
            vertices.push_back({{at.x, at.y}, {shown.r, shown.g, shown.b, alpha}, {}});
        }
    }
    constexpr std::array corners{0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 6, 5, 6, 7};
    SDL_SetRenderDrawBlendMode(&*in.renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(&*in.renderer, nullptr, vertices.data(), 8, corners.data(), corners.size());
}

void Canvas::picture(std::string_view name, Rect rect, const PictureStyle& style) {
    Inner& in = *inner_;
    if (!in.textures.has_picture(name)) return draw_placeholder(*this, rect);
    if (in.notes_spot(rect.centre())) return;
    const SDL_Rect to = in.now.of(stretched(rect, style));
    const Rect& part = style.part;
    const Texture& texture =
        style.pixelated
            ? in.textures.pixel_art(name, style.transparent)
            : in.textures.picture(name, part, in.now.texels(rect.w), in.now.texels(rect.h));
    SDL_Rect from{0, 0, texture.width, texture.height};
    if (style.pixelated && part.w != 0) {
        from = Placing{}.of(part);
        const bool inside = from.x >= 0 && from.y >= 0 && from.x + from.w <= texture.width &&
                            from.y + from.h <= texture.height;
        if (!inside && !in.textures.has_part(name, part)) return;
    } else if (!style.pixelated && (to.w == from.w || to.w == from.w - 1) &&
               (to.h == from.h || to.h == from.h - 1)) {
        from = {0, 0, to.w, to.h}; // to lose a row is sharper and quicker than to squeeze it in
    }
    const Inner::How how{style.tint, false, style.flip, style.degrees};
    SDL_Rect shown{};
    const bool is_seen = SDL_IntersectRect(&to, &in.now.clip, &shown) == SDL_TRUE;
    if (style.degrees == 0 && !is_seen) return;
    const bool is_clipped = SDL_RectEquals(&shown, &to) == SDL_FALSE;
    const bool is_scaled = from.w != to.w || from.h != to.h;
    if (style.pixelated && is_clipped && is_scaled && style.degrees == 0 && texture.is_in_memory)
        return in.copy_clipped_pixels(texture, from, to, how);
    in.copy(texture, from, to, how);
}

Canvas::Scope Canvas::through(const Camera& camera) {
    if (const bool usable = camera.zoom > 0 && camera.detail > 0; !usable)
        throw std::invalid_argument{"a camera's zoom and detail must be more than 0"};
    Placing placing = inner_->outer.emplace_back(inner_->now);
    placing.scale *= camera.zoom;
    placing.density *= camera.detail;
    // Only the edges of what is drawn are rounded. Rounding this too would make a sprite tremble
    // when the camera follows it.
    placing.origin = placing.of(camera.offset * -1);
    inner_->now = placing;
    return Scope{*this};
}

Canvas::Scope Canvas::clip(Rect rect) {
    Placing placing = inner_->outer.emplace_back(inner_->now);
    const SDL_Rect wanted = placing.of(rect);
    if (SDL_IntersectRect(&wanted, &inner_->now.clip, &placing.clip) == SDL_FALSE)
        placing.clip = {};
    inner_->set(placing);
    return Scope{*this};
}

Canvas::Scope::~Scope() {
    canvas_.inner_->set(canvas_.inner_->outer.back());
    canvas_.inner_->outer.pop_back();
}

SDL_Renderer& renderer_of(Canvas& canvas) {
    return *canvas.inner().renderer;
}

SDL_Rect pixels_of(const Canvas& canvas, Rect rect) {
    return canvas.inner().now.of(rect);
}

} // namespace platform
