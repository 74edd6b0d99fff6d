// The game itself. It gets ticks only while it is on top, so covering it pauses it.
#include "screens/screen.hpp"

namespace screens {

struct Pause {};

class Playing : public Raises<Pause> {
public:
    explicit Playing(Context& context) : Raises{context} {}

    void on_command(Command command) override {
        if (command == Command::pause) pause();
    }
    void on_focus_lost() override { pause(); }
    void on_unplugged() override { pause(); }

    // Sixty times a second.
    void on_tick() override {
        const Controls controls = take_controls();
        if (controls.pressed.contains(Action::use)) ++uses_;

        // What can be clicked, tapped or dragged. The keys have their own way to pause.
        set_areas({
            {.label = "Pause",
             .choose = [this] { pause(); },
             .rect = corner_,
             .takes_focus = false},
        });
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        const float y = whole_screen.centre().y;
        canvas.text("Your game goes here", {middle, y - ui_size(20)},
                    {ui_size(32), canvas.look().text});
        canvas.text(Text{"Uses: {uses}"}.with("uses", uses_), {middle, y + ui_size(25)},
                    {ui_size(20), canvas.look().faint});
        if (context().device == Device::mouse) draw_pause_button(canvas, corner_);
        draw_hint(canvas, "{use} use    {pause} pause");
    }

    // What tests, --trace and the inspector can see.
    [[nodiscard]] std::vector<Fact> facts() const override {
        return {
            {"uses", std::to_string(uses_)},
        };
    }

private:
    void pause() { raise(Pause{}); }

    const Rect corner_{ui_size(12), ui_size(12), ui_size(36), ui_size(36)};
    int uses_ = 0;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
