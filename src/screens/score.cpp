// Counts the score up. It takes no input until it has finished, so that a player who is still
// pressing keys doesn't skip it.
#include "game/run_saver.hpp"
#include "game/view/results.hpp"
#include "screens/events/run.hpp"
#include "screens/events/signing.hpp"
#include "screens/screen.hpp"

namespace screens {

class Score : public Raises<NewRecord, ShowRecord, Continue, Retry, Done>,
              public Takes<GameOver>,
              public Hears<NameChosen> {
public:
    Score(Context& context, GameOver result)
        : Raises{context}, result_{std::move(result)},
          list_{context.audio,
                {.centre = {middle, 412}},
                ListBox::Layout{{middle, 412}, 192, ListBox::finger_size, 26, 3}},
          needs_name_{result_.standing.has_value()} {}

    void on_tick() override {
        if (ticks() < count_ticks && ticks() % 5 == 0 && result_.run.score > 0)
            context().audio.play("ui/count");
        // A victory is left in view for a while, unless the player moves on.
        if (ticks() == count_ticks + (result_.won && needs_name_ ? seconds(4) : 0)) move_on();
    }

    void on_button(Button /*button*/) override {
        if (ticks() < count_ticks || !needs_name_) return;
        claim_press();
        move_on();
    }

    void on_command(Command command) override {
        if (command == Command::back && ticks() >= count_ticks) raise(Done{});
    }

    void on_answer(const NameChosen& answer) {
        if (!result_.standing) return;
        sign_score(context(), *result_.standing, answer.name);
        if (can_raise<ShowRecord>()) raise(ShowRecord{*result_.standing});
    }

    void draw(Canvas& canvas) const override {
        draw_results(canvas,
                     results_of(result_.run, result_.won, result_.standing,
                                context().scores->top(result_.run.difficulty)),
                     smooth(ticks(), canvas), count_ticks);
        list_.draw(canvas);
        if (needs_name_ && ticks() >= count_ticks)
            draw_hint(canvas, "{confirm} put your name to it");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"score", std::to_string(result_.run.score)},
                {"wave", std::to_string(result_.run.wave)},
                {"won", result_.won ? "yes" : "no"},
                {"hash", in_hex(result_.hash)}};
    }

private:
    static constexpr Ticks count_ticks = 90;

    void move_on() {
        std::vector<ListBox::Item> items;
        if (result_.won && result_.run.wave < max_wave && can_raise<Continue>())
            items.push_back(
                {"Keep going", [this] { raise(Continue{result_.run.after_victory()}); }});
        items.push_back(
            {"Play again", [this] { raise(Retry{result_.run.difficulty, context().seed}); }});
        items.push_back({"Title screen", [this] { raise(Done{}); }});
        list_.set_items(std::move(items));
        give_input_to(list_);
        if (std::exchange(needs_name_, false))
            raise(NewRecord{result_.run.score, result_.standing->rank});
    }

    GameOver result_;
    ListBox list_;
    bool needs_name_;
};

Kind score_screen() {
    return Manager::kind_of<Score>();
}

} // namespace screens
