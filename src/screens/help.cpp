// Each move with the player's own buttons, and a way back to the first wave's lessons.
#include "screens/events/help.hpp"
#include "game/run_saver.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class Help : public Raises<Lessons, Back>, public Takes<OpenHelp> {
public:
    explicit Help(Context& context, const OpenHelp& event = {})
        : Raises{context}, is_in_run_{event.is_in_run},
          list_{context.audio,
                {.centre = {middle, 444},
                 .width = 340,
                 .text_size = 22,
                 .columns = event.is_in_run ? 1U : 2U},
                ListBox::Layout{{middle, 444}, 340, ListBox::finger_size, 26, 2}} {
        give_input_to(list_);
    }

    void on_enter() override {
        std::vector<ListBox::Item> items{{"Back", [this] { raise(Back{}); }}};
        if (!is_in_run_ && can_raise<Lessons>())
            items.push_back({"Play the lessons again",
                             [this] { raise(Lessons{new_run(context(), RunKind::lessons)}); }});
        list_.set_items(std::move(items));
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_heading(canvas, "Controls", 38);
        draw_panel(canvas, {110, 72, 740, 420});
        const bool by_mouse = context().device == Device::mouse;
        const bool by_touch = context().device == Device::touch;
        draw_move(canvas, 0, "heroine/running", "Run",
                  by_mouse   ? "Move the pointer, and she runs to it"
                  : by_touch ? "Hold the arrows to run"
                             : "{run_left} {run_right}");
        draw_move(canvas, 1, "heroine/jumping", "Jump",
                  by_touch ? "Tap the upper button on the right" : "{jump}");
        draw_move(canvas, 2, "heroine/diving", "Dive", "{duck} in the air");
        draw_move(canvas, 3, "heroine/bouncing", "Chain",
                  "Dive again before you land, for more points");
        draw_move(canvas, 4, "heroine/ducking", "Duck", "{duck} on the ground");
        draw_move(canvas, 5, "things/blast", "Bomb", "Keep holding {duck}");
        draw_move(canvas, 6, "heroine/standing", "Pause",
                  by_touch ? "Tap the button at the top right to pause" : "{pause}");
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} back");
    }

private:
    void draw_move(Canvas& canvas, int row, std::string_view picture, const Text& name,
                   const Text& how) const {
        const float y = 104 + 45 * static_cast<float>(row);
        const Text prompt = context().prompt(how);
        const float size = 20 * std::min(1.0F, 470 / prompt_width(canvas, prompt, 20));
        canvas.picture(picture, Rect::around({164, y - 3}, 44, 44));
        canvas.text(name, {200, y},
                    {.size = 22, .color = color::gold, .align = Align::left, .max_width = 140});
        draw_prompt(canvas, prompt, {356 + prompt_width(canvas, prompt, size) / 2, y}, size,
                    color::paper);
    }

    bool is_in_run_;
    ListBox list_;
};

Kind help_screen() {
    return Manager::kind_of<Help>();
}

} // namespace screens
