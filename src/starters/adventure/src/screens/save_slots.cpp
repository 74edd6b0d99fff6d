// Saves the hero in a slot, or loads one.
#include "screens/events/saving.hpp"
#include "screens/screen.hpp"

namespace screens {

class SaveSlots : public Raises<Back, Load>, public Takes<OpenSlots> {
public:
    SaveSlots(Context& context, const OpenSlots& event)
        : Raises{context}, list_{context.audio, {.centre = {middle, 290}, .width = 420}},
          to_save_{event.to_save} {
        std::vector<ListBox::Item> rows;
        for (std::size_t index = 0; index < context.slots.size(); ++index) {
            Record<Hero>& slot = context.slots[index];
            rows.push_back({Text{"Slot {number}"}.with("number", static_cast<int>(index) + 1),
                            [this, &slot] { choose(slot); },
                            [&slot] {
                                return slot.exists() ? Text{"{gold} gold"}.with("gold", slot->gold)
                                                     : Text{"Empty"};
                            }});
        }
        rows.push_back({"Back", [this] { raise(Back{}); }});
        list_.set_items(rows);
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_heading(canvas, to_save_ ? "Save" : "Load", 140);
        draw_panel(canvas, list_.bounds().grown(16));
        list_.draw(canvas);
        draw_hint(canvas, "{confirm} choose    {back} back");
    }

private:
    void choose(Record<Hero>& slot) {
        if (to_save_) slot.save(*context().hero);
        if (!to_save_ && slot.exists()) raise(Load{*slot});
    }

    ListBox list_;
    bool to_save_;
};

Kind save_slots_screen() {
    return Manager::kind_of<SaveSlots>();
}

} // namespace screens
