#include "platform/audio.hpp"

#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

namespace platform {

void Audio::Ramp::go_to(float level, int ticks) {
    target = std::clamp(level, 0.0F, 1.0F);
    left = std::max(ticks, 0);
    if (left == 0) now = target;
}

void Audio::Ramp::tick() {
    if (left > 0) now = --left == 0 ? target : now + (target - now) / static_cast<float>(left + 1);
}

void Audio::connect(Speaker* speaker) {
    if (speaker != speaker_) stop("");
    speaker_ = speaker;
    follow_music();
}

void Audio::load(const std::string& name) {
    if (speaker_ != nullptr) speaker_->load_effect(name);
}

void Audio::play(const std::string& name) {
    if (speaker_ != nullptr) speaker_->play_effect(name);
}

void Audio::stop(const std::string& prefix) {
    if (speaker_ != nullptr) speaker_->stop_effects(prefix);
}

void Audio::load_music(const std::string& name) {
    if (speaker_ != nullptr) speaker_->load_music(name);
}

void Audio::play_music(const std::string& name) {
    stop_music(0);
    change_music(name, 0);
}

void Audio::change_music(const std::string& name, int fade) {
    if (name == std::exchange(asked_, name) && fade > 0) return;
    fade_in_ = fade;
    presence_.go_to(name == heard_ ? 1 : 0, fade);
    follow_music();
}

void Audio::stop_music(int fade) {
    change_music("", fade);
}

void Audio::fade_music(float level, int fade) {
    level_.go_to(level, fade);
    follow_music();
}

void Audio::tick() {
    if (presence_.left == 0 && level_.left == 0) return;
    presence_.tick();
    level_.tick();
    follow_music();
}

// Once the old track has faded out, the one asked for takes its place.
void Audio::follow_music() {
    if (heard_ != asked_ && (heard_.empty() || presence_.now == 0)) {
        heard_ = asked_;
        presence_.now = 0;
        presence_.go_to(1, fade_in_);
    }
    if (speaker_ == nullptr) return;
    speaker_->set_music_level(level_.now * presence_.now);
    if (speaker_->music() != heard_) speaker_->start_music(heard_);
}

} // namespace platform
