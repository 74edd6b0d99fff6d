// Who is playing. Each pad, each part of the keyboard and the touch screen can take a seat.
#include "game/view.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Ready {};

class Join : public Raises<Ready, Back> {
public:
    explicit Join(Context& context) : Raises{context}, players_{context.players} {}

    void on_enter() override {
        for (const std::size_t player : players_.joined()) players_.leave(player);
    }

    // One button can be both a command and an action, so this looks at the press itself. The action
    // comes first, since the prompts name it.
    void on_button(Button button) override {
        const Keymap& keymap = players_.keymap_of(input_source());
        const auto means = [&](ActionId action) { return has_meaning(keymap, button, action); };
        const std::optional<std::size_t> player = players_.player_of(input_source());
        const bool leaves =
            !means(Action::jump) &&
            (means(Command::back) ||
             (means(Action::drop) && (player || jumps_by_back(keymap, button.device))));
        if (!leaves && !means(Command::confirm) && !means(Action::jump)) return;
        claim_press();
        if (!leaves) return join_or_start();
        context().audio.play("ui/back");
        player ? players_.leave(*player) : raise(Back{});
    }
    void on_click(Point /*at*/) override { join_or_start(); }

    void draw(Canvas& canvas) const override {
        draw_scenery(canvas, context().content, ticks());
        draw_veil(canvas);
        draw_heading(canvas, "Who's playing?", 26);
        draw_seat(canvas, 0, {44, 48, 110, 96});
        draw_seat(canvas, 1, {166, 48, 110, 96});
        draw_hint(canvas, jumps_by_back(context().keymap, context().device)
                              ? "One or two players    {drop} back"
                              : "One or two players    {back} back");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"players", std::to_string(players_.joined().size())}};
    }

private:
    static bool has_meaning(const Keymap& keymap, Button button, ActionId action) {
        const std::vector<ActionId> meanings = keymap.meanings(button);
        return std::count(meanings.begin(), meanings.end(), action) > 0;
    }

    // Then Drop goes back in its place.
    static bool jumps_by_back(const Keymap& keymap, Device device) {
        const std::vector<Button> backs = keymap.buttons(Command::back, device);
        return !backs.empty() && has_meaning(keymap, backs.front(), Action::jump);
    }

    void join_or_start() {
        const bool had_joined = players_.player_of(input_source()).has_value();
        if (players_.join(input_source())) context().audio.play("ui/confirm");
        if (had_joined) raise(Ready{});
    }

    void draw_seat(Canvas& canvas, std::size_t player, Rect seat) const {
        const std::optional<InputSource> source = players_.source_of(player);
        const auto line = [&](float down, const Text& text, Color tint) {
            draw_prompt(canvas, text, {seat.centre().x, seat.y + down}, 7, tint);
        };
        draw_panel(canvas, seat);
        line(12, Text{"Player {number}"}.with("number", static_cast<int>(player) + 1),
             player_colors.at(player));
        {
            const Canvas::Scope twice = canvas.through({.zoom = 2});
            context().content.sprites->draw(canvas, source ? "Run" : "Idle", milliseconds(ticks()),
                                            Point{seat.centre().x, seat.y + 56} * 0.5F,
                                            {.tint = source
                                                         ? tint_of(player, players_.joined().size())
                                                         : canvas.look().raised});
        }
        if (!source) {
            line(70, "Press to join", canvas.look().text);
            return line(84, ways_to_join(), canvas.look().faint);
        }
        const bool by_touch = source->device == Device::touch;
        line(70, by_touch ? Text{"Tap to start"} : players_.prompt(*source, "{jump} start"),
             canvas.look().accent);
        if (!by_touch) line(84, players_.prompt(*source, "{drop} leave"), canvas.look().faint);
    }

    [[nodiscard]] Text ways_to_join() const {
        std::vector<Text> ways;
        for (const InputSource source : {InputSource{}, InputSource{Device::keyboard, 1}}) {
            if (!players_.player_of(source)) ways.push_back(players_.prompt(source, "{jump}"));
        }
        ways.push_back(context().keymap.fill_in("pad {jump}", Device::pad));
        return listed(ways);
    }

    PlayerSeats& players_;
};

Kind join_screen() {
    return Manager::kind_of<Join>();
}

} // namespace screens
