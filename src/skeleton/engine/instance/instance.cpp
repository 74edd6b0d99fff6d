#include "engine/instance/instance.hpp"

#include "engine/instance/trace.hpp"

#include <ostream>

namespace engine {

void Instance::take(const Input& input) {
    step_ = steps_done_ + 1;
    const bool is_last_of_step = ends_step(input);
    if (is_last_of_step) {
        stage_.advance_fade();
        audio_.tick(); // the music has fades too
    }
    try {
        if (const RawInput* raw = std::get_if<RawInput>(&input)) {
            input_.take(*raw); // this emits its signal, such as `key` or `tick`
        } else {
            take_change(input);
        }
    } catch (const fsm::EndlessLoop& loop) {
        revert(loop);
    }
    if (is_last_of_step) steps_done_ = step_;
}

Instance::Instance(AnyGame& game, Setup setup, Canvas& canvas, Outputs outputs)
    : game_{game}, now_{std::move(setup)}, canvas_{canvas}, outputs_{std::move(outputs)},
      rules_{game.changed(game.rules, now_.rules)} {
    saves_.close();
    input_.controls_at = [this](Point at, int finger) { return stage_.controls_at(at, finger); };
    connections_.push_back(input_.fullscreen.connect([this] { settings_->toggle_fullscreen(); }));
    connections_.push_back(settings_->changed.connect([this] { apply_settings(); }));
    connections_.push_back(screens_->changing.connect([this](const fsm::Row& row) {
        stage_.begin_fade(row, outputs_.is_watched);
        input_.note_change_of_screen();
        screens_->top().state->suspend_input();
    }));
    connections_.push_back(
        screens_->decided.connect([this](const fsm::Decision& decision) { trace(decision); }));
    connections_.push_back(
        screens_->refused.connect([this](const fsm::Decision& refusal) { report(refusal); }));
    connect(outputs_);
}

// Its screens exit now. If that were meant to be heard or saved, they would have been finished.
Instance::~Instance() {
    connect({});
}

std::unique_ptr<Screens> Instance::make_screens() {
    // The context may use the sound and the settings as it is made.
    audio_.connect(outputs_.speaker);
    settings_->host = now_.host;
    settings_->languages.from_flag = now_.language;
    settings_->languages.from_system = now_.host.languages;
    use_languages(now_.languages);

    const auto copy = [this](const Text& text) {
        if (outputs_.clipboard) outputs_.clipboard->copy(canvas_.translated(text));
    };
    const auto share = [this](const Text& text, const Text& if_copied) {
        const std::string message = canvas_.translated(text),
                          notice = canvas_.translated(if_copied);
        if (outputs_.clipboard) outputs_.clipboard->share(message, notice);
    };
    const auto paste = [this] {
        if (outputs_.clipboard) outputs_.clipboard->paste();
    };
    const BasicContext basics{.canvas = canvas_,
                              .audio = audio_,
                              .saves = saves_,
                              .keymap = keymap(),
                              .players = players_,
                              .input = input_,
                              .device = input_.last_device(),
                              .seed = now_.seed,
                              .autopilot = now_.autopilot,
                              .today = now_.today,
                              .flags = now_.flags,
                              .host = now_.host,
                              .copy = copy,
                              .share = share,
                              .paste = paste};
    return game_.make_screens(basics, *settings_, *rules_, input_.signals);
}

void Instance::start() {
    if (!game_.music.empty()) {
        audio_.load_music(game_.music);
        audio_.play_music(game_.music);
    }
    screens_->start(rules_->flow);
}

void Instance::connect(Outputs outputs) {
    outputs_ = std::move(outputs);
    audio_.connect(outputs_.speaker);
    saves_.save_to(outputs_.store);
    apply_settings();
}

void Instance::apply_settings() {
    canvas_.set_translation(settings_->languages.in_use(settings_->basic().language));
    if (outputs_.apply) outputs_.apply(settings_->basic());
}

void Instance::trace(const fsm::Decision& decision) const {
    if (outputs_.trace != nullptr)
        *outputs_.trace << trace_line(*screens_, step_, decision) << std::flush;
}

void Instance::report(const fsm::Decision& refusal) {
    has_failed_ = true;
    if (outputs_.notices != nullptr) outputs_.notices->report(refusal_of(*screens_, refusal));
}

} // namespace engine
