// Teaches the moves to a newcomer, and then starts the race that they came for.
#include "game/practice.hpp"
#include "game/records.hpp"
#include "screens/events/challenge.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class WarmUp : public Raises<DailyRun, Ask>, public Takes<Practise>, public Hears<Answer> {
public:
    WarmUp(Context& context, const Practise& race)
        : Raises{context}, race_{race}, practice_{context} {
        set_areas({{.label = "Skip",
                    .choose = [this] { race_on(); },
                    .rect = {20, 10, 170, 40},
                    .takes_focus = false}});
    }

    void on_command(Command command) override {
        if (command == Command::pause) raise(Ask{"Skip to the race?"});
    }
    void on_answer(const Answer& answer) {
        if (answer.yes) race_on();
    }
    void on_exit() override { context().audio.stop("game/"); }

    void on_tick() override {
        practice_.tick(take_controls());
        if (!practice_.is_over()) return;
        if (practice_.is_passed())
            context().player.change([](PlayerRecord& player) { player.taught = true; });
        race_on();
    }

    void draw(Canvas& canvas) const override {
        const LabelledArea& skip = areas().front();
        const bool by_pointer =
            context().device == Device::mouse || context().device == Device::touch;
        practice_.draw(canvas);
        canvas.box(skip.rect, 12, color::ink.faded(0.7F),
                   skip.is_focused ? color::gold : color::dusk);
        draw_prompt(canvas, by_pointer ? skip.label : context().prompt("{pause} skip"),
                    skip.rect.centre(), 17, color::paper);
    }

    [[nodiscard]] std::vector<Fact> facts() const override { return practice_.facts(); }

private:
    void race_on() { raise(DailyRun{race_}); }

    Run race_;
    Practice practice_;
};

Kind warm_up_screen() {
    return Manager::kind_of<WarmUp>();
}

} // namespace screens
