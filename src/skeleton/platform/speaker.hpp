// The sound device, and the sounds that have been read. A game uses it through Audio. With no
// device, it still reads the files, and is silent.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace platform {

struct AssetNews;

class Speaker {
public:
    Speaker(const std::filesystem::path& assets, bool wanted);
    ~Speaker();

    // The two that load throw if the file is missing or damaged. The others report that once.
    void load_effect(const std::string& name);
    void play_effect(const std::string& name);
    void stop_effects(const std::string& prefix);

    void load_music(const std::string& name);
    void start_music(const std::string& name); // from its beginning; "" for silence
    void set_music_level(float level);         // a share of the player's volume
    [[nodiscard]] const std::string& music() const;

    void set_volumes(float music, float effects);   // from 0 to 1
    bool reload(const std::filesystem::path& file); // returns whether it replaced anything
    [[nodiscard]] AssetNews& news();

    // A device can be unplugged, or plugged in late. The music then goes on from its beginning.
    void lose_device();
    void look_for_device(); // call it every few seconds

private:
    struct Inner;
    void reopen(bool wanted);

    std::filesystem::path folder_;
    bool wanted_;
    std::unique_ptr<AssetNews> news_;
    std::string music_;
    float music_volume_ = 1, effects_volume_ = 1, music_level_ = 1;
    std::unique_ptr<Inner> inner_;
};

// Throws if the sound at this path, which has no extension, couldn't be played.
void check_sound(const std::filesystem::path& path);

} // namespace platform
