// Shown from the title, and after the last level.
#include "game/view.hpp"
#include "screens/events/level.hpp"
#include "screens/screen.hpp"

namespace screens {

class Credits : public Raises<Back>, public Takes<AllCleared> {
public:
    explicit Credits(Context& context) : Raises{context} {}
    Credits(Context& context, const AllCleared& /*event*/)
        : Raises{context}, heading_{"You made it home!"} {}

    void on_command(Command command) override {
        if (command == Command::back || command == Command::confirm) raise(Back{});
    }
    void on_click(Point /*at*/) override { raise(Back{}); }

    void draw(Canvas& canvas) const override {
        draw_scenery(canvas, context().content, ticks());
        draw_veil(canvas);
        draw_heading(canvas, heading_, 40);
        draw_paragraph(canvas,
                       "Thanks for playing\n\nMade with SDL, for Tiled and Aseprite\nThe font is "
                       "Play, by Jonas Hecksher",
                       {30, 66 + 12 * (1 - eased(smooth(ticks(), canvas), 30)), 260, 80},
                       {9, canvas.look().text});
        draw_hint(canvas, "{back} back");
    }

private:
    std::string heading_ = "Credits";
};

Kind credits_screen() {
    return Manager::kind_of<Credits>();
}

} // namespace screens
