// What the mixer gives out, before its limiter.
#include "platform/audio.hpp"
#include "platform/easel.hpp"
#include "platform/speaker.hpp"

#include <SDL_mixer.h>

#include <mutex>
#include <span>
#include <thread>

using namespace platform;
using support::has;

namespace {

struct Listener {
    Listener() {
        std::filesystem::copy(samples, folder.path / "sounds");
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1); // it can go faster than real time
        SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (folder / "heard").c_str(), 1);
        audio.emplace().connect(&speaker.emplace(folder.path, true));
        listen();
    }

    // The driver's file can't be read on Windows while it is open.
    void listen() {
        const auto hear = [](int /*channel*/, auto* bytes, int count, auto* listener) {
            int most = 0;
            for (const Sint16 sample :
                 std::span{static_cast<Sint16*>(bytes), static_cast<std::size_t>(count) / 2})
                most = std::max(most, std::abs(sample));
            Listener& self = *static_cast<Listener*>(listener);
            const std::scoped_lock lock{self.mutex};
            self.peaks.push_back(most * 500 / 32768); // the mixer runs at a fifth of the volume
        };
        REQUIRE(Mix_RegisterEffect(MIX_CHANNEL_POST, hear, nullptr, this) != 0);
    }

    [[nodiscard]] std::size_t blocks() const {
        const std::scoped_lock lock{mutex};
        return peaks.size();
    }

    // The loudest sample in percent, of the blocks that are mixed from now on.
    [[nodiscard]] int peak(std::size_t blocks_to_skip = 4) const {
        const std::size_t start = blocks() + blocks_to_skip;
        while (blocks() < start + 6) std::this_thread::sleep_for(std::chrono::milliseconds{1});
        return peak_from(start);
    }

    [[nodiscard]] int peak_from(std::size_t start) const {
        const std::scoped_lock lock{mutex};
        return *std::max_element(peaks.begin() + static_cast<std::ptrdiff_t>(start), peaks.end());
    }

    void tick(int ticks) {
        for (; ticks > 0; --ticks) audio->tick();
    }

    mutable std::mutex mutex;
    std::vector<int> peaks; // of each block
    support::Folder folder;
    System system;
    std::optional<Speaker> speaker;
    std::optional<Audio> audio;
};

std::string fault_in(const std::string& file, const std::string& bytes) {
    const support::Folder folder;
    folder.write(file, bytes);
    try {
        check_sound(folder.path / "it");
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "";
}

} // namespace

TEST_CASE_FIXTURE(Listener, "each kind of sound file plays, as music and as an effect") {
    std::string odd = folder.read("sounds/pcm_16.wav").insert(36, "note\7\0\0\0seven..\0", 16);
    odd[4] = static_cast<char>(odd[4] + 16);
    folder.write("sounds/odd_chunk.wav", odd);
    for (const std::string name :
         {"pcm_16", "pcm_8", "pcm_24_stereo", "float", "ima-adpcm", "ms-adpcm", "u-law", "vorbis",
          "ffmpeg", "odd_chunk", "piped_by_sox", "piped_by_ffmpeg", "piped_8_bit", "chained",
          "with_skeleton"}) {
        CAPTURE(name);
        audio->play_music(name);
        CHECK(std::abs(peak() - 49) < 9);
        audio->stop_music(0);
        REQUIRE(peak() == 0);
        const std::size_t before = blocks();
        audio->play(name);
        static_cast<void>(peak(8));
        CHECK(std::abs(peak_from(before) - 49) < 9);
        audio->stop("");
    }
}

TEST_CASE("a sound that can't be played is named with the remedy, even with no device") {
    CHECK(has(fault_in("it.wav", support::read(samples / "refused_float_64.wav")),
              "export it as a 16-bit WAV"));
    CHECK(has(fault_in("it.ogg", support::read(samples / "refused_opus.ogg")), "isn't Vorbis"));
    for (const std::string name : {"pcm_16.wav", "vorbis.ogg"}) {
        const std::string bytes = support::read(samples / name), it = "it" + name.substr(6);
        CHECK(fault_in(it, bytes) == "");
        const std::size_t headers = name == "vorbis.ogg" ? bytes.rfind("OggS") : bytes.size();
        for (std::size_t size = 0; size < headers; size += 1 + size / 8)
            REQUIRE_MESSAGE(has(fault_in(it, bytes.substr(0, size)), "damaged"), name, size);
    }
    CHECK(has(fault_in("it.ogg", support::read(samples / "six_channels.ogg")), "mono or stereo"));
    const std::string whole = support::read(samples / "vorbis.ogg");
    for (const std::size_t end : {whole.size() - 1, whole.rfind("OggS") + 9, whole.rfind("OggS")})
        CHECK(has(fault_in("it.ogg", whole.substr(0, end)), "is missing"));
    CHECK(fault_in("it.ogg", whole + "TAG" + std::string(125, ' ')) == "");
    CHECK(has(fault_in("other.ogg", ""), "it.ogg: error: there is no such file, and no it.wav"));
}

TEST_CASE_FIXTURE(Listener,
                  "music fades out before the next piece fades in, and can be turned down") {
    audio->change_music("vorbis", 0);
    const int full = peak();
    audio->change_music("pcm_16", 20);
    CHECK(audio->music() == "pcm_16");
    tick(10);
    CHECK(std::abs(peak() - full / 2) < 6);
    audio->change_music("pcm_16", 20); // a screen may ask in every tick
    tick(10);
    CHECK(peak() == 0);
    tick(20);
    CHECK(peak() > full - 6);

    audio->fade_music(0.25F, 5);
    tick(5);
    CHECK(std::abs(peak() - full / 4) < 4);
    audio->stop_music(5);
    tick(5);
    CHECK(peak() == 0);
    CHECK(audio->music() == "");
}

TEST_CASE_FIXTURE(Listener, "a saved sound replaces the old one, and a damaged one doesn't") {
    const std::string loud = folder.read("sounds/pcm_16.wav");
    const auto after_saving = [&](const std::string& bytes) {
        folder.write("sounds/pcm_16.wav", bytes);
        speaker->reload(folder.path / "sounds/pcm_16.wav");
        return peak();
    };
    audio->play_music("pcm_16");
    CHECK(after_saving(loud.substr(0, 100)) > 30);
    CHECK(after_saving(loud.substr(0, 44) + std::string(loud.size() - 44, '\0')) == 0);
    CHECK(after_saving(loud + "  ") > 30);
}

TEST_CASE_FIXTURE(Listener, "sound returns when its device does") {
    audio->play_music("vorbis");
    speaker->set_volumes(0.5F, 1);
    // This can't be opened yet. On Windows, SDL 2.26 would mistake the delay for the file's name.
    SDL_setenv("SDL_DISKAUDIOFILE", (folder / "later/heard").c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "", 1);
    speaker->lose_device();
    speaker->look_for_device();
    CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 0);

    std::filesystem::create_directory(folder.path / "later");
    speaker->look_for_device();
    listen();
    CHECK(std::abs(peak() - 25) < 5);
}
