// The end of a daily run: its score, the day's best and the streak, and a challenge to send on.
#include "game/daily/daily_scores.hpp"
#include "game/run_saver.hpp"
#include "game/view/daily_card.hpp"
#include "game/view/results.hpp"
#include "platform/system.hpp"
#include "platform/utf8.hpp"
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
          list_{context.audio,
                {.centre = {middle, 420}, .width = 290, .text_size = 22, .columns = 2},
                ListBox::Layout{{middle, 416}, 290, ListBox::finger_size, 26, 2}} {}

    // It takes no input until the score has counted up.
    void on_tick() override {
        if (ticks() < count_ticks && ticks() % 5 == 0 && result_.run.score > 0)
            context().audio.play("ui/count");
        if (ticks() == count_ticks) list_items(), give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back && ticks() >= count_ticks) raise(Done{});
    }

    void on_answer(const NameChosen& answer) {
        context().player.change([&](PlayerRecord& player) { player.name = answer.name; });
        result_.challenge.name = answer.name;
        code_ = code_of(result_.challenge);
        list_items();
        if (std::exchange(shares_next_, false)) share();
    }

    void draw(Canvas& canvas) const override {
        draw_results(canvas, results(), smooth(ticks(), canvas), count_ticks);
        list_.draw(canvas);
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        std::vector<Fact> facts = facts_of(result_);
        facts.push_back({"best", std::to_string(context().daily->best(result_.run.day))});
        facts.push_back({"streak", std::to_string(context().daily->streak(context().today))});
        facts.push_back({"challenge", code_});
        if (result_.run.rival)
            facts.push_back({"race", lead() > 0 ? "won" : lead() < 0 ? "lost" : "tied"});
        return facts;
    }

private:
    static constexpr Ticks count_ticks = 90;

    void list_items() {
        const bool is_on_phone = context().host.is_browser && context().device == Device::touch;
        list_.set_items(
            {{is_on_phone ? "Share challenge" : "Copy challenge", [this] { ask_name_or_share(); }},
             {Text{"Name: {name}"}.with("name", short_name()), [this] { ask_name(); }},
             {"Play again", [this] { raise(DailyRun{run_like(result_.run, context())}); }},
             {"Title screen", [this] { raise(Done{}); }}});
    }

    // Twelve wide letters wouldn't fit on the button.
    [[nodiscard]] std::string short_name() const {
        const std::u32string letters = platform::composed(result_.challenge.name);
        return platform::text_of(letters.size() > 9 ? letters.substr(0, 8) + U"…" : letters);
    }

    [[nodiscard]] int lead() const { return result_.run.score - result_.run.rival->score; }

    [[nodiscard]] Results results() const {
        const Run& run = result_.run;
        const int best = context().daily->best(run.day),
                  streak = context().daily->streak(context().today);
        const Text day = Text{"Daily run of {date}"}.with("date", run.day.text());
        const Text feat =
            !run.counts  ? Text{"{run}. It isn't today's, so it doesn't count"}.with("run", day)
            : streak > 1 ? listed({day, streak_text(streak)})
                         : day;
        if (!run.rival) {
            const Text verdict =
                best > 0 ? Text{"Your best that day is {score}"}.with("score", with_commas(best))
                         : Text{};
            return {run,     result_.won ? "Victory!" : "Game over",     result_.won, feat,
                    verdict, run.counts && best > 0 && run.score == best};
        }
        const Text heading = lead() > 0   ? "You won by {points}"
                             : lead() < 0 ? "You lost by {points}"
                                          : "It's a tie";
        return {run, heading.with("points", with_commas(std::abs(lead()))), lead() > 0, feat,
                Text{"{name} scored {score}"}
                    .with("name", run.rival->name)
                    .with("score", with_commas(run.rival->score))};
    }

    void ask_name() {
        has_asked_name_ = true;
        raise(NewRecord{result_.run.score, {}, result_.challenge.name});
    }

    void ask_name_or_share() {
        shares_next_ =
            !has_asked_name_ && result_.challenge.name == default_name && can_raise<NewRecord>();
        shares_next_ ? ask_name() : share();
    }

    void share() {
        context().share(Text{"{game}, daily run of {date}: {score}. Race my ghost: {link}"}
                            .with("game", platform::program_title())
                            .with("date", result_.run.day.text())
                            .with("score", with_commas(result_.run.score))
                            .with("link", platform::link_with("challenge", code_)),
                        "Copied. Paste it to a friend");
    }

    DailyOver result_;
    std::string code_;
    ListBox list_;
    bool has_asked_name_ = false, shares_next_ = false;
};

Kind daily_score_screen() {
    return Manager::kind_of<DailyScore>();
}

} // namespace screens
