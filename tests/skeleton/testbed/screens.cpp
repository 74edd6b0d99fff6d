#include "testbed/screens.hpp"

#include "engine/ui/widgets.hpp"

namespace testbed {

using namespace engine;

template <class... Events>
using Raises = fsm::Raises<ScreenOf<Context>, Events...>;

// A list on a panel, over whatever lies beneath.
template <class... Events>
class Listing : public Raises<Back, Events...> {
public:
    explicit Listing(Context& context, std::size_t columns = 1)
        : Raises<Back, Events...>{context}, list{context.audio,
                                                 {.centre = screen_rect().centre(),
                                                  .width = ui_size(columns == 1 ? 500 : 200),
                                                  .columns = columns}} {
        this->give_input_to(list);
    }

    void on_command(Command command) override {
        if (command == Command::back) this->raise(Back{});
    }
    [[nodiscard]] bool is_overlay() const override { return true; }
    void draw(Canvas& canvas) const override {
        draw_panel(canvas, list.bounds().grown(ui_size(16)));
        list.draw(canvas);
    }

protected:
    ListBox list;
};

class Menu : public Listing<Play, OpenGrid, testbed::Exit> {
public:
    explicit Menu(Context& context) : Listing{context} {
        std::vector<ListBox::Item> items{{"Play", [this] { raise(Play{}); }},
                                         {"A grid", [this] { raise(OpenGrid{}); }},
                                         {"Exit", [this] { raise(testbed::Exit{}); }}};
        for (const Setting& row : context.settings.rows())
            items.push_back({row.label, {}, row.shown, row.turn});
        list.set_items(items);
    }
};

class Shop : public Listing<> {
public:
    explicit Shop(Context& context) : Listing{context} {
        list.set_items(
            {{"Buy", [&context] { context.purse.gold = std::max(0, context.purse.gold - 10); }},
             {"Save", [&context] { context.slots[1].save(context.purse); }}});
    }
};

class Grid : public Listing<OpenTable> {
public:
    explicit Grid(Context& context) : Listing{context, 3} {
        std::vector<ListBox::Item> items;
        for (const char letter : std::string{"abcdefg"})
            items.push_back({{letter}, [this, letter] { chosen_ += letter; }});
        list.set_items(items);
    }

    void on_action(Action action) override {
        if (action == Action::shop) raise(OpenTable{});
    }

    [[nodiscard]] std::vector<Fact> facts() const override { return {{"chosen", chosen_}}; }

private:
    std::string chosen_;
};

class Field : public Raises<Pause, OpenShop> {
public:
    explicit Field(Context& context) : Raises{context}, purse_{context.purse} { walker_.start(x_); }

    void on_command(Command command) override {
        if (command == Command::pause) raise(Pause{});
    }
    void on_action(Action action) override {
        if (action == Action::shop) raise(OpenShop{});
    }

    void on_tick() override {
        const ControlsOf<Action> controls = take_controls();
        if (controls.held.contains(Action::walk))
            x_ += context().settings->pace == Pace::slow ? 1 : 3;
        effort_ += controls.strength(Action::walk);
        pointer_ = controls.pointer.value_or(Point{-1, -1});
        if (controls.pressed.contains(Action::hop)) walker_.send(0, x_);
        walker_.tick(x_);
    }

    void draw(Canvas& canvas) const override {
        draw_backdrop(canvas);
        draw_heading(canvas, std::to_string(purse_.gold), ui_size(40));
        canvas.box(box(), ui_size(8), canvas.look().good);
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"x", std::to_string(x_)},
                {"gold", std::to_string(purse_.gold)},
                {"effort", std::to_string(effort_)},
                {"pointer", std::to_string(static_cast<int>(pointer_.x))},
                {"walker", walker_.name()}};
    }
    [[nodiscard]] std::vector<ActorInfo> actors() const override {
        return {{0, "walker", box(), &walker_.chart(), walker_.state()},
                {1, "sign", {900, 440, 20, 50}}};
    }

private:
    [[nodiscard]] Rect box() const {
        return Rect::around({ui_size(static_cast<float>(x_)), ui_size(470)}, ui_size(40),
                            ui_size(40));
    }

    const Purse& purse_;
    int x_ = 100;
    float effort_ = 0;
    Point pointer_;
    ChartActor<int> walker_{context().content.walker};
};

// Labelled areas beside a list. It notes all that it hears.
class Table : public Listing<OpenShop> {
public:
    explicit Table(Context& context) : Listing{context} {
        list.set_items({{"One", [this] { note("One"); }}, {"Two", [this] { note("Two"); }}});
    }

    void on_tick() override {
        const auto drop = [this](Point at) {
            note(area_at(at) ? "drop:" + area_at(at)->label : "drop:");
        };
        set_areas(
            {{.label = "End", .choose = [this] { note("End"); }, .rect = {800, 250, 30, 30}},
             {.label = "Under", .choose = [this] { note("Under"); }, .rect = {100, 400, 100, 100}},
             {.label = "Card",
              .choose = [this] { note("Card"); },
              .rect = {130, 400, 100, 100},
              .drop = drop},
             {.label = "Foe", .rect = {400, 20, 100, 100}, .takes_focus = false}});
    }
    void on_pointer_down(Point /*at*/) override { note("down"); }
    void on_pointer_drag(Point /*at*/) override { note("drag"); }
    void on_pointer_up(Point at) override { note("up" + std::to_string(static_cast<int>(at.x))); }
    void on_pointer_cancel() override { note("cancel"); }
    void on_click(Point /*at*/) override { note("click"); }
    void on_action(Action action) override {
        action == Action::shop ? raise(OpenShop{}) : note("action");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        std::string lit;
        for (const LabelledArea& area : areas())
            if (area.is_focused) lit += area.label;
        const int x = areas().empty() ? 0 : static_cast<int>(areas()[2].rect.x);
        return {{"heard", heard_}, {"lit", lit}, {"card", std::to_string(x)}};
    }
    [[nodiscard]] std::vector<ActorInfo> actors() const override {
        return {{0, "pawn", {40, 40, 40, 40}}};
    }

private:
    void note(const std::string& what) { heard_ += (heard_.empty() ? "" : ",") + what; }

    std::string heard_;
};

GameParts<Manager> parts() {
    return {.look = {.backdrop = ""},
            .screens = {Manager::kind_of<Menu>(), Manager::kind_of<Field>(),
                        Manager::kind_of<Shop>(), Manager::kind_of<Grid>(),
                        Manager::kind_of<Table>()}};
}

} // namespace testbed
