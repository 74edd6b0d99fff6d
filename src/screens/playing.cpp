// The gameplay screen. It advances the game once for each tick that it receives. A covered screen
// receives no ticks, so pushing the menu pauses the game, and no pause flag is needed.
#include "game/game.hpp"
#include "game/run_saver.hpp"
#include "game/view/hud.hpp"
#include "screens/events/daily.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Playing : public Raises<Pause, GameOver, DailyOver>,
                public Takes<NewGame, Retry, Endless, Lessons, DailyRun, Continue>,
                public Hears<GiveUp> {
public:
    // The manager calls the constructor that takes the event which led here.
    Playing(Context& context, const NewGame& event)
        : Raises{context}, game_{context, Run{event.difficulty, event.seed}} {}
    Playing(Context& context, const Retry& event)
        : Raises{context}, game_{context, Run{event.difficulty, event.seed}} {}
    Playing(Context& context, const Endless& event)
        : Raises{context}, game_{context, endless_run(context, event.difficulty, event.seed)} {}
    Playing(Context& context, const Lessons& event)
        : Raises{context}, game_{context, Run{event.difficulty, event.seed}, Teaching::always} {}
    Playing(Context& context, const DailyRun& event)
        : Raises{context}, game_{context, event.daily} {}
    Playing(Context& context, const Continue& event)
        : Raises{context}, game_{context, event.run}, saver_{context, event.run} {}
    explicit Playing(Context& context)
        : Playing{context, NewGame{context.settings->difficulty, context.seed}} {}

    void on_enter() override {
        ++context().seed;
        music_before_ = context().audio.music();
        context().audio.change_music(game_.music());
        save_wave();
    }

    void on_pause() override {
        game_.note_pause();
        context().audio.stop("game/");
        context().audio.fade_music(0.35F);
    }

    void on_resume() override {
        game_.note_resume();
        context().audio.fade_music(1);
    }

    void on_exit() override {
        if (!game_.is_decided() && !saver_.is_saved()) save_score(); // it can't be continued
        context().audio.fade_music(1);
        context().audio.change_music(music_before_);
    }

    void on_command(Command command) override {
        if (command == Command::pause) pause();
    }

    void on_click(Point at) override {
        if (!pause_button.contains(at)) return;
        claim_press(); // so that the click doesn't also make the heroine jump
        pause();
    }

    void on_unplugged() override { pause(); }

    void on_focus_lost() override {
        if (context().settings->pause_on_lost_focus) pause();
    }

    void on_answer(const GiveUp& /*answer*/) {
        if (game_.is_decided()) return;
        game_.give_up();
        save_score();
    }

    void on_tick() override {
        const int wave = game_.progress().wave;
        const bool was_decided = game_.is_decided();
        if (context().autopilot) {
            game_.tick_by_bot();
        } else {
            game_.tick(take_controls());
        }

        if (game_.progress().wave != wave) save_wave();
        if (game_.is_decided() && !was_decided) save_score();
        context().audio.change_music(game_.music());
        if (game_.is_over()) end();
    }

    void draw(Canvas& canvas) const override {
        game_.draw(canvas);
        if (context().device == Device::mouse) draw_pause_button(canvas, pause_button);
    }

    [[nodiscard]] bool has_unsaved_progress() const override {
        return !game_.is_decided() && game_.progress().score > 0;
    }
    [[nodiscard]] std::vector<Fact> facts() const override { return game_.facts(); }
    [[nodiscard]] std::vector<ActorInfo> actors() const override { return game_.actors(); }

private:
    void pause() {
        const bool can_go_on = saver_.is_saved() && !game_.is_decided();
        raise(
            Pause{game_.player_box(), can_go_on ? std::optional{game_.progress()} : std::nullopt});
    }

    // A daily run is too short to need saving part-way, and its scores go in their own file.
    void save_wave() {
        if (!game_.daily()) saver_.begin_wave(game_.progress());
    }

    void save_score() {
        if (game_.daily()) return game_.save_daily_score();
        standing_ = saver_.finish(game_.progress(), game_.is_won());
    }

    void end() {
        const Run& run = game_.progress();
        if (game_.daily())
            return raise(
                DailyOver{*game_.daily(), run, game_.is_won(), game_.hash(), game_.challenge()});
        raise(GameOver{run, game_.is_won(), game_.hash(), standing_});
    }

    Game game_;
    RunSaver saver_{context()};
    std::optional<Standing> standing_;
    std::string music_before_;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
