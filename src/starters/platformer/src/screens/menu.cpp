// The pause menu. Restart and Leave are answers, so the level beneath decides what they mean.
#include "screens/events/level.hpp"
#include "screens/screen.hpp"

namespace screens {

class Menu : public Raises<Back, Restart, OpenOptions, Leave> {
public:
    explicit Menu(Context& context)
        : Raises{context}, list_{context.audio, {.centre = {middle, 98}}} {
        list_.set_items({{"Resume", [this] { raise(Back{}); }},
                         {"Restart", [this] { raise(Restart{}); }},
                         {"Options", [this] { raise(OpenOptions{}); }},
                         {"Levels", [this] { raise(Leave{}); }}});
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Rect panel = list_.bounds().grown(4);
        draw_veil(canvas);
        draw_heading(canvas, "Paused", panel.y - 14);
        draw_panel(canvas, panel);
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} resume");
    }

private:
    ListBox list_;
};

Kind menu_screen() {
    return Manager::kind_of<Menu>();
}

} // namespace screens
