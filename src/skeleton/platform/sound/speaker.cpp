#include "platform/speaker.hpp"

#include "platform/shelf.hpp"
#include "platform/sound/sound_file.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace platform {
namespace {

constexpr int channels = 13, music_channel = 0;

// SDL_mixer clips a sum that is too loud. So everything is mixed at a fraction of its volume, and
// the sum is then raised along a curve that never reaches the top.
constexpr float headroom = 5;

void limit(std::span<Sint16> samples) {
    for (Sint16& sample : samples) {
        const float level = static_cast<float>(sample) * headroom / 32768;
        sample = static_cast<Sint16>(31000 * level / std::sqrt(1 + level * level));
    }
}

int mixer_volume(float volume) {
    return static_cast<int>(std::ceil(volume * MIX_MAX_VOLUME / headroom));
}

bool start_audio() {
    return SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

bool mixer_is_open() {
    int rate = 0, outputs = 0;
    Uint16 format = 0;
    return Mix_QuerySpec(&rate, &format, &outputs) != 0;
}

using Chunk = std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>;

// Gives none if there is no device.
Chunk decoded(const SoundFile& sound) {
    Chunk chunk{mixer_is_open() ? Mix_LoadWAV_RW(sound.open(), 1) : nullptr, Mix_FreeChunk};
    if (mixer_is_open() && !chunk) sound.refuse(SDL_GetError());
    return chunk;
}

} // namespace

struct Mixer {
    explicit Mixer(bool wanted)
        : open{wanted && start_audio() &&
               Mix_OpenAudioDevice(44100, AUDIO_S16SYS, 2, 1024, nullptr,
                                   SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0} {
        if (!open) return;
        Mix_AllocateChannels(channels);
        Mix_ReserveChannels(music_channel + 1);
        Mix_SetPostMix(
            [](auto /*unused*/, Uint8* bytes, int count) {
                limit({reinterpret_cast<Sint16*>(bytes), static_cast<std::size_t>(count) / 2});
            },
            nullptr);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() {
        if (!open) return;
        Mix_CloseAudio();
        Mix_Quit();
    }

    bool open;
};

// An effect is decoded whole.
struct Effect : SoundFile {
    Effect(const std::filesystem::path& path, fsm::Findings& /*warnings*/) : SoundFile{path} {
        chunk = decoded(*this);
        std::string{}.swap(bytes);
    }
    Chunk chunk{nullptr, Mix_FreeChunk};
};

// OGG music is decoded as it plays. The mixer can stream only some kinds of WAV, so those are
// decoded whole, and loop on a channel of their own.
struct Track : SoundFile {
    Track(const std::filesystem::path& path, fsm::Findings& /*warnings*/) : SoundFile{path} {
        if (!is_ogg()) {
            chunk = decoded(*this);
            std::string{}.swap(bytes);
        } else if (mixer_is_open()) {
            music.reset(Mix_LoadMUS_RW(open(), 1));
            if (!music) refuse(SDL_GetError());
        }
    }
    void play() const {
        music ? Mix_PlayMusic(music.get(), -1) : Mix_PlayChannel(music_channel, chunk.get(), -1);
    }
    Chunk chunk{nullptr, Mix_FreeChunk};
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music{nullptr, Mix_FreeMusic};
};

// All that depends on the device, since sounds are decoded for its rate.
struct Speaker::Inner {
    Inner(const std::filesystem::path& folder, bool wanted, AssetNews& news)
        : mixer{wanted}, effects{folder, news}, tracks{folder, news} {}

    void mix_music(float share) const {
        if (!mixer.open) return;
        Mix_VolumeMusic(mixer_volume(share));
        Mix_Volume(music_channel, mixer_volume(share));
    }

    Mixer mixer; // first, so that it outlives the sounds
    Shelf<Effect> effects;
    Shelf<Track> tracks;
    std::array<std::string, channels> playing;
};

Speaker::Speaker(const std::filesystem::path& assets, bool wanted)
    : folder_{assets / "sounds"}, wanted_{wanted}, news_{std::make_unique<AssetNews>()} {
    reopen(wanted);
}

void Speaker::reopen(bool wanted) {
    inner_.reset();
    inner_ = std::make_unique<Inner>(folder_, wanted, *news_);
    set_volumes(music_volume_, effects_volume_);
    start_music(music_);
}

void Speaker::lose_device() {
    reopen(wanted_); // the system may have another at once
}

void Speaker::look_for_device() {
    if (!wanted_ || inner_->mixer.open) return;
    if (start_audio() && SDL_GetNumAudioDevices(0) != 0) reopen(true);
}

Speaker::~Speaker() = default;

void Speaker::load_effect(const std::string& name) {
    inner_->effects.get(name);
}

void Speaker::play_effect(const std::string& name) {
    const Effect* effect = inner_->effects.find(name);
    if (effect == nullptr || !inner_->mixer.open) return;
    // A sound takes over its own channel, so that ten at once are no louder than one.
    auto& playing = inner_->playing;
    const auto own = std::find(playing.begin(), playing.end(), name) - playing.begin();
    const int channel =
        Mix_PlayChannel(own < channels ? static_cast<int>(own) : -1, effect->chunk.get(), 0);
    if (channel >= 0) playing.at(static_cast<std::size_t>(channel)) = name;
}

void Speaker::stop_effects(const std::string& prefix) {
    for (std::size_t channel = music_channel + 1; inner_->mixer.open && channel < channels;
         ++channel) {
        if (inner_->playing.at(channel).starts_with(prefix))
            Mix_HaltChannel(static_cast<int>(channel));
    }
}

void Speaker::load_music(const std::string& name) {
    inner_->tracks.get(name);
}

void Speaker::start_music(const std::string& name) {
    music_ = name;
    const Track* track = name.empty() ? nullptr : inner_->tracks.find(name);
    if (!inner_->mixer.open) return;
    Mix_HaltMusic();
    Mix_HaltChannel(music_channel);
    if (track != nullptr) track->play();
}

void Speaker::set_music_level(float level) {
    if (level != std::exchange(music_level_, level)) inner_->mix_music(music_volume_ * level);
}

const std::string& Speaker::music() const {
    return music_;
}

void Speaker::set_volumes(float music, float effects) {
    music_volume_ = music, effects_volume_ = effects;
    inner_->mix_music(music * music_level_);
    for (int channel = music_channel + 1; inner_->mixer.open && channel < channels; ++channel)
        Mix_Volume(channel, mixer_volume(effects));
}

bool Speaker::reload(const std::filesystem::path& file) {
    const std::string effect = inner_->effects.reload(file), track = inner_->tracks.reload(file);
    if (!track.empty() && track == music_) start_music(track);
    return !effect.empty() || !track.empty();
}

AssetNews& Speaker::news() {
    return *news_;
}

} // namespace platform
