// The first thing that a player sees: the game's name, while the camera drifts over the map.
#include "game/view.hpp"
#include "platform/system.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Start {};

class Title : public Raises<Start> {
public:
    explicit Title(Context& context) : Raises{context}, world_{context} {}

    void on_command(Command command) override {
        if (command == Command::confirm) raise(Start{});
    }
    void on_click(Point /*at*/) override { raise(Start{}); }

    void draw(Canvas& canvas) const override {
        const Point looked_at{368 - 200 * std::cos(smooth(ticks(), canvas) / 600), 140};
        draw_map(canvas, world_, Camera::following(looked_at, 3, context().content.land->bounds()));
        canvas.fill({0, 170, whole_screen.w, 190}, canvas.look().base.faded(0.8F));
        canvas.text(platform::program_title(), {middle, 240},
                    {.size = 84, .color = canvas.look().accent, .shadow = true, .max_width = 860});
        draw_prompt(canvas, context().prompt("{confirm} start"), {middle, 320}, 24,
                    canvas.look().text);
    }

private:
    World world_;
};

Kind title_screen() {
    return Manager::kind_of<Title>();
}

} // namespace screens
