// A dialog that asks for a yes or a no. The event that pushes it carries the question, and the
// event that pops it carries the answer. So it doesn't need to know which screen asked.
#include "screens/screen.hpp"

namespace screens {

class Question : public Raises<Answer>, public Takes<Ask> {
public:
    Question(Context& context, Ask ask)
        : Raises{context}, ask_{std::move(ask)},
          list_{context.audio, usual_layout(), large_layout()} {
        list_.set_items(
            {{"No", [this] { raise(Answer{false}); }}, {"Yes", [this] { raise(Answer{true}); }}});
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command != Command::back) return;
        context().audio.play("ui/back");
        raise(Answer{false});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        draw_veil(canvas);
        const Rect panel = Rect::around(whole_screen.centre(), width(), ui_size(240));
        const float room = panel.w - ui_size(50);
        draw_panel(canvas, panel);
        canvas.text(ask_.question, {middle, panel.y + ui_size(46)},
                    {.size = ui_size(40),
                     .color = canvas.look().accent,
                     .shadow = true,
                     .max_width = room});
        canvas.text(ask_.warning, {middle, panel.y + ui_size(94)},
                    {.size = ui_size(20), .color = canvas.look().faint, .max_width = room});
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} back"); // each {name} becomes its key
    }

private:
    static float width() { return std::min(ui_size(680), whole_screen.w); }
    static ListBox::Layout usual_layout() {
        return {.centre = {middle, whole_screen.h / 2 + ui_size(52)}};
    }
    // For a touch screen, and for the setting "Large menus".
    static ListBox::Layout large_layout() {
        return {.centre = usual_layout().centre,
                .width = width() * 7 / 17,
                .height = ui_size(ListBox::finger_size),
                .text_size = ui_size(26),
                .columns = 2};
    }

    Ask ask_;
    ListBox list_;
};

Kind question_screen() {
    return Manager::kind_of<Question>();
}

} // namespace screens
