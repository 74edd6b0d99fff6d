#include "platform/drawing/textures.hpp"

#include "platform/page.hpp"
#include "platform/system.hpp"

#include <cmath>
#include <cstring>

namespace platform {
namespace {

// How many frames a texture is kept after its last use. Text changes often, and is cheap.
constexpr int text_frames = 120, picture_frames = 3600;

template <class T>
int bits_of(T value) {
    static_assert(sizeof value == sizeof(int));
    int bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

// One clear pixel is left on each side, so that the edge stays smooth when it is stretched.
std::optional<SDL_Rect> without_margin(const Bitmap& bitmap) {
    int left = bitmap.width - 1, top = bitmap.height - 1, right = 0, bottom = 0;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y).a == 0) continue;
            left = std::min(left, x), right = std::max(right, x);
            top = std::min(top, y), bottom = y;
        }
    }
    const SDL_Rect whole{0, 0, bitmap.width, bitmap.height};
    SDL_Rect held{left - 1, top - 1, right - left + 3, bottom - top + 3};
    const bool any = SDL_IntersectRect(&held, &whole, &held) == SDL_TRUE;
    return any && SDL_RectEquals(&held, &whole) == SDL_FALSE ? std::optional{held} : std::nullopt;
}

// The software renderer is quickest with no alpha channel. But SDL3's, when it blends such a
// texture, leaves out the last of an odd number of columns.
Uint32 format_for(bool opaque) {
    return opaque && !runs_on_sdl3() ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
}

bool is_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

} // namespace

void Texture::tint(Color color, bool solid) const {
    if (std::exchange(drawn_solid, solid) != solid)
        SDL_SetTextureBlendMode(handle.get(), solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    if (std::exchange(tinted, bits_of(color)) == bits_of(color)) return;
    SDL_SetTextureColorMod(handle.get(), color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(handle.get(), color.a);
}

Textures::Textures(SDL_Renderer& renderer, const std::filesystem::path& assets)
    : renderer_{&renderer}, pictures_{assets / "art", news}, fonts_{assets, news}, assets_{assets},
      all_fonts_{fonts_in(assets)} {}

template <class Render>
const Texture& Textures::find(Kind kind, std::string_view name, const Numbers& numbers,
                              Render render) {
    if (last_ == nullptr || last_->first.first != kind || last_->first.second != name)
        last_ = &*groups_.try_emplace(GroupKey{kind, name}).first;
    auto found = last_->second.find(numbers);
    if (found == last_->second.end()) {
        found = last_->second.emplace(numbers, upload(render(), kind, name)).first;
    }
    Texture& texture = found->second;
    const int frames = kind <= Kind::pixel_art ? picture_frames : text_frames;
    texture.expires = std::max(texture.expires, keeping ? INT64_MAX : frame_ + frames);
    return texture;
}

bool Textures::has_picture(std::string_view name) {
    const bool is_last =
        last_ != nullptr && last_->first.first <= Kind::pixel_art && last_->first.second == name;
    return is_last || pictures_.find(name) != nullptr;
}

const Texture& Textures::picture(std::string_view name, Rect part, int width, int height) {
    const Numbers numbers{bits_of(part.x), bits_of(part.y), bits_of(part.w),
                          bits_of(part.h), width,           height};
    return find(Kind::picture, name, numbers, [&] {
        if (part.w == 0) return source(name).render(width, height);
        return has_part(name, part) ? source(name).render(part, width, height) : Bitmap{};
    });
}

const Texture& Textures::pixel_art(std::string_view name, std::optional<Color> transparent) {
    const int key = transparent ? bits_of(*transparent) : 0;
    return find(Kind::pixel_art, name, {key}, [&] {
        const auto side = [](float length) {
            return std::clamp(static_cast<int>(std::ceil(length)), 1, max_picture_side);
        };
        const Picture& whole = source(name);
        Bitmap bitmap = whole.render(side(whole.size().x), side(whole.size().y));
        for (Color& pixel : bitmap.pixels) {
            if (bits_of(pixel) == key) pixel.a = 0;
        }
        return bitmap;
    });
}

const Texture& Textures::text(const std::string& text, std::string_view font_file, int size,
                              Color color) {
    return find(Kind::text, std::string{font_file} + '\n' + text, {size, bits_of(color)},
                [&] { return line(text, font_file).render(size, color); });
}

void Textures::prefer_fonts(std::vector<std::string> files) {
    if (files != preferred_fonts_) forget_text();
    preferred_fonts_ = std::move(files);
}

TextLine Textures::line(const std::string& text, std::string_view font_file) {
    return {text, [&](std::size_t number) -> const Font* {
                if (number-- == 0) return &font(font_file);
                if (number < preferred_fonts_.size()) return &font(preferred_fonts_[number]);
                number -= preferred_fonts_.size();
                if (number < all_fonts_.size()) return &font(all_fonts_[number]);
                page::fetch_spare_fonts();
                return nullptr;
            }};
}

float Textures::width(const std::string& text, std::string_view font_file) {
    constexpr std::size_t most_widths = 2000;
    const std::string key = std::string{font_file} + '\n' + text;
    if (const auto known = widths_.find(key); known != widths_.end()) return known->second;
    if (widths_.size() == most_widths) widths_.clear();
    return widths_[key] = line(text, font_file).width();
}

void Textures::forget_text() {
    last_ = nullptr;
    widths_.clear();
    std::erase_if(groups_, [](const auto& group) { return group.first.first == Kind::text; });
}

const Texture& Textures::box(int width, int height, int radius, Color fill, Color edge,
                             float edge_width) {
    const Numbers numbers{width, height, radius, bits_of(fill), bits_of(edge), bits_of(edge_width)};
    return find(Kind::box, "", numbers, [&] {
        return rounded_box(width, height, static_cast<float>(radius), fill, edge, edge_width);
    });
}

const Texture& Textures::square(int side, Color color) {
    return find(Kind::square, "", {side, bits_of(color)}, [&] {
        Bitmap bitmap{side, side};
        std::fill(bitmap.pixels.begin(), bitmap.pixels.end(), color);
        return bitmap;
    });
}

Texture Textures::blank(int width, int height, bool opaque) {
    Texture texture{.width = width, .height = height, .opaque = opaque};
    texture.handle.reset(SDL_CreateTexture(renderer_, format_for(opaque),
                                           SDL_TEXTUREACCESS_STREAMING, width, height));
    ++made_;
    return texture;
}

Texture Textures::upload(Bitmap bitmap, Kind kind, std::string_view name) {
    Texture texture{.width = bitmap.width, .height = bitmap.height, .opaque = true};
    if (bitmap.pixels.empty()) return texture;
    if (kind == Kind::picture) texture.held = without_margin(bitmap);
    const SDL_Rect held = texture.held.value_or(SDL_Rect{0, 0, bitmap.width, bitmap.height});
    for (Color& pixel : bitmap.pixels) {
        const Color shown = palette ? palette(pixel) : pixel;
        texture.opaque = texture.opaque && shown.a == 255;
        // The software renderer's quick paths want this order of channels.
        const Uint32 packed = Uint32{shown.a} << 24U | Uint32{shown.r} << 16U |
                              Uint32{shown.g} << 8U | Uint32{shown.b};
        std::memcpy(&pixel.r, &packed, sizeof packed);
    }
    // That renderer would pack a static texture, and then be slow to tint or stretch it. Others
    // keep a second copy of one that streams.
    texture.handle.reset(SDL_CreateTexture(renderer_, format_for(texture.opaque),
                                           is_software(*renderer_) ? SDL_TEXTUREACCESS_STREAMING
                                                                   : SDL_TEXTUREACCESS_STATIC,
                                           held.w, held.h));
    if (!texture.handle) {
        const std::string size = std::to_string(held.w) + "×" + std::to_string(held.h);
        const fsm::Finding fault{.file = std::string{name},
                                 .message = "this device can't draw a picture of " + size +
                                            " pixels (" + SDL_GetError() +
                                            "); split it into smaller files"};
        if (reported_.insert(fault.text()).second) news.fault.emit(fault);
        return texture;
    }
    texture.is_in_memory = is_software(*renderer_);
    SDL_UpdateTexture(texture.handle.get(), nullptr, &bitmap.at(held.x, held.y), bitmap.width * 4);
    SDL_SetTextureScaleMode(texture.handle.get(),
                            kind == Kind::pixel_art ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    ++made_;
    return texture;
}

bool Textures::has_part(std::string_view name, Rect part) {
    const Picture& whole = source(name);
    try {
        whole.require_inside(part);
        return true;
    } catch (const Failure& failure) {
        if (reported_.insert(failure.what()).second) news.fault.emit(failure.finding);
        return false;
    }
}

void Textures::next_frame() {
    ++frame_;
    last_ = nullptr;
    for (auto& group : groups_)
        std::erase_if(group.second, [&](const auto& each) { return each.second.expires < frame_; });
    std::erase_if(groups_, [](const auto& group) { return group.second.empty(); });
}

void Textures::clear() {
    last_ = nullptr;
    groups_.clear();
}

bool Textures::reload(const std::filesystem::path& file) {
    const std::vector<std::string> fonts = fonts_in(assets_);
    const bool is_font = !fonts_.reload(file).empty() || fonts != all_fonts_;
    all_fonts_ = fonts;
    if (is_font) forget_text();

    const std::string picture = pictures_.reload(file);
    if (picture.empty()) return is_font;
    reported_.clear();
    last_ = nullptr;
    std::erase_if(groups_, [&](const auto& group) { return group.first.second == picture; });
    return true;
}

} // namespace platform
