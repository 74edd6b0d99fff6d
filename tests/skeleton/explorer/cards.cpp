// A turn-based card game of four battles, with buttons and drags of its own and no labelled area.
// It has the one fault that the variable PLANTED names, and each of those lies deep in it.
#include "engine/for_games.hpp"
#include "engine/program.hpp"
#include "inspector/inspector.hpp"
#include "testbed/declarations.hpp"

#include <csignal>

namespace cards {

using namespace engine;

bool has(std::string_view fault) {
    const char* const name = std::getenv("PLANTED");
    return name != nullptr && name == fault;
}

struct Card {
    const char* name;
    int cost, damage, block;
};
constexpr std::array<Card, 4> kinds{
    {{"Strike", 1, 6, 0}, {"Defend", 1, 0, 5}, {"Smash", 2, 15, 0}, {"Wall", 1, 0, 9}}};

struct Journey {
    int battle = 1, health = 40;
    std::vector<int> deck{0, 0, 0, 0, 1, 1, 1, 1};
    fsm::Random random;

    void fields(Form& form) {
        form.field("battle", battle, 1, has("save") ? 3 : 5);
        form.field("health", health);
        form.field("deck", deck, 0, 3);
        form.field("random", random);
    }
};

struct Content : ContentOf<Content> {};

struct Context : ContextOf<testbed::Action, testbed::Settings, Content> {
    Record<Journey> saved{saves, "journey"};
    Journey now;
};

struct Next {};
struct Lost {};
struct Won {};
struct Rest {};
struct Pause {};
struct Back {};

constexpr Rect slot(int number) {
    return {60 + 170 * static_cast<float>(number), 380, 150, 110};
}

void draw_button(Canvas& canvas, Rect rect, const Text& text) {
    canvas.box(rect, 8, canvas.look().raised);
    canvas.text(text, rect.centre(), {.max_width = rect.w});
}

// A heading, and a row of buttons that only a click presses.
template <class... Events>
class Page : public fsm::Raises<ScreenOf<Context>, Events...> {
public:
    using fsm::Raises<ScreenOf<Context>, Events...>::Raises;

    void on_click(Point at) override {
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            if (slot(static_cast<int>(index)).contains(at)) buttons[index].second();
        }
    }
    void draw(Canvas& canvas) const override {
        draw_heading(canvas, heading, 80);
        for (int index = 0; const auto& button : buttons)
            draw_button(canvas, slot(index++), button.first);
    }

protected:
    [[nodiscard]] Journey& now() const { return this->context().now; }

    Text heading;
    std::vector<std::pair<Text, std::function<void()>>> buttons;
};

class Title : public Page<Next, Back> {
public:
    explicit Title(Context& context) : Page{context} {
        buttons.emplace_back("New",
                             [this] { begin({.random = fsm::Random{this->context().seed++}}); });
        buttons.emplace_back("Exit", [this] { raise(Back{}); });
        if (context.saved.exists()) buttons.emplace_back("Continue", [this] { load(); });
    }

private:
    void begin(const Journey& journey) { now() = journey, raise(Next{}); }
    void load() {
        if (has("load") && context().saved->battle > 2) throw std::runtime_error{"no such map"};
        begin(*context().saved);
    }
};

class Battle : public fsm::Raises<ScreenOf<Context>, Next, Lost, Won, Pause> {
public:
    explicit Battle(Context& context) : Raises{context}, now_{context.now} { deal(); }

    void on_command(Command command) override {
        if (command == Command::pause && !is_frozen()) raise(Pause{});
    }
    void on_click(Point at) override {
        if (end_button.contains(at) && busy_ == 0 && !is_frozen()) end_turn();
    }
    void on_pointer_down(Point at) override {
        for (int place = 0; place < std::ssize(hand_) && busy_ == 0; ++place) {
            if (slot(place).contains(at)) held_ = place, claim_press();
        }
    }
    void on_pointer_up(Point at) override {
        if (const auto place = std::exchange(held_, std::nullopt); place && !is_frozen())
            play(*place, at);
    }
    void on_pointer_cancel() override { held_.reset(); }
    void on_tick() override { busy_ = std::max(0, busy_ - 1); }

    void draw(Canvas& canvas) const override {
        draw_button(canvas, hero, Text{"Health {n}"}.with("n", now_.health));
        draw_button(canvas, foe, Text{"Foe {n}"}.with("n", foe_));
        draw_button(canvas, end_button, "End turn");
        for (int place = 0; const int kind : hand_)
            draw_button(canvas, slot(place++), card(kind).name);
        if (has("hint") && now_.battle == 3) canvas.text("Poisoned", {100, 515}, {});
        if (has("squeeze") && now_.battle == 4 && foe_ < 20)
            canvas.text("The dragon is enraged, and beats its wings", {480, 60},
                        {.max_width = 150});
        if (has("picture") && block_ >= 18) canvas.picture("fortress", hero);
        draw_hint(canvas, "{pause} pause");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        if (has("no-facts")) return {};
        return {{"battle", std::to_string(now_.battle)},
                {"health", std::to_string(now_.health)},
                {"foe", std::to_string(foe_)},
                {"energy", std::to_string(energy_)},
                {"turn", std::to_string(turn_)}};
    }

private:
    static constexpr Rect hero{100, 140, 160, 160}, foe{640, 140, 160, 160},
        end_button{820, 310, 120, 44};

    static const Card& card(int kind) { return kinds.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] bool is_frozen() const { return has("stuck") && now_.battle == 3 && turn_ == 3; }

    void deal() {
        hand_ = now_.deck;
        now_.random.shuffle(hand_);
        hand_.resize(4);
        energy_ = 3, block_ = 0;
    }

    void play(int place, Point at) {
        const Card& played = card(hand_.at(static_cast<std::size_t>(place)));
        const bool is_aimed = (played.damage > 0 ? foe : hero).contains(at);
        if (has("aim") && now_.battle == 3 && played.damage > 0 && hero.contains(at))
            throw std::runtime_error{"the hero is no foe"};
        if (!is_aimed || played.cost > energy_) return;
        hand_.erase(hand_.begin() + place);
        energy_ -= played.cost, foe_ -= played.damage, block_ += played.block;
        if (has("crash") && now_.battle == 4 && foe_ < 0) (void)std::raise(SIGSEGV);
        if (foe_ > 0) return;
        ++now_.battle;
        now_.battle > 4 ? raise(Won{}) : raise(Next{});
    }

    void end_turn() {
        static int turns_ever = 0;
        now_.health -= std::max(0, 4 + 2 * now_.battle - block_);
        turn_ = has("static") && now_.battle == 4 ? ++turns_ever : turn_ + 1;
        busy_ = 45; // the foe's attack is shown
        if (has("long") && now_.battle == 2 && turn_ > 8)
            throw std::runtime_error{"no intent left"};
        if (has("late-loss") && now_.battle == 4 && now_.health <= 0)
            throw std::runtime_error{"no epitaph"};
        now_.health <= 0 ? raise(Lost{}) : deal();
    }

    Journey& now_;
    std::vector<int> hand_;
    std::optional<int> held_;
    int foe_ = 12 + 13 * now_.battle, energy_ = 0, block_ = 0, turn_ = 1, busy_ = 0;
};

class Reward : public Page<Next, Rest> {
public:
    explicit Reward(Context& context) : Page{context} {
        for (const int kind : {2, 3}) {
            buttons.emplace_back(kinds.at(static_cast<std::size_t>(kind)).name,
                                 [this, kind] { take(kind); });
        }
    }

private:
    void take(int kind) {
        now().deck.push_back(kind);
        while (has("loop") && std::count(now().deck.begin(), now().deck.end(), 2) == 3) continue;
        context().saved.save(now());
        now().battle == 4 ? raise(Rest{}) : raise(Next{});
    }
};

class Camp : public Page<Next> {
public:
    explicit Camp(Context& context) : Page{context} {
        heading = has("character") ? "Camp 營" : "Camp";
        buttons.emplace_back("Sleep", [this] { now().health += 10, raise(Next{}); });
    }
};

class Paused : public Page<Back, Lost> {
public:
    explicit Paused(Context& context) : Page{context} {
        buttons = {{"Resume", [this] { raise(Back{}); }}, {"Give up", [this] { raise(Lost{}); }}};
    }
    [[nodiscard]] bool is_overlay() const override { return true; }
};

class Defeat : public Page<Next> {
public:
    explicit Defeat(Context& context) : Page{context} {
        buttons.emplace_back("Again", [this] { raise(Next{}); });
    }
};

class Victory : public Defeat {
public:
    explicit Victory(Context& context) : Defeat{context} {
        if (has("victory")) throw std::runtime_error{"no ending"};
    }
};

} // namespace cards

int main(int argc, char** argv) {
    using namespace cards;
    using Manager = ManagerOf<Context, fsm::Events<Next, Lost, Won, Rest, Pause, Back>>;
    return run_game<Manager>(argc, argv,
                             {.look = {.backdrop = ""},
                              .screens = {Manager::kind_of<Title>(), Manager::kind_of<Battle>(),
                                          Manager::kind_of<Reward>(), Manager::kind_of<Camp>(),
                                          Manager::kind_of<Paused>(), Manager::kind_of<Defeat>(),
                                          Manager::kind_of<Victory>()},
                              .observers = {inspector::attach}});
}
