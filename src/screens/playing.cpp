// The gameplay screen. It advances the game once for each tick that it receives. A covered screen
// receives no ticks, so pushing the menu pauses the game, and no pause flag is needed.
#include "game/game.hpp"
#include "game/view/hud.hpp"
#include "screens/events/challenge.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Playing : public Raises<Pause, GameOver, Victory, DailyOver>,
                public Takes<NewGame, Continue, Retry, Endless, Lessons, DailyRun>,
                public Hears<GiveUp> {
public:
    // Each event that leads here is a Run, which says what to play.
    Playing(Context& context, const Run& run) : Raises{context}, game_{context, run} {
        // A button for the mouse. The keys are busy with the game, and have `on_command`.
        set_areas({{.label = "Pause",
                    .choose = [this] { pause(); },
                    .rect = pause_button,
                    .takes_focus = false}});
    }
    // For a row that brings none, such as one straight from the title.
    explicit Playing(Context& context) : Playing{context, new_run(context)} {}

    void on_enter() override {
        game_.begin();
        music_before_ = context().audio.music();
        context().audio.change_music(game_.music());
    }

    void on_pause() override {
        game_.pause(); // its ticks stop anyway; this ends its sounds
        context().audio.fade_music(0.35F);
    }

    void on_resume() override { context().audio.fade_music(1); }

    void on_exit() override {
        game_.leave();
        context().audio.fade_music(1);
        context().audio.change_music(music_before_);
    }

    void on_command(Command command) override {
        if (command == Command::pause) pause();
    }

    void on_unplugged() override { pause(); } // the gamepad

    void on_focus_lost() override {
        if (context().settings->pause_on_lost_focus) pause();
    }

    // The menu has popped, with End run as its answer.
    void on_answer(const GiveUp& /*answer*/) { game_.give_up(); }

    void on_tick() override {
        game_.tick(take_controls());
        context().audio.change_music(game_.music()); // each arena has its own
        if (game_.is_over()) end();
    }

    void draw(Canvas& canvas) const override {
        game_.draw(canvas);
        if (context().device == Device::mouse) draw_pause_button(canvas, pause_button);
    }

    // A browser asks before its tab closes, while this is true.
    [[nodiscard]] bool has_unsaved_progress() const override { return game_.has_points_at_stake(); }
    // What --trace prints, and what the inspector on F1 shows.
    [[nodiscard]] std::vector<Fact> facts() const override { return game_.facts(); }
    [[nodiscard]] std::vector<ActorInfo> actors() const override { return game_.actors(); }

private:
    void pause() {
        raise(Pause{game_.player_box(), game_.saved_run(), game_.outcome().run.counts});
    }

    void end() {
        // A daily run also makes a challenge, to send to a friend.
        if (game_.challenge()) return raise(DailyOver{game_.outcome(), *game_.challenge()});
        if (game_.outcome().won && can_raise<Victory>()) return raise(Victory{game_.outcome()});
        raise(GameOver{game_.outcome()});
    }

    Game game_;
    std::string music_before_;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
