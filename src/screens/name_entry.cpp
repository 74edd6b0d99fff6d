// A dialog that asks for a name, and returns it in the event that pops it. The name can be typed,
// or picked from a grid. The event offers one, and the first letter replaces it.
#include "game/records.hpp"
#include "screens/events/run.hpp"
#include "screens/screen.hpp"

namespace screens {

class NameEntry : public Raises<NameChosen>, public Takes<NewRecord> {
public:
    NameEntry(Context& context, const NewRecord& record)
        : Raises{context}, record_{record}, offered_{record.name},
          grid_{context.audio,
                {.centre = {middle, 366},
                 .width = 76,
                 .height = 42,
                 .text_size = 20,
                 .columns = 10,
                 .by_wheel = false},
                ListBox::Layout{{middle, 334}, 90, ListBox::finger_size, 26, 10}} {
        show_page(0);
        give_input_to(grid_);
    }

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool wants_text() const override { return true; }

    void on_button(Button button) override {
        namespace key = platform::key;
        namespace pad = platform::pad;
        if (button == pad::b || button == platform::mouse::right) on_erase();

        const bool is_return = button == key::enter || button == key::keypad_enter;
        if ((is_return && source_ != Source::grid) || button == key::escape ||
            button == pad::start) {
            claim_press(); // it accepts the name wherever the grid stands
            accept();
        }
    }

    void on_text(const std::string& text) override {
        if (name_.empty() && text == " ") return;
        add(text);
        source_ = Source::typing;
    }

    void on_erase() override {
        offered_ = default_name;
        if (!name_.empty()) name_.pop_back();
    }

    void on_command(Command command) override {
        if (ActionId{command}.is_direction() && source_ == Source::none) source_ = Source::grid;
    }

    void draw(Canvas& canvas) const override {
        const Rect grid = grid_.bounds();
        const float room = std::min(grid.y / 282, 1.0F); // the grid is taller for fingers
        const float top = std::max(grid.y - 217, 6.0F);
        const Rect field = Rect::around({middle, grid.y - 54 * room}, 420, 56);
        const float width = std::min(canvas.text_width(shown(), 32), 390.0F);
        draw_veil(canvas);
        draw_panel(canvas, {grid.x - 20, top, grid.w + 40, grid.bottom() + 25 * room * room - top});
        draw_heading(canvas, record_.rank ? "New high score!" : "Sign your run", top + 47 * room);
        const Text question =
            record_.rank ? "{score} is number {rank}. What's your name?" : "What's your name?";
        canvas.text(question.with("score", with_commas(record_.score))
                        .with("rank", record_.rank.value_or(0)),
                    {middle, field.y - 38 * room}, {.color = color::mist});
        canvas.box(field, 10, color::ink, color::dusk);
        if (name_.empty()) canvas.fill(Rect::around(field.centre(), width + 8, 40), color::dusk);
        canvas.text(shown(), field.centre(), {.size = 32, .color = color::paper, .max_width = 390});
        if (ticks() % 60 < 36)
            canvas.fill({middle + width / 2 + 4, field.y + 12, 3, 32}, color::gold);
        grid_.draw(canvas);
        draw_hint(canvas, hint());
    }

private:
    enum class Source : std::uint8_t {
        none,
        typing,
        grid
    }; // of the name; Return picks from a grid in use

    static constexpr std::array<std::u32string_view, 6> pages{
        U"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", U"abcdefghijklmnopqrstuvwxyz-.'_!?&+*@",
        U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝČĆĐŁŘŠŽŞ", U"àáâãäåæçèéêëìíîïñòóôõöøùúûüýčćđłřšžß",
        U"АБВГДЂЕЖЗИЙЈКЛЉМНЊОПРСТЋУФХЦЧШЩЫЬЭЮЯ", U"абвгдђежзийјклљмнњопрстћуфхцчшщыьэюя"};

    void show_page(std::size_t page) {
        const std::size_t next = (page + 1) % pages.size();
        std::vector<ListBox::Item> keys;
        for (const char32_t letter : pages.at(page))
            keys.push_back(
                {Text::verbatim(text_of({letter})), [this, letter] { pick(text_of({letter})); }});
        keys.push_back({Text::verbatim(text_of(std::u32string{pages.at(next).substr(0, 3)})),
                        [this, next] { turn_to(next); }});
        keys.push_back({"Space", [this] { pick(" "); }});
        keys.push_back({"Erase", [this] { on_erase(); }});
        keys.push_back({"Done", [this] { accept(); }});
        grid_.set_items(std::move(keys));
    }

    void turn_to(std::size_t page) {
        show_page(page);
        grid_.select(pages.at(page).size()); // the same key
    }

    [[nodiscard]] std::string shown() const { return name_.empty() ? offered_ : text_of(name_); }

    [[nodiscard]] const char* hint() const {
        if (context().device == Device::pad) return "{confirm} add    {back} erase    {pause} done";
        if (context().device != Device::keyboard) return "Pick the letters, then Done";
        return source_ == Source::grid ? "{confirm} add    {back} done"
                                       : "Type a name    {confirm} done";
    }

    void add(const std::string& text) {
        name_ = platform::composed(text_of(name_) + text).substr(0, max_name_letters);
    }

    void pick(const std::string& letter) {
        if (!name_.empty() || letter != " ") add(letter);
        source_ = Source::grid;
    }

    void accept() {
        const std::string name{trimmed(shown())};
        raise(NameChosen{name.empty() ? default_name : name});
    }

    NewRecord record_;
    std::string offered_;
    ListBox grid_;
    std::u32string name_;
    Source source_ = Source::none;
};

Kind name_entry_screen() {
    return Manager::kind_of<NameEntry>();
}

} // namespace screens
