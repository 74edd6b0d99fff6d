// Counts the score up, asks for a name if it is a high score, and then offers another game. It
// takes no input while it counts, so that a player who is still pressing keys doesn't skip it.
#include "game/run_saver.hpp"
#include "game/view/results.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Score : public Raises<NewRecord, ShowRecord, Continue, Retry, Done>,
              public Takes<GameOver>,
              public Hears<NameChosen> {
public:
    Score(Context& context, const GameOver& outcome)
        : Raises{context}, outcome_{outcome}, list_{results_list(context.audio)} {}

    void on_tick() override {
        if (is_counting() && ticks() % 5 == 0 && outcome_.run.score > 0)
            context().audio.play("ui/count");
        // Name entry would cover the results, so they are left in view for a while.
        const Ticks wait = outcome_.rank ? seconds(4) : 0;
        if (ticks() >= count_ticks + wait && !has_choices() && !is_still_playing()) show_choices();
    }

    // A press cuts that wait short. Keys that are still running and jumping would type a name.
    void on_button(Button button) override {
        const bool plays =
            button.device == Device::keyboard && context().keymap.has_action_on(button);
        const bool is_stray = plays && is_still_playing();
        if (plays) last_played_ = ticks();
        if (is_counting() || has_choices()) return;
        claim_press(); // so that it doesn't choose an item as well
        if (!is_stray) show_choices();
    }

    void on_command(Command command) override {
        if (command == Command::back && !is_counting()) raise(Done{});
    }

    void on_answer(const NameChosen& answer) {
        sign_score(context(), outcome_.run.id, answer.name);
        // A flow may leave the table out.
        if (can_raise<ShowRecord>()) raise(ShowRecord{outcome_.run});
    }

    void draw(Canvas& canvas) const override {
        draw_results(canvas, results_of(outcome_, *context().scores), smooth(ticks(), canvas),
                     count_ticks);
        list_.draw(canvas);
        if (!is_counting() && !has_choices()) draw_hint(canvas, "{confirm} put your name to it");
    }

    // What --trace prints.
    [[nodiscard]] std::vector<Fact> facts() const override { return facts_of(outcome_); }

private:
    static constexpr Ticks count_ticks = 90;

    [[nodiscard]] bool is_counting() const { return ticks() < count_ticks; }
    [[nodiscard]] bool is_still_playing() const {
        return outcome_.rank && ticks() < last_played_ + 30;
    }
    [[nodiscard]] bool has_choices() const { return !list_.items().empty(); }

    void show_choices() {
        std::vector<ListBox::Item> items;
        if (outcome_.can_go_on() && can_raise<Continue>())
            items.push_back(
                {"Keep going", [this] { raise(Continue{outcome_.run.after_victory()}); }});
        items.push_back(
            {"Play again", [this] { raise(Retry{run_like(outcome_.run, context())}); }});
        items.push_back({"Title screen", [this] { raise(Done{}); }});
        list_.set_items(std::move(items));
        give_input_to(list_);

        // A rank means a high score. Name entry then covers these choices until it answers.
        const Run& run = outcome_.run;
        if (outcome_.rank) raise(NewRecord{run.score, outcome_.rank, name_for(context(), run.id)});
    }

    Outcome outcome_;
    ListBox list_;
    Ticks last_played_ = 0;
};

Kind score_screen() {
    return Manager::kind_of<Score>();
}

} // namespace screens
