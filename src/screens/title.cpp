// The first thing that a player sees. Waits for a press, or gives up and shows the attract mode.
#include "game/secret.hpp"
#include "game/view/title_art.hpp"
#include "screens/events/challenge.hpp"
#include "screens/screen.hpp"

#include <cmath>

namespace screens {

struct Start {};
struct Idle {};

class Title : public Raises<Start, Idle, OpenChallenge> {
public:
    explicit Title(Context& context) : Raises{context} {}

    void on_command(Command command) override {
        if (command == Command::confirm) start();
        secret_.hear(command, context()); // a cheat code, which changes the colours
    }
    void on_click(Point /*at*/) override { start(); }

    void on_button(Button /*button*/) override { last_input_ = ticks(); }
    void on_pointer(Point /*at*/) override { last_input_ = ticks(); }
    void on_resume() override { last_input_ = ticks(); }

    void on_tick() override {
        std::string& link = context().challenge; // if the game was opened from a friend's link
        if (!link.empty()) raise(OpenChallenge{std::exchange(link, {})});
        if (ticks() - last_input_ == seconds(15)) raise(Idle{});
    }

    void draw(Canvas& canvas) const override {
        const float time = smooth(ticks(), canvas); // the ticks, and a fraction of the next
        const Color pulsing = color::paper.faded(0.8F + 0.2F * std::cos(time / 12));
        draw_backdrop(canvas);
        draw_title(canvas, time);
        draw_prompt(canvas, how_to_start(), {middle, 300}, 28, pulsing); // its place and its size
        if (context().device != Device::touch)
            draw_hint(canvas, "[F1] watch the state machines run");
    }

private:
    [[nodiscard]] Text how_to_start() const {
        if (context().device == Device::touch) return "Tap to start";
        if (context().device == Device::mouse) return "Click to start";
        return context().prompt("Press {confirm} to start"); // which fills in the player's key
    }

    void start() {
        context().audio.play("ui/confirm");
        raise(Start{});
    }

    Secret secret_;
    Ticks last_input_ = 0;
};

Kind title_screen() {
    return Manager::kind_of<Title>();
}

} // namespace screens
