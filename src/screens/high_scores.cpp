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
            {.label = "Back", .choose = [this] { leave(); }, .rect = back_button()}};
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
        if (!is_large()) draw_heading(canvas, "High scores", 38); // the tabs take its room
        draw_panel(canvas, placed({150, 72, 660, 420}));
        canvas.box(tab_of(shown_), 9, color::dusk, color::gold);
        canvas.box(back_button(), 9, color::dusk);
        for (const LabelledArea& area : areas()) {
            const bool is_lit = area.is_focused || area.label == label_of(shown_);
            canvas.text(area.label, area.rect.centre(),
                        {.size = 20 * zoom(), .color = is_lit ? color::gold : color::paper});
        }
        const std::vector<HighScore> scores = context().scores->best(shown_);
        for (std::size_t row = 0; row < scores.size(); ++row) draw_row(canvas, row, scores[row]);
        if (scores.empty())
            canvas.text("No scores yet", {middle, 280},
                        {.size = 22 * zoom(), .color = color::mist});
        draw_hint(canvas, context().device == Device::mouse || context().device == Device::touch
                              ? "{confirm} choose"
                              : "{left} {right} difficulty    {back} back");
    }

private:
    [[nodiscard]] bool is_large() const { return context().settings->large_menus; }
    [[nodiscard]] float zoom() const { return is_large() ? 1.35F : 1; }

    // With Large menus, the table grows until it fills the screen.
    [[nodiscard]] Point placed(Point at) const {
        return is_large() ? Point{middle + (at.x - middle) * zoom(), 8 + (at.y - 72) * 1.155F} : at;
    }
    [[nodiscard]] Rect placed(Rect rect) const {
        const Point corner = placed(Point{rect.x, rect.y}),
                    size = placed(Point{rect.right(), rect.bottom()}) - corner;
        return {corner.x, corner.y, size.x, size.y};
    }
    [[nodiscard]] Rect back_button() const { return placed({410, 446, 140, 34}); }
    [[nodiscard]] Rect tab_of(Difficulty difficulty) const {
        return placed({255 + 150 * static_cast<float>(difficulty), 86, 150, 36});
    }

    void draw_row(Canvas& canvas, std::size_t row, const HighScore& entry) const {
        const float y = 148 + 30 * static_cast<float>(row);
        const bool lit = lit_ == entry.id;
        const Color tint = lit ? color::mint : row == 0 ? color::gold : color::paper;
        const auto at = [&](float x) { return placed(Point{x, y}); };
        if (lit)
            canvas.box(placed(Rect::around({middle, y}, 628, 30)), 8, color::dusk, color::mint);
        canvas.text(std::to_string(row + 1), at(206), {20 * zoom(), color::mist, Align::right});
        canvas.text(entry.name, at(228), {20 * zoom(), tint, Align::left, false, 200 * zoom()});
        for (const Medal medal : entry.medals)
            draw_medal(canvas, medal, at(446 + 26 * static_cast<float>(medal)));
        if (entry.won) canvas.picture("ui/trophy", Rect::around(at(526), 24, 24));
        canvas.text(Text{"Wave {wave}"}.with("wave", entry.wave), at(546),
                    {17 * zoom(), color::mist, Align::left});
        canvas.text(with_commas(entry.score), at(776), {20 * zoom(), tint, Align::right});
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
