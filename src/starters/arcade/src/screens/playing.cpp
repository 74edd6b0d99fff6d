// A run. Each tick of this state is a tick of the game, so covering the state pauses the game and
// there is no pause flag anywhere.
#include "game/game.hpp"
#include "game/run_saver.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Playing : public Raises<Pause, GameOver>,
                public Takes<NewGame, Retry, Continue>,
                public Hears<GiveUp> {
public:
    // The event that leads here picks the constructor.
    Playing(Context& context, const NewGame& event)
        : Raises{context}, game_{context, Run{event.difficulty, event.seed}} {}
    Playing(Context& context, const Retry& event)
        : Raises{context}, game_{context, Run{event.difficulty, event.seed}} {}
    Playing(Context& context, const Continue& event)
        : Raises{context}, game_{context, event.run}, saver_{context, event.run} {}
    explicit Playing(Context& context)
        : Playing{context, NewGame{context.settings->difficulty, context.seed}} {}

    void on_enter() override {
        ++context().seed;
        music_before_ = context().audio.music();
        context().audio.change_music(game_.music());
        saver_.begin_wave(game_.progress());
    }

    void on_pause() override {
        context().audio.stop("game/");
        context().audio.fade_music(0.35F);
    }

    void on_resume() override { context().audio.fade_music(1); }

    void on_exit() override {
        if (!game_.is_decided() && !saver_.is_saved()) save_score(); // it can't go on later
        context().audio.fade_music(1);
        context().audio.change_music(music_before_);
    }

    void on_command(Command command) override {
        if (command == Command::pause) pause();
    }

    void on_click(Point at) override {
        if (!pause_button.contains(at)) return;
        claim_press(); // so that the player doesn't jump as well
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
        context().autopilot ? game_.tick_by_bot() : game_.tick(take_controls());

        const Run& now = game_.progress();
        if (now.wave != wave) saver_.begin_wave(now);
        if (game_.is_decided() && !was_decided) save_score();
        context().audio.change_music(game_.music());
        if (game_.is_over()) raise(GameOver{now, game_.is_won(), game_.hash(), standing_});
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
    static constexpr Rect pause_button{562, 8, 36, 36};

    void pause() {
        const bool can_go_on = saver_.is_saved() && !game_.is_decided();
        raise(
            Pause{game_.player_box(), can_go_on ? std::optional{game_.progress()} : std::nullopt});
    }

    void save_score() { standing_ = saver_.finish(game_.progress(), game_.is_won()); }

    Game game_;
    RunSaver saver_{context()};
    std::optional<Standing> standing_;
    std::string music_before_;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
