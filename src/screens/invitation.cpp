// Shows who has sent a challenge and what they scored, and offers the race. With no link, it waits
// for one to be pasted.
#include "game/content.hpp"
#include "game/run_saver.hpp"
#include "game/view/title_art.hpp"
#include "screens/events/challenge.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Invitation : public Raises<DailyRun, Practise, Back>, public Takes<OpenChallenge> {
public:
    Invitation(Context& context, const OpenChallenge& event)
        : Raises{context}, pasted_{event.link},
          list_{context.audio,
                {.centre = {middle, 416}, .width = 440, .height = 42},
                ListBox::Layout{{middle, 424}, 236, ListBox::finger_size, 26, 3}} {
        give_input_to(list_);
    }

    void on_enter() override { open(std::exchange(pasted_, {})); }

    [[nodiscard]] bool wants_text() const override { return !opened_.daily; }

    // A paste comes a character at a time, all before one tick.
    void on_text(const std::string& text) override { pasted_ += text; }
    void on_tick() override {
        if (pasted_.size() > 8) open(pasted_);
        pasted_.clear();
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_logo(canvas, {middle, 70});
        draw_panel(canvas, {middle - 370, 126, 740, 364});
        if (const std::optional<Daily>& daily = opened_.daily; daily && daily->rival) {
            canvas.text(Text{"{name} challenges you"}.with("name", daily->rival->name),
                        {middle, 166}, {.size = 36, .color = color::gold, .max_width = 570});
            canvas.text(with_commas(daily->rival->score), {middle, 232},
                        {.size = 68, .color = color::paper, .shadow = true});
            canvas.text(Text{"Daily run of {date}"}.with("date", daily->day.text()), {middle, 292},
                        {.color = color::mist});
        } else {
            draw_paragraph(canvas, message(), {middle - 300, 186, 600, 0},
                           {.size = 26, .color = color::paper});
        }
        if (opened_.daily && opened_.daily->day != context().today)
            canvas.text("It isn't today's run, so it won't count toward your best or your streak.",
                        {middle, 324}, {.size = 18, .color = color::coral, .max_width = 700});
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} back");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        const bool has_rival = opened_.daily && opened_.daily->rival;
        return {{"ghost", has_rival ? std::to_string(opened_.daily->rival->score) : "none"}};
    }

private:
    void open(const std::string& link) {
        opened_ = open_challenge(link, *context().content.rules, context().content.rules_hash());
        std::vector<ListBox::Item> items;
        const Daily daily = opened_.daily.value_or(Daily{});
        const auto run = [this, daily] { return daily_run(context(), daily.day, daily.rival); };
        if (!opened_.daily) {
            items.push_back({"Paste", context().paste});
        } else {
            if (is_new_player(context()) && !context().autopilot && can_raise<Practise>())
                items.push_back({"Learn, then race", [this, run] { raise(Practise{run()}); }});
            items.push_back({daily.rival ? "Race the ghost" : "Play that day's run",
                             [this, run] { raise(DailyRun{run()}); }});
        }
        items.push_back({"Back", [this] { raise(Back{}); }});
        list_.set_items(std::move(items));
        list_.select(0);
    }

    [[nodiscard]] const char* message() const {
        switch (opened_.fault) {
        case LinkFault::none:
        case LinkFault::empty: break;
        case LinkFault::not_a_challenge: return "That isn't a challenge.";
        case LinkFault::cut_off: return "This link is cut off or damaged. Ask for the whole of it.";
        case LinkFault::too_large: return "This link is too large to be a challenge.";
        case LinkFault::too_new: return "This link is from a newer version of the game.";
        case LinkFault::other_rules:
            return "This run was played under other rules, so its ghost can't race here.";
        }
        return "Copy a friend's message, and paste it here.";
    }

    OpenedLink opened_;
    std::string pasted_;
    ListBox list_;
};

Kind invitation_screen() {
    return Manager::kind_of<Invitation>();
}

} // namespace screens
