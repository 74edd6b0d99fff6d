#include "platform/sound/sound_file.hpp"

#include "platform/files.hpp"
#include "platform/speaker.hpp"

#include <cstring>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace platform {
namespace {

constexpr std::size_t max_sound_bytes = std::size_t{64} << 20U;
constexpr Extensions sound_extensions{".ogg", ".wav"};

// It is 0 if the library that the mixer uses can't read the stream's headers.
int vorbis_channels(SDL_RWops* stream) {
    const auto read = [](auto* to, std::size_t size, std::size_t count, auto* from) -> std::size_t {
        return SDL_RWread(static_cast<SDL_RWops*>(from), to, size, count);
    };
    OggVorbis_File vorbis{};
    const bool opened = ov_test_callbacks(stream, &vorbis, nullptr, 0, {.read_func = read}) == 0;
    const int channels = opened ? ov_info(&vorbis, -1)->channels : 0;
    if (opened) ov_clear(&vorbis);
    SDL_RWclose(stream);
    return channels;
}

// Whether an OGG's last page is whole, and is marked as the end of its stream.
bool has_last_page(std::string_view ogg) {
    constexpr std::size_t flags = 5, header = 27; // its last byte counts the lengths that follow
    constexpr unsigned ends_stream = 4;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(ogg[at]); };
    bool has_ended = false;
    while (ogg.size() >= header && ogg.starts_with("OggS")) {
        const std::size_t table_end = header + byte(header - 1);
        std::size_t length = table_end;
        for (std::size_t at = header; at < std::min(table_end, ogg.size()); ++at)
            length += byte(at);
        if (length > ogg.size()) return false;
        has_ended = (byte(flags) & ends_stream) != 0;
        ogg.remove_prefix(length);
    }
    return has_ended;
}

// Whether a WAV's samples end before their stated length. SDL3 lets that pass. A tool that writes
// to a pipe can't know the length, and states a huge one.
bool is_cut_off(std::string_view wav) {
    constexpr std::size_t file_header = 12, chunk_header = 8;
    for (std::size_t at = file_header; at + chunk_header <= wav.size();) {
        Uint32 stated = 0;
        std::memcpy(&stated, &wav[at + 4], sizeof stated);
        const std::size_t length = SDL_SwapLE32(stated);
        if (length > max_sound_bytes) return false;
        if (wav.substr(at, 4) == "data") return at + chunk_header + length > wav.size();
        at += chunk_header + length + length % 2;
    }
    return false;
}

} // namespace

SoundFile::SoundFile(const std::filesystem::path& path)
    : file{sound_extensions.require(path)}, bytes{read_file(file, max_sound_bytes)} {
    if (bytes.empty()) refuse("it is empty");
    if (is_ogg()) {
        const int channels = vorbis_channels(open());
        if (channels == 0) refuse("it isn't Vorbis, or its start is missing");
        if (channels > 2)
            refuse("it isn't mono or stereo, and would play through the wrong speakers");
        if (!has_last_page(bytes)) refuse("its end is missing");
        return;
    }
    if (is_cut_off(bytes)) refuse("its end is missing");
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV_RW(open(), 1, &spec, &samples, &length) == nullptr) refuse(SDL_GetError());
    SDL_FreeWAV(samples);
    if (length == 0) refuse("it has no samples");
    if (spec.channels > 8) refuse("it has more than 8 channels");
}

std::filesystem::path SoundFile::file_of(const std::filesystem::path& path) {
    return sound_extensions.file_of(path);
}

SDL_RWops* SoundFile::open() const {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

void SoundFile::refuse(const std::string& cause) const {
    throw Failure{to_text(file), "the sound is damaged, or of a kind that SDL can't play: " +
                                     cause + "; export it as a 16-bit WAV or as OGG Vorbis"};
}

void check_sound(const std::filesystem::path& path) {
    [[maybe_unused]] const SoundFile checked{path};
}

} // namespace platform
