// A dialog that waits for one button, and returns it in the event that pops it.
#include "screens/screen.hpp"

namespace screens {

class KeyPrompt : public Raises<KeyChosen, Back>, public Takes<Rebind> {
public:
    KeyPrompt(Context& context, const Rebind& question)
        : Raises{context}, action_{question.action} {}

    void on_button(Button button) override {
        const bool chosen = context().keymap.can_bind(button);
        context().audio.play(chosen ? "ui/confirm" : "ui/back");
        chosen ? raise(KeyChosen{action_, button}) : raise(Back{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool wants_every_key() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Point centre = whole_screen.centre();
        draw_veil(canvas);
        draw_panel(canvas, Rect::around(centre, ui_size(480), ui_size(190)));
        draw_heading(canvas, context().keymap.row(action_).label, centre.y - ui_size(48));
        canvas.text("Press a key, or a button on the pad", {middle, centre.y + ui_size(6)},
                    {.size = ui_size(22), .color = canvas.look().text, .max_width = ui_size(450)});
        draw_prompt(canvas,
                    context().prompt(context().device == Device::touch ? "{confirm} cancel"
                                                                       : "{pause} cancel"),
                    {middle, centre.y + ui_size(56)}, ui_size(16), canvas.look().faint);
    }

private:
    ActionId action_;
};

Kind key_prompt_screen() {
    return Manager::kind_of<KeyPrompt>();
}

} // namespace screens
