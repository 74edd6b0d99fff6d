// The main menu and the pause menu, as one class. It lists an item only if its event would do
// something. `can_raise<Back>()` is false when nothing is underneath, so that hides Resume.
#include "game/daily/daily_scores.hpp"
#include "game/run_saver.hpp"
#include "game/view/title_art.hpp"
#include "screens/events/daily.hpp"
#include "screens/events/help.hpp"
#include "screens/events/question.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

struct OpenOptions {};
struct OpenScores {};
struct ToTitle {};
struct Exit {};

class Menu : public Raises<Back, Continue, NewGame, OpenOptions, DailyRun, OpenChallenge, Endless,
                           OpenScores, OpenHelp, GiveUp, ToTitle, Exit, Ask>,
             public Takes<Pause>,
             public Hears<Answer> {
public:
    // Pause brings its data here. Start has none, so the main menu gets the default.
    explicit Menu(Context& context, const Pause& pause = {})
        : Raises{context},
          list_{context.audio, usual_layout(pause.keep_clear), for_fingers(pause.keep_clear)},
          paused_run_{pause.saved_run} {
        give_input_to(list_);
    }

    void on_enter() override { list_items(); }
    void on_resume() override { list_items(); }
    void on_tick() override { list_items(); } // the flow may have been reloaded

    void on_command(Command command) override {
        if (command != Command::back) return;
        if (covers_something_) context().audio.play("ui/back");
        raise(Back{});
    }

    void on_answer(const Answer& answer) {
        if (answer.yes && leaving_) leave();
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Rect panel = list_.bounds().grown(16);
        if (covers_something_) {
            canvas.fill(whole_screen, color::ink.faded(0.45F));
            draw_panel(canvas, {panel.x, panel.y - 56, panel.w, panel.h + 56});
            canvas.text("Paused", {panel.centre().x, panel.y - 16}, {40, color::gold});
        } else {
            draw_backdrop(canvas);
            draw_logo(canvas, {middle, panel.y - 60});
            draw_panel(canvas, panel);
        }
        list_.draw(canvas);
        draw_hint(canvas,
                  covers_something_ ? "{confirm} choose    {back} resume" : "{confirm} choose");
    }

private:
    // The choices that can lose progress, and so may need a question first.
    enum class Leaving : std::uint8_t { for_new_game, for_score, for_title, for_good };

    // Where the menu goes: the middle, or one side if it would hide the heroine there.
    static Point clear_of(Rect player) {
        const float off = player.centre().x - middle;
        return {std::abs(off) > 250 ? middle : off < 0 ? middle + 250 : middle - 250, 306};
    }

    static ListBox::Layout usual_layout(Rect player) {
        return {.centre = clear_of(player), .width = 340, .height = 37, .text_size = 22, .rows = 9};
    }

    static ListBox::Layout for_fingers(Rect player) {
        return {.centre = clear_of(player),
                .width = player.w > 0 ? 208.0F : 380.0F,
                .height = ListBox::finger_size,
                .text_size = 26,
                .columns = 2,
                .rows = 4};
    }

    void list_items() {
        covers_something_ = can_raise<Back>();
        std::vector<ListBox::Item> items;
        if (covers_something_) items.push_back({"Resume", [this] { raise(Back{}); }});
        if (!covers_something_ && can_raise<Continue>()) list_saved_runs(items);
        if (can_raise<NewGame>())
            items.push_back({"New game", [this] { choose(Leaving::for_new_game); }});
        if (can_raise<OpenOptions>())
            items.push_back({"Options", [this] { raise(OpenOptions{}); }});
        if (!covers_something_) list_other_runs(items);
        if (can_raise<OpenScores>())
            items.push_back({"High scores", [this] { raise(OpenScores{}); }});
        if (can_raise<OpenHelp>())
            items.push_back({"Controls", [this] { raise(OpenHelp{covers_something_}); }});
        if (can_raise<GiveUp>())
            items.push_back({"End run", [this] { choose(Leaving::for_score); }});
        if (can_raise<ToTitle>())
            items.push_back({"Title screen", [this] { choose(Leaving::for_title); }});
        if (can_raise<Exit>() && !context().host.is_browser)
            items.push_back({"Exit", [this] { choose(Leaving::for_good); }});
        list_.set_items(std::move(items));
    }

    // These don't replace a saved run, so they need no question. In a browser, the player opens a
    // challenge by following its link, so there is nothing to paste.
    void list_other_runs(std::vector<ListBox::Item>& items) {
        if (can_raise<DailyRun>())
            items.push_back({"Daily run", [this] { raise(DailyRun{{context().today}}); }});
        if (can_raise<OpenChallenge>() && !context().host.is_browser)
            items.push_back({"Paste a challenge", [this] { raise(OpenChallenge{}); }});
        if (can_raise<Endless>() && has_won(context()))
            items.push_back({"Endless", [this] {
                                 raise(Endless{context().settings->difficulty, context().seed});
                             }});
    }

    // The menu has room for two saved runs. Any others appear as those are finished.
    void list_saved_runs(std::vector<ListBox::Item>& items) {
        const std::vector<Run>& runs = context().saved_runs->all();
        for (std::size_t index = 0; index < runs.size() && index < 2; ++index) {
            const Run run = runs[index];
            const Text label = index == 0 ? "Continue from wave {wave}" : "Other run, wave {wave}";
            items.push_back({label.with("wave", run.wave), [this, run] { raise(Continue{run}); }});
        }
    }

    void choose(Leaving leaving) {
        leaving_ = leaving;
        const bool costs_progress =
            covers_something_ || (leaving == Leaving::for_new_game && run_at_stake());
        if (!costs_progress || !can_raise<Ask>()) return leave();
        const Text warning = "Your progress in this wave will be lost.";
        const Text ending = "Its score counts as it stands.";
        switch (leaving) {
        case Leaving::for_new_game: return raise(Ask{"Give up your run for a new one?", ending});
        case Leaving::for_score: return raise(Ask{"End this run?", ending});
        case Leaving::for_title: return raise(Ask{"Leave for the title?", warning});
        case Leaving::for_good: return raise(Ask{"Exit the game?", warning});
        }
    }

    void leave() {
        switch (*leaving_) {
        case Leaving::for_new_game:
            if (const std::optional<Run> run = run_at_stake())
                RunSaver{context(), own_saved_run(context())}.finish(*run, false);
            return raise(NewGame{context().settings->difficulty, context().seed});
        case Leaving::for_score: return raise(GiveUp{});
        case Leaving::for_title: return raise(ToTitle{});
        case Leaving::for_good: return raise(Exit{});
        }
    }

    // The saved run that a new game would replace. A game under --autopilot replaces none.
    [[nodiscard]] std::optional<Run> run_at_stake() const {
        if (covers_something_) return paused_run_;
        return context().autopilot ? std::nullopt : own_saved_run(context());
    }

    ListBox list_;
    std::optional<Run> paused_run_;
    bool covers_something_ = false; // stored, since can_raise is false while this is covered
    std::optional<Leaving> leaving_;
};

Kind menu_screen() {
    return Manager::kind_of<Menu>();
}

} // namespace screens
