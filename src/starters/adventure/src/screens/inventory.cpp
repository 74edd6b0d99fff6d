// The bag. It opens over the game or over the shop, and doesn't know which.
#include "game/view.hpp"
#include "screens/screen.hpp"

namespace screens {

class Inventory : public Raises<Back> {
public:
    explicit Inventory(Context& context)
        : Raises{context}, list_{context.audio, {{710, 212}, 352, 35, 20}} {
        list_items();
        give_input_to(list_);
    }

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }
    void on_action(Action action) override {
        if (action == Action::bag) raise(Back{});
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        draw_items(canvas, list_.items().size() > 1 ? "Bag" : "The bag is empty", list_);
        draw_hint(canvas, "{confirm} use    {back} close");
    }

private:
    void list_items() {
        std::vector<ListBox::Item> rows;
        for (const Item& item : items) {
            const int count = context().hero->count(item.name);
            if (count == 0) continue;
            rows.push_back({item.name, [this, item] { use(item); },
                            [count] { return "× " + std::to_string(count); }});
        }
        rows.push_back({"Close", [this] { raise(Back{}); }});
        list_.set_items(rows);
    }

    void use(const Item& item) {
        Hero& hero = *context().hero;
        if (item.heals == 0 || hero.hearts == Hero::most_hearts) return;
        hero.hearts = std::min(hero.hearts + item.heals, Hero::most_hearts);
        --hero.bag[item.name];
        list_items();
    }

    ListBox list_;
};

Kind inventory_screen() {
    return Manager::kind_of<Inventory>();
}

} // namespace screens
