#include "engine/app/upkeep.hpp"

#include "platform/page.hpp"

namespace engine {

bool Upkeep::intercept(const RawInput& input, From from) {
    if (from == From::pump && std::holds_alternative<Tick>(input) && !program_.is_over())
        program_.notices.tick();
    return false;
}

void Upkeep::on_frame() {
    if (program_.is_over()) return;
    const Instance& game = *program_.instance;
    Devices& devices = program_.devices;
    if (platform::page::has_regained_graphics()) devices.canvas.renew();
    if (devices.window && game.outputs().is_watched) {
        platform::Pump::allow_text(game.screens().top().state->wants_text());
        if (platform::in_browser()) update_page();
    }

    const double now = platform::seconds_now();
    if (now >= next_retry_) {
        next_retry_ = now + 2;
        devices.speaker.look_for_device();
        program_.save_again();
    }
    if (now >= next_look_) {
        next_look_ = now + 0.2;
        follow_other_copies();
        follow_calendar();
    }
}

// Not their settings: two windows may well want different ones.
void Upkeep::follow_other_copies() {
    Instance& game = *program_.instance;
    Store* const store = game.outputs().store;
    if (store == nullptr) return;
    platform::page::follow_other_tabs();
    for (const auto& [name, file] : game.saves().files()) {
        file->mend_lost_saves(*store);
        if (file != &game.settings() && store->has_changed(name)) program_.load_if_changed(name);
    }
}

void Upkeep::follow_calendar() {
    const Date today = Date::from_clock();
    if (program_.devices.window && !program_.flags.date && !program_.is_replaying() &&
        today != program_.instance->today())
        program_.send(today);
}

void Upkeep::update_page() {
    const Instance& game = *program_.instance;
    const auto layers = game.screens().layers();
    platform::page::ask_before_leaving(
        std::any_of(layers.begin(), layers.end(), [](const Screens::Layer& layer) {
            return layer.state->has_unsaved_progress();
        }));

    Canvas& canvas = program_.devices.canvas;
    if (platform::page::has_new_fonts()) canvas.reload(program_.game->assets / "font");
    if (const std::string notice = platform::page::take_notice(); !notice.empty())
        program_.notices.say(notice, seconds(4));
    canvas.view_game();
    const std::string news =
        narrator_.news(game.screens(), canvas, program_.notices, platform::seconds_now());
    if (!news.empty()) platform::page::announce(news);

    // Any key that the game doesn't claim, such as F5, keeps its usual meaning.
    std::string keys = game.screens().top().state->wants_every_key() ? "*\n" : "";
    for (const auto& observer : program_.observers) {
        for (const Button key : observer->hotkeys()) keys += key.name() + "\n";
    }
    for (const ActionRow& row : game.keymap().rows()) {
        for (const Button key : game.keymap().buttons(row.action, Device::keyboard))
            keys += key.name() + "\n";
    }
    platform::page::claim_keys(keys);
}

} // namespace engine
