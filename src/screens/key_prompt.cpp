// A dialog that waits for one button, and returns it in the event that pops it.
#include "screens/screen.hpp"

namespace screens {

class KeyPrompt : public Raises<KeyChosen, Back>, public Takes<Rebind> {
public:
    KeyPrompt(Context& context, const Rebind& question)
        : Raises{context}, action_{question.action} {
        set_areas({{.label = "Cancel",
                    .rect = Rect::around(whole_screen.centre() + Point{0, ui_size(66)},
                                         ui_size(220), ui_size(44)),
                    .takes_focus = false}});
    }

    void on_button(Button button) override {
        const bool is_cancel = button == platform::mouse::left && areas().front().is_focused;
        const bool chosen = context().keymap.can_bind(button) && !is_cancel;
        context().audio.play(chosen ? "ui/confirm" : "ui/back");
        chosen ? raise(KeyChosen{action_, button}) : raise(Back{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool wants_every_key() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Point centre = whole_screen.centre();
        const float width = std::min(ui_size(640), whole_screen.w);
        const float size = ui_size(context().settings->large_menus ? 30 : 22);
        draw_veil(canvas);
        draw_panel(canvas, Rect::around(centre, width, ui_size(220)));
        draw_heading(canvas, context().keymap.row(action_).label, centre.y - ui_size(62));
        canvas.text("Press a key, or a button on the mouse or the pad", {middle, centre.y},
                    {.size = size, .color = canvas.look().text, .max_width = width - ui_size(30)});
        const LabelledArea& cancel = areas().front();
        const bool by_pointer =
            context().device == Device::mouse || context().device == Device::touch;
        if (by_pointer) canvas.box(cancel.rect, ui_size(9), canvas.look().raised);
        draw_prompt(canvas, by_pointer ? cancel.label : context().prompt("{pause} cancel"),
                    cancel.rect.centre(), size * 0.8F,
                    cancel.is_focused ? canvas.look().accent : canvas.look().text);
    }

private:
    ActionId action_;
};

Kind key_prompt_screen() {
    return Manager::kind_of<KeyPrompt>();
}

} // namespace screens
