// A short scene after a victory. It then hands the same outcome on to the score screen.
#include "game/view/ending_art.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Ending : public Raises<GameOver>, public Takes<Victory> {
public:
    Ending(Context& context, const Victory& victory) : Raises{context}, outcome_{victory} {}

    void on_command(Command command) override {
        if (command == Command::confirm || command == Command::back) skip();
    }
    void on_click(Point /*at*/) override { skip(); }

    void on_tick() override {
        play_ending_sounds(context().audio, ticks());
        if (ticks() == ending_length) raise(GameOver{outcome_});
    }

    void draw(Canvas& canvas) const override {
        draw_ending(canvas, smooth(ticks(), canvas));
        if (can_skip()) draw_hint(canvas, "{confirm} skip");
    }

private:
    // Not at once, since the player may still be pressing Jump.
    [[nodiscard]] bool can_skip() const { return ticks() > seconds(2); }
    void skip() {
        if (can_skip()) raise(GameOver{outcome_});
    }

    Outcome outcome_;
};

Kind ending_screen() {
    return Manager::kind_of<Ending>();
}

} // namespace screens
