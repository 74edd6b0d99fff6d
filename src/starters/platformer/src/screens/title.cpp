// The first thing that a player sees, with the main menu.
#include "game/view.hpp"
#include "platform/system.hpp"
#include "screens/events/level.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Play {};
struct OpenCredits {};
struct Exit {};

class Title : public Raises<Play, OpenOptions, OpenCredits, Exit> {
public:
    explicit Title(Context& context)
        : Raises{context}, list_{context.audio, {.centre = {middle, 106}, .width = 90}} {
        std::vector<ListBox::Item> items{{"Play", [this] { raise(Play{}); }},
                                         {"Options", [this] { raise(OpenOptions{}); }},
                                         {"Credits", [this] { raise(OpenCredits{}); }}};
        if (!context.host.is_browser) items.push_back({"Exit", [this] { raise(Exit{}); }});
        list_.set_items(items);
        give_input_to(list_);
    }

    void draw(Canvas& canvas) const override {
        draw_scenery(canvas, context().content, ticks());
        canvas.text(platform::program_title(), {middle, 40},
                    {.size = 32, .color = canvas.look().accent, .shadow = true, .max_width = 290});
        draw_panel(canvas, list_.bounds().grown(4));
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose");
    }

private:
    ListBox list_;
};

Kind title_screen() {
    return Manager::kind_of<Title>();
}

} // namespace screens
