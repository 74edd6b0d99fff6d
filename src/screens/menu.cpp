// The main menu and the pause menu, as one class. It is the pause menu when it covers the game.
#include "game/run_saver.hpp"
#include "game/view/daily_card.hpp"
#include "game/view/title_art.hpp"
#include "screens/events/challenge.hpp"
#include "screens/events/help.hpp"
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
    // Pause brings its data here. The title's Start has none, so the main menu gets the default.
    explicit Menu(Context& context, Pause pause = {})
        : Raises{context}, pause_{std::move(pause)},
          list_{menu_list(context.audio, pause_.keep_clear)} {
        give_input_to(list_);
    }

    void on_enter() override { list_items(); }
    void on_resume() override { list_items(); }
    void on_tick() override { list_items(); } // the flow or the saved runs may have changed

    void on_command(Command command) override {
        if (command != Command::back) return;
        if (covers_another()) context().audio.play("ui/back");
        raise(Back{});
    }

    void on_answer(const Answer& answer) {
        if (answer.yes) if_yes_();
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Rect panel = list_.bounds().grown(16);
        if (covers_another()) {
            canvas.fill(whole_screen, color::ink.faded(0.45F));
            draw_panel(canvas, {panel.x, panel.y - 56, panel.w, panel.h + 56});
            canvas.text("Paused", {panel.centre().x, panel.y - 16}, {40, color::gold});
        } else {
            draw_backdrop(canvas);
            draw_logo(canvas, {middle, panel.y - 60});
            draw_daily_card(canvas, context());
            draw_panel(canvas, panel);
        }
        list_.draw(canvas);
        draw_hint(canvas,
                  covers_another() ? "{confirm} choose    {back} resume" : "{confirm} choose");
    }

private:
    void list_items() {
        const bool in_play = covers_another(), is_desktop = !context().host.is_browser;
        // A new game gives up the run that is paused, or else the one last played here.
        const std::optional<Run> old_run = in_play ? pause_.saved_run : own_saved_run(context());
        const bool has_a_run = in_play || old_run.has_value();
        const Text counts =
            pause_.counts ? "Its score counts as it stands." : "Its score won't be kept.";
        const Text lost = pause_.saved_run
                              ? "Your progress in this wave will be lost."
                              : Text{"This ends the run. {score}"}.with("score", counts);

        offer("Resume", Back{});
        for (const Run& run : context().saved_runs->all()) {
            if (!in_play) offer(context().saved_runs->label_of(run), Continue{run});
        }
        offer("New game", NewGame{run_in_place_of(old_run, context())}, has_a_run,
              Ask{"Give up your run for a new one?", counts});
        if (!in_play) offer("Daily run", DailyRun{daily_run(context(), context().today)});
        offer("Options", OpenOptions{});
        if (!in_play) offer("Paste a challenge", OpenChallenge{});
        if (!in_play && has_won(context()))
            offer("Endless", Endless{new_run(context(), RunKind::endless)});
        offer("High scores", OpenScores{});
        offer("Controls", OpenHelp{.is_in_run = in_play});
        offer("End run", GiveUp{}, in_play, Ask{"End this run?", counts});
        offer("Title screen", ToTitle{}, in_play, Ask{"Leave for the title?", lost});
        if (is_desktop) offer("Exit", Exit{}, in_play, Ask{"Exit the game?", lost});
        list_.set_items(std::exchange(items_, {}));
    }

    // Lists an item only if its event's row would act. Back and GiveUp pop, and the main menu has
    // nothing to pop to, so it has no Resume and no End run.
    template <class Event>
    void offer(const Text& label, const Event& event, bool asks_first = false,
               const Ask& ask = {}) {
        if (!can_raise<Event>()) return;
        const std::function<void()> act = [this, event] { raise(event); };
        if (asks_first && can_raise<Ask>()) {
            items_.push_back({label, [this, ask, act] { ask_before(act, ask); }});
        } else {
            items_.push_back({label, act});
        }
    }

    void ask_before(const std::function<void()>& act, const Ask& ask) {
        if_yes_ = act; // it is kept until on_answer hears the reply
        raise(ask);
    }

    Pause pause_;
    ListBox list_;
    std::vector<ListBox::Item> items_; // while they are being listed
    std::function<void()> if_yes_ = [] {};
};

Kind menu_screen() {
    return Manager::kind_of<Menu>();
}

} // namespace screens
