// The best ten of each difficulty.
#include "game/view/results.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class HighScores : public Raises<Back>, public Takes<ShowRecord> {
public:
    explicit HighScores(Context& context) : Raises{context}, shown_{context.settings->difficulty} {}
    HighScores(Context& context, const ShowRecord& run)
        : Raises{context}, shown_{run.difficulty}, lit_{run.id} {}

    // For the pointer. The keys go straight to a tab, without a focus.
    void on_enter() override {
        std::vector<LabelledArea> areas{
            {.label = "Back", .choose = [this] { leave(); }, .rect = back_button}};
        for (const Difficulty difficulty : difficulties)
            areas.push_back({.label = label_of(difficulty),
                             .choose = [this, difficulty] { show(difficulty); },
                             .rect = tab_of(difficulty)});
        for (LabelledArea& area : areas) area.takes_focus = false;
        set_areas(areas);
    }

    void on_command(Command command) override {
        if (command == Command::left || command == Command::right)
            show(turned(shown_, command == Command::left ? -1 : 1, difficulty_choices()));
        if (command == Command::back || command == Command::confirm) leave();
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_heading(canvas, "High scores", 38);
        draw_panel(canvas, {150, 72, 660, 420});
        canvas.box(tab_of(shown_), 9, color::dusk, color::gold);
        canvas.box(back_button, 9, color::dusk);
        for (const LabelledArea& area : areas()) {
            const bool is_lit = area.is_focused || area.label == label_of(shown_);
            canvas.text(area.label, area.rect.centre(),
                        {.color = is_lit ? color::gold : color::paper});
        }
        const std::vector<HighScore> scores = context().scores->best(shown_);
        for (std::size_t row = 0; row < scores.size(); ++row) draw_row(canvas, row, scores[row]);
        if (scores.empty())
            canvas.text("No scores yet", {middle, 280}, {.size = 22, .color = color::mist});
        draw_hint(canvas, context().device == Device::mouse || context().device == Device::touch
                              ? "{confirm} choose"
                              : "{left} {right} difficulty    {back} back");
    }

private:
    static constexpr Rect back_button{410, 446, 140, 34};

    static Rect tab_of(Difficulty difficulty) {
        return {255 + 150 * static_cast<float>(difficulty), 86, 150, 36};
    }

    void draw_row(Canvas& canvas, std::size_t row, const HighScore& entry) const {
        const float y = 148 + 30 * static_cast<float>(row);
        const bool lit = lit_ == entry.id;
        const Color tint = lit ? color::mint : row == 0 ? color::gold : color::paper;
        if (lit) canvas.box(Rect::around({middle, y}, 628, 30), 8, color::dusk, color::mint);
        canvas.text(std::to_string(row + 1), {206, y}, {20, color::mist, Align::right});
        canvas.text(entry.name, {228, y}, {.color = tint, .align = Align::left, .max_width = 200});
        for (const Medal medal : entry.medals)
            draw_medal(canvas, medal, {448 + 25 * static_cast<float>(medal), y});
        if (entry.won) canvas.picture("ui/trophy", Rect::around({524, y}, 22, 22));
        canvas.text(Text{"Wave {wave}"}.with("wave", entry.wave), {546, y},
                    {17, color::mist, Align::left});
        canvas.text(with_commas(entry.score), {776, y}, {20, tint, Align::right});
    }

    void show(Difficulty difficulty) {
        shown_ = difficulty;
        context().audio.play("ui/move");
    }

    void leave() {
        context().audio.play("ui/back");
        raise(Back{});
    }

    Difficulty shown_;
    std::optional<RunId> lit_;
};

Kind high_scores_screen() {
    return Manager::kind_of<HighScores>();
}

} // namespace screens
