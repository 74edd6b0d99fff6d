// Sells items. It changes the hero in the context, so the gold that the game beneath shows falls.
#include "game/view.hpp"
#include "screens/events/village.hpp"
#include "screens/screen.hpp"

namespace screens {

class Shop : public Raises<Back, OpenInventory> {
public:
    explicit Shop(Context& context)
        : Raises{context}, list_{context.audio, {{250, 212}, 352, 35, 20}} {
        std::vector<ListBox::Item> rows;
        for (const Item& item : items) {
            if (item.price == 0) continue;
            rows.push_back({item.name, [this, item] { buy(item); },
                            [item] { return Text{"{gold} gold"}.with("gold", item.price); }});
        }
        rows.push_back({"Look in the bag", [this] { raise(OpenInventory{}); }});
        rows.push_back({"Leave", [this] { raise(Back{}); }});
        list_.set_items(rows);
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }
    void on_action(Action action) override {
        if (action == Action::bag) raise(OpenInventory{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        draw_items(canvas, heading_, list_);
        draw_hint(canvas, "{confirm} buy    {back} leave");
    }

private:
    void buy(const Item& item) {
        Hero& hero = *context().hero;
        heading_ = hero.gold < item.price ? Text{"Too little gold"}
                                          : Text{"{item} bought"}.with("item", Text{item.name});
        if (hero.gold < item.price) return;
        hero.gold -= item.price;
        ++hero.bag[item.name];
        context().audio.play("game/coin");
    }

    ListBox list_;
    Text heading_ = "Shop";
};

Kind shop_screen() {
    return Manager::kind_of<Shop>();
}

} // namespace screens
