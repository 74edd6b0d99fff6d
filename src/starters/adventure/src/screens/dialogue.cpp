// A speech, a page at a time. The shop may open on top of it, and when that closes, this screen is
// still there and still on its page. That is what a stack is for.
#include "game/view.hpp"
#include "screens/events/village.hpp"
#include "screens/screen.hpp"

namespace screens {

struct OpenShop {};

class Dialogue : public Raises<Back, OpenShop>, public Takes<Talk> {
public:
    Dialogue(Context& context, const Talk& event) : Raises{context}, speech_{event.speech} {}

    // One button can mean both, and should turn only one page.
    void on_button(Button button) override {
        bool goes_on = button == platform::mouse::left || button == platform::finger;
        for (const ActionId meaning : context().keymap.meanings(button))
            goes_on = goes_on || meaning == Command::confirm || meaning == Action::talk;
        if (!goes_on) return;
        claim_press();
        context().audio.play("ui/move");
        const bool shop_is_due = static_cast<int>(page_) + 1 == speech_.shop_after;
        shop_is_due&& can_raise<OpenShop>() ? raise(OpenShop{}) : turn_page();
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }
    void on_resume() override { turn_page(); }

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"speaker", speech_.name}, {"page", std::to_string(page_ + 1)}};
    }

    void draw(Canvas& canvas) const override {
        draw_panel(canvas, {60, 380, 840, 110});
        canvas.text(Text{speech_.name}, {84, 402}, {20, canvas.look().accent, Align::left});
        draw_paragraph(canvas, speech_.pages[page_], {84, 418, 792, 60},
                       {20, canvas.look().text, Align::left});
        draw_hint(canvas, prompt(context(), "{confirm} go on    {back} leave"));
    }

private:
    void turn_page() { page_ + 1 < speech_.pages.size() ? void(++page_) : raise(Back{}); }

    Speech speech_;
    std::size_t page_ = 0;
};

Kind dialogue_screen() {
    return Manager::kind_of<Dialogue>();
}

} // namespace screens
