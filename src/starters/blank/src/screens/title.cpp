// The first thing that a player sees.
#include "platform/system.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Start {};

class Title : public Raises<Start> {
public:
    explicit Title(Context& context) : Raises{context} {}

    void on_command(Command command) override {
        if (command == Command::confirm) start();
    }
    void on_click(Point /*at*/) override { start(); }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        canvas.text(platform::program_title(), {middle, whole_screen.h * 0.37F},
                    {.size = ui_size(88),
                     .color = canvas.look().accent,
                     .max_width = whole_screen.w * 0.9F});
        draw_prompt(canvas, context().prompt("{confirm} start"), {middle, whole_screen.h * 0.61F},
                    ui_size(26), canvas.look().text);
    }

private:
    void start() {
        context().audio.play("ui/confirm");
        raise(Start{});
    }
};

Kind title_screen() {
    return Manager::kind_of<Title>();
}

} // namespace screens
