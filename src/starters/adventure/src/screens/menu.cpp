// The main menu and the pause menu, as one class. "Resume" and "Save" appear only when a game lies
// beneath.
#include "platform/system.hpp"
#include "screens/events/saving.hpp"
#include "screens/screen.hpp"

namespace screens {

struct NewGame {};
struct OpenOptions {};
struct Exit {};

class Menu : public Raises<Back, NewGame, OpenSlots, OpenOptions, Exit> {
public:
    explicit Menu(Context& context)
        : Raises{context}, list_{context.audio, {.centre = {middle, 290}}} {
        give_input_to(list_);
    }

    void on_enter() override {
        std::vector<ListBox::Item> all;
        const auto offer = [&](const std::string& label, auto event) {
            all.push_back({label, [this, event] { raise(event); }});
        };
        if (covers_another()) offer("Resume", Back{});
        if (covers_another()) offer("Save", OpenSlots{true});
        offer("New game", NewGame{});
        offer("Load", OpenSlots{false});
        offer("Options", OpenOptions{});
        if (!context().host.is_browser) offer("Exit", Exit{});
        list_.set_items(all);
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Rect panel = list_.bounds().grown(16);
        covers_another() ? draw_veil(canvas) : draw_backdrop(canvas);
        draw_heading(canvas, covers_another() ? "Paused" : platform::program_title(), panel.y - 40);
        draw_panel(canvas, panel);
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose");
    }

private:
    ListBox list_;
};

Kind menu_screen() {
    return Manager::kind_of<Menu>();
}

} // namespace screens
