// The end of a daily run: its score, the day's best and the streak, and a challenge to send on.
#include "game/daily/daily_scores.hpp"
#include "game/run_saver.hpp"
#include "game/view/results.hpp"
#include "platform/system.hpp"
#include "screens/events/challenge.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class DailyScore : public Raises<NewRecord, DailyRun, Done>,
                   public Takes<DailyOver>,
                   public Hears<NameChosen> {
public:
    DailyScore(Context& context, DailyOver result)
        : Raises{context}, result_{std::move(result)}, code_{code_of(result_.challenge)},
          list_{results_list(context.audio, 340)} {}

    // It takes no input until the score has counted up.
    void on_tick() override {
        if (ticks() < count_ticks && ticks() % 5 == 0 && result_.run.score > 0)
            context().audio.play("ui/count");
        if (ticks() != count_ticks) return;
        list_.set_items(
            {{"Copy challenge", [this] { ask_name_or_copy(); }},
             {"Play again", [this] { raise(DailyRun{run_like(result_.run, context())}); }},
             {"Title screen", [this] { raise(Done{}); }}});
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back && ticks() >= count_ticks) raise(Done{});
    }

    void on_answer(const NameChosen& answer) {
        context().player.change([&](PlayerRecord& player) { player.name = answer.name; });
        result_.challenge.name = answer.name;
        code_ = code_of(result_.challenge);
        copy();
    }

    void draw(Canvas& canvas) const override {
        draw_results(canvas, results(), smooth(ticks(), canvas), count_ticks);
        list_.draw(canvas);
        if (has_copied_) draw_hint(canvas, "Copied. Paste it to a friend", color::mint);
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        std::vector<Fact> facts = facts_of(result_);
        facts.push_back({"best", std::to_string(best())});
        facts.push_back({"streak", std::to_string(context().daily->streak(context().today))});
        facts.push_back({"challenge", code_});
        return facts;
    }

private:
    static constexpr Ticks count_ticks = 90;

    [[nodiscard]] int best() const {
        return std::max(context().daily->best(result_.run.day), result_.run.score);
    }

    [[nodiscard]] Results results() const {
        const Text streak = Text::counted("a streak of {count} day", "a streak of {count} days",
                                          context().daily->streak(context().today));
        const Text feat = Text{"Daily run of {date}, and {streak}"}
                              .with("date", result_.run.day.text())
                              .with("streak", streak);
        const std::shared_ptr<const Rival>& rival = result_.run.rival;
        const int score = result_.run.score;
        if (!rival) {
            const Text verdict =
                Text{"Your best that day is {score}"}.with("score", with_commas(best()));
            return {result_.run, result_.won, feat, verdict, score > 0 && score == best()};
        }
        const Text verdict =
            score > rival->score ? "You beat {name}, who scored {score}" : "{name} scored {score}";
        return {result_.run, result_.won, feat,
                verdict.with("name", rival->name).with("score", with_commas(rival->score)),
                score > rival->score};
    }

    void ask_name_or_copy() {
        const bool needs_name = !has_copied_ && context().player->name == default_name;
        if (needs_name && can_raise<NewRecord>())
            return raise(NewRecord{result_.run.score, {}, default_name});
        copy();
    }

    void copy() {
        context().copy(Text{"{game}, daily run of {date}: {score}. Race my ghost: {link}"}
                           .with("game", platform::program_title())
                           .with("date", result_.run.day.text())
                           .with("score", with_commas(result_.run.score))
                           .with("link", platform::link_with("challenge", code_)));
        has_copied_ = true;
    }

    DailyOver result_;
    std::string code_;
    ListBox list_;
    bool has_copied_ = false;
};

Kind daily_score_screen() {
    return Manager::kind_of<DailyScore>();
}

} // namespace screens
