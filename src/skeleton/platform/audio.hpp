// Sound effects, and one track of music at a time. With no audio device, everything is silent.
#pragma once

#include <string>

namespace platform {

class Speaker;

class Audio {
public:
    Audio() = default;
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio() { connect(nullptr); }

    // `name` is a path under assets/sounds, without ".ogg" or ".wav". If the file is missing or
    // damaged, loading it throws. Playing it reports that, and is silent.
    void load(const std::string& name); // ahead of its first use
    void play(const std::string& name);
    // Stops the effects whose names begin so, as in stop("game/").
    void stop(const std::string& prefix);

    // Music loops. A fade is in ticks.
    void load_music(const std::string& name);
    void play_music(const std::string& name); // at once, from its beginning
    // Fades the old track out and then this one in. If it is playing already, it just goes on.
    void change_music(const std::string& name, int fade = 30);
    void stop_music(int fade = 30);
    void fade_music(float level, int fade = 30); // a share of the player's volume, from 0 to 1
    [[nodiscard]] const std::string& music() const {
        return asked_;
    } // the track last asked for, or ""

    // The rest is for the engine.
    void connect(Speaker* speaker); // with none it is silent, and the music catches up afterwards
    void tick();

private:
    // A level on its way to another. The mixer's own fades would block the frame to change a track.
    struct Ramp {
        void go_to(float level, int ticks);
        void tick();

        float now = 1, target = 1;
        int left = 0;
    };

    void follow_music();

    Speaker* speaker_ = nullptr;
    std::string asked_, heard_; // they differ while the old track fades out
    Ramp presence_, level_;     // the track's, as it comes and goes, and the game's own
    int fade_in_ = 0;
};

} // namespace platform
