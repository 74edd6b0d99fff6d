// A dialog that asks for a yes or a no. The event that pushes it carries the question, and the
// event that pops it carries the answer. So it doesn't need to know which screen asked.
#include "screens/events/question.hpp"
#include "screens/screen.hpp"

namespace screens {

class Question : public Raises<Answer>, public Takes<Ask> {
public:
    Question(Context& context, Ask ask)
        : Raises{context}, ask_{std::move(ask)}, list_{context.audio, usual_layout, large_layout} {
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
        draw_panel(canvas, Rect::around(whole_screen.centre(), 680, 240));
        canvas.text(ask_.question, {middle, 196},
                    {.size = 40, .color = color::gold, .shadow = true, .max_width = 630});
        canvas.text(ask_.warning, {middle, 244}, {.color = color::mist, .max_width = 630});
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} back"); // each {name} becomes its key
    }

private:
    static constexpr ListBox::Layout usual_layout{.centre = {middle, 322}};
    // For a touch screen, and for the setting "Large menus".
    static constexpr ListBox::Layout large_layout{.centre = {middle, 322},
                                                  .width = 280,
                                                  .height = ListBox::finger_size,
                                                  .text_size = 26,
                                                  .columns = 2};

    Ask ask_;
    ListBox list_;
};

Kind question_screen() {
    return Manager::kind_of<Question>();
}

} // namespace screens
