#include "engine/replay/recorder.hpp"

#include "engine/data/script.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"

#include <cerrno>
#include <cstring>
#include <iostream>

namespace engine {
namespace {

constexpr Button save_key = platform::key::function(8);

std::filesystem::path folder_for_copies(const Flags& flags) {
    if (flags.data_dir) return *flags.data_dir;
    return flags.headless || platform::in_browser() ? "." : platform::preference_folder();
}

} // namespace

// The function keys aren't a part of the run, but for the one that changes a setting.
bool Recorder::intercept(const RawInput& input, From from) {
    const Instance& game = *program_.instance;
    if (is_press_of(save_key, input)) // a script's line is a part of the step that follows it
        save_copy(from == From::script ? game.steps_done() + 1 : game.step());
    const auto* key = std::get_if<platform::ButtonChange>(&input);
    return key != nullptr && platform::is_hotkey(key->button) &&
           !is_press_of(platform::fullscreen_key, input);
}

std::vector<Button> Recorder::hotkeys() const {
    return {save_key};
}

void Recorder::on_instance(Instance& instance) {
    log.emplace();
    first_rules_ = instance.rules();
    begin_file();
}

void Recorder::on_input(const Input& input) {
    if (is_tick(input)) return;
    const auto* reload = std::get_if<std::shared_ptr<const Reload>>(&input);
    if (reload != nullptr && embed_first_versions(**reload))
        log ? begin_file() : give_up("it is too long to take in a reload");

    const Step step = program_.instance->steps_done() + 1;
    if (file_.is_open()) write(lines_of(step, input));
    if (log && log->size() == most_logged) log.reset();
    if (log) log->push_back({step, input});
}

void Recorder::on_step() {
    const Step step = program_.instance->steps_done();
    if (file_.is_open() && step % seconds(1) == 0) write(last_line_of(step, false));
}

void Recorder::on_frame() {
    if (file_.is_open() && !file_.flush()) give_up(std::strerror(errno));
}

void Recorder::on_stop() {
    write(last_line_of(program_.instance->step(), true));
    on_frame();
}

// A reloaded file has changed in `assets` for good, so a replay needs its first version. Returns
// whether any was new.
bool Recorder::embed_first_versions(const Reload& reload) {
    const std::size_t known = first_versions_.size();
    for (const auto& file : reload.files) {
        const std::string path = program_.instance->rules()->path_of(file.first);
        first_versions_.try_emplace(first_rules_->name_of(path), first_rules_->file_named(path));
    }
    return first_versions_.size() > known;
}

std::string Recorder::so_far() const {
    Setup setup = program_.setup;
    setup.rules.insert(first_versions_.begin(), first_versions_.end());
    std::string text = header_of(setup);
    if (!log) return text;
    for (const auto& [step, input] : *log) text += lines_of(step, input);
    return text;
}

void Recorder::save_copy(Step end) const {
    try {
        const std::filesystem::path folder = folder_for_copies(program_.flags);
        const std::filesystem::path file = platform::unused_path(folder / "recording", ".txt");
        const std::string text = so_far() + last_line_of(end, true);
        const std::string name = platform::to_text(file);
        if (!log || text.size() > max_script_bytes)
            throw platform::Failure{name, "this run is too long to be saved"};
        std::error_code told_by_the_write;
        std::filesystem::create_directories(folder, told_by_the_write);
        platform::write_file(file, text);
        platform::page::offer_download(file);
        const Text news = Text{notice::recorded}.with(
            "file", platform::in_browser() ? platform::to_text(file.filename()) : name);
        program_.notices.say(news, seconds(8));
        if (!platform::in_browser()) std::cerr << news << '\n';
    } catch (const platform::Failure& failure) {
        program_.notices.report(failure.finding, notice::not_recorded);
    }
}

void Recorder::begin_file() {
    const std::optional<std::filesystem::path>& path = program_.flags.record;
    if (!path || file_.fail()) return;
    file_.close(); // before it is opened again, or what is waiting would land in the new file
    file_.clear();
    file_.open(*path, std::ios::binary);
    if (!file_) {
        throw platform::Failure{platform::to_text(*path),
                                std::string{"can't write the recording: "} + std::strerror(errno)};
    }
    bytes_ = 0;
    write(so_far());
}

// Each line is on the disk before the game acts on it, so that a crash is recorded too. A run that
// saves nothing has been played before, and its lines can wait for the end of the frame.
void Recorder::write(const std::string& text) {
    if (!file_.is_open()) return;
    bytes_ += text.size();
    if (bytes_ > max_script_bytes) return give_up("it has reached 64 MiB");
    file_ << text;
    if (program_.instance->outputs().store != nullptr) on_frame();
}

void Recorder::give_up(const std::string& cause) {
    if (!file_.is_open()) return;
    file_.close();
    file_.setstate(std::ios::failbit);
    program_.status = Exit::failure;
    program_.notices.report({.file = platform::to_text(program_.flags.record.value_or("")),
                             .message = "the recording stops here: " + cause},
                            notice::not_recorded);
}

} // namespace engine
