// Making the program's parts, connecting them, and ending them.
#include "engine/app/program.hpp"

#include "engine/instance/trace.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "platform/shelf.hpp"

#include <iostream>

namespace engine {
namespace {

// A script leaves the player's own files alone, unless it is given a folder.
std::optional<std::filesystem::path> folder_for(const Flags& flags, Notices& notices) {
    if (flags.data_dir || flags.headless || flags.play) return flags.data_dir;
    try {
        return platform::preference_folder();
    } catch (const platform::Failure& failure) {
        notices.report({.file = failure.finding.file,
                        .level = fsm::Level::warning,
                        .message = "nothing will be saved: " + failure.finding.message},
                       notice::not_saved);
        return std::nullopt;
    }
}

// The window's size is a setting, so those are read once before there is a run. Their faults are
// reported later, with the other files'.
BasicSettings settings_in(Store& store, const AnyGame& game) {
    Saves saves;
    const std::unique_ptr<SettingsFile> settings = game.make_settings(saves);
    if (const auto text = settings->news_in(store)) settings->load({"settings", *text});
    return settings->basic();
}

} // namespace

Program::Program(std::unique_ptr<AnyGame> loaded, Flags given)
    : game{std::move(loaded)}, flags{std::move(given)}, notices{game->look},
      store{folder_for(flags, notices), {}, notices},
      devices{flags.headless, game->assets, game->look, settings_in(store, *game), store},
      pump{settings_in(store, *game).keymap.players()}, last_step{flags.steps} {
    pump.timer.is_real_time = !flags.headless;
    connections_.push_back(
        pump.lost_textures.connect([this] { devices.canvas.forget_textures(); }));
    connections_.push_back(pump.lost_speaker.connect([this] { devices.speaker.lose_device(); }));
    const auto report = [this](const fsm::Finding& finding) { notices.report(finding); };
    const auto fail = [this](const fsm::Finding& /*finding*/) { status = Exit::failure; };
    for (platform::AssetNews* news : {&devices.canvas.news(), &devices.speaker.news()}) {
        connections_.push_back(news->fault.connect(report));
        connections_.push_back(news->missing.connect(report));
        connections_.push_back(news->missing.connect(fail)); // the game goes on, but a test fails
    }
}

void Program::start() {
    instance.reset(); // first, since the two would share the canvas
    instance = std::make_unique<Instance>(*game, setup, devices.canvas, outputs());
    for (const auto& observer : observers) observer->on_instance(*instance);
    instance->start();
}

Outputs Program::outputs() {
    Outputs all{.speaker = &devices.speaker, .store = &store, .notices = &notices};
    all.apply = [this](const BasicSettings& settings) {
        devices.apply(settings);
        pump.timer.speed = settings.game_speed;
    };
    all.is_watched = devices.window || flags.screenshot;
    const auto share = [this](const std::string& text, const std::string& if_copied) {
        if (platform::in_browser())
            return platform::page::share(text, if_copied); // it answers later
        if (platform::copy_to_clipboard(text)) notices.say(if_copied, seconds(4));
    };
    if (devices.window)
        all.clipboard = {platform::copy_to_clipboard, share, [this] { pump.paste(); }};
    if (flags.trace) all.trace = &std::cout;
    for (const auto& observer : observers) observer->limit(all);
    return all;
}

// A run that has been saving elsewhere, or nowhere, first loads what its new store has.
void Program::connect_outputs() {
    const Outputs next = outputs();
    if (next.store != nullptr && next.store != instance->outputs().store) {
        instance->connect({.store = next.store});
        for (const auto& file : instance->saves().files()) load_if_changed(file.first);
    }
    instance->connect(next);
}

void Program::follow_devices() {
    if (is_over()) return;
    connect_outputs();
    if (const auto area = pump.touch_area()) send(*area);
}

void Program::load_if_changed(const std::string& saved_file) {
    RecordFile& file = *instance->saves().files().at(saved_file);
    if (const std::optional<std::string> text = file.news_in(*instance->outputs().store))
        send(std::make_shared<const Load>(Load{saved_file, *text}));
}

void Program::save_again() {
    for (const auto& file : instance->saves().files()) file.second->save_again(store);
}

bool Program::is_replaying() const {
    return std::any_of(observers.begin(), observers.end(),
                       [](const auto& observer) { return observer->is_replaying(); });
}

void Program::finish() {
    if (flags.trace)
        std::cout << last_trace_line(instance->screens(), instance->step()) << std::flush;
    for (const auto& observer : observers) observer->on_stop();
    if (flags.screenshot) {
        blend = 1;
        draw();
        devices.canvas.save(*flags.screenshot);
    }
    instance->screens().finish();
    save_again();
    if (instance->has_failed()) status = Exit::failure;
}

} // namespace engine
