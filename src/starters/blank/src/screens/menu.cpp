// The main menu and the pause menu, as one class. It lists only what would do something now, so
// "Resume" appears by itself when a game lies beneath.
#include "platform/system.hpp"
#include "screens/screen.hpp"

namespace screens {

struct NewGame {};
struct OpenOptions {};
struct ToTitle {};
struct Exit {};

class Menu : public Raises<Back, NewGame, OpenOptions, ToTitle, Exit, Ask>, public Hears<Answer> {
public:
    explicit Menu(Context& context)
        : Raises{context},
          list_{context.audio, {.centre = {middle, whole_screen.h / 2 + ui_size(20)}}} {
        give_input_to(list_);
    }

    void on_enter() override { list_items(); }
    void on_tick() override { list_items(); } // the table may have been reloaded

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    void on_answer(const Answer& answer) {
        if (answer.yes) raise(NewGame{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        const Rect panel = list_.bounds().grown(ui_size(16));
        covers_another() ? draw_veil(canvas) : draw_backdrop(canvas);
        draw_heading(canvas, covers_another() ? "Paused" : platform::program_title(),
                     panel.y - ui_size(40));
        draw_panel(canvas, panel);
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose");
    }

private:
    void list_items() {
        std::vector<ListBox::Item> items;
        offer(items, "Resume", Back{});
        if (covers_another()) {
            offer(items, "New game", Ask{"Start again?", "This game will be lost."});
        } else {
            offer(items, "New game", NewGame{});
        }
        offer(items, "Options", OpenOptions{});
        offer(items, "Title screen", ToTitle{});
        if (!context().host.is_browser) offer(items, "Exit", Exit{});
        list_.set_items(std::move(items));
    }

    template <class Event>
    void offer(std::vector<ListBox::Item>& items, const std::string& label, const Event& event) {
        if (can_raise<Event>()) items.push_back({label, [this, event] { raise(event); }});
    }

    ListBox list_;
};

Kind menu_screen() {
    return Manager::kind_of<Menu>();
}

} // namespace screens
