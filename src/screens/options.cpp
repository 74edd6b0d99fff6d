// The settings. Each change applies and is saved at once. To rebind it asks a question with
// Rebind, and hears the answer in on_answer, without knowing who gave it.
#include "screens/screen.hpp"

namespace screens {

class Options : public Raises<Rebind, Ask, Back>, public Hears<KeyChosen, Answer> {
public:
    explicit Options(Context& context)
        : Raises{context}, list_{context.audio, layout(600, 31, 19, 280),
                                 layout(800, ListBox::finger_size, 26, 282)} {
        std::vector<ListBox::Item> items;
        for (const Setting& setting : context.settings.rows()) items.push_back(item_for(setting));
        if (context.keymap.players() > 1) items.push_back(item_for_player());
        for (const ActionRow& row : context.keymap.actions()) items.push_back(item_for(row));
        items.push_back({"Restore defaults", [this] { ask_to_restore(); }});
        items.push_back({"Back", [this] { raise(Back{}); }});
        list_.set_items(std::move(items));
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command != Command::back) return;
        context().audio.play("ui/back");
        raise(Back{});
    }

    void on_answer(const KeyChosen& answer) {
        const Keymap& keymap = context().keymap;
        std::optional<ActionId> loser;
        context().settings.change([&](Settings& settings) {
            loser = settings.keymap.rebind(answer.action, answer.button, player_);
        });
        if (answer.button.device == Device::mouse) player_ = 0; // who has the mouse
        note_.clear();
        if (!loser) return;
        const Text note = keymap.players() == 1
                              ? "[{key}] was taken from {action}, which is now [{other}]"
                              : "[{key}] was taken from {action}";
        note_ = note.with("key", answer.button.label())
                    .with("action", Text{keymap.row(*loser).label})
                    .with("other", keymap.label(*loser, answer.button.device));
    }

    void on_answer(const Answer& answer) {
        if (!answer.yes) return;
        context().settings.restore_defaults();
        note_ = "Defaults restored";
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_heading(canvas, "Options", ui_size(38));
        draw_panel(canvas, list_.bounds().grown(ui_size(10)));
        list_.draw(canvas);
        if (note_.empty() && context().device == Device::touch)
            return draw_hint(canvas, "{confirm} change    Drag for more");
        if (note_.empty()) return draw_hint(canvas, "{confirm} change    {back} back");
        draw_hint(canvas, note_, canvas.look().accent);
    }

private:
    // As many rows as fit between the heading and the hint.
    static ListBox::Layout layout(float width, float height, float text_size, float y) {
        const float taller_by = whole_screen.h - ui_size(540);
        return {.centre = {middle, ui_size(y) + taller_by / 2},
                .width = ui_size(width),
                .height = ui_size(height),
                .text_size = ui_size(text_size),
                .rows = static_cast<std::size_t>((ui_size(410) + taller_by) / ui_size(height))};
    }

    // Whose buttons the rows below it show.
    ListBox::Item item_for_player() {
        const auto name = [this] {
            const Text whose =
                context().device == Device::pad ? "Player {number}" : "Keyboard {number}";
            return whose.with("number", static_cast<int>(player_) + 1);
        };
        const auto turn = [this](int by) {
            const std::size_t count = context().keymap.players();
            player_ = (player_ + (by > 0 ? 1 : count - 1)) % count;
        };
        return {.label = "Controls for", .value = name, .adjust = turn};
    }

    ListBox::Item item_for(const Setting& setting) {
        const auto turn = [this, setting](int by) {
            setting.turn(by);
            note_ = setting.note;
        };
        return {.label = setting.label, .value = setting.shown, .adjust = turn};
    }

    ListBox::Item item_for(const ActionRow& row) {
        const auto buttons = [this, action = row.action] {
            std::vector<Text> labels;
            for (const Button button : context().keymap.of_player(player_).row(action).buttons) {
                if ((button.device == Device::pad) == (context().device == Device::pad))
                    labels.push_back(button.label());
            }
            return listed(labels);
        };
        return {row.label, [this, action = row.action] { raise(Rebind{action}); }, buttons};
    }

    void ask_to_restore() {
        if (!can_raise<Ask>()) return on_answer(Answer{true}); // a flow may leave the question out
        raise(Ask{"Restore the defaults?",
                  "Every option and button is reset, even Large menus and Game speed."});
    }

    ListBox list_;
    Text note_;
    std::size_t player_ = 0;
};

Kind options_screen() {
    return Manager::kind_of<Options>();
}

} // namespace screens
