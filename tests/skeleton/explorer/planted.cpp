// A small game with one fault, which the variable PLANTED names. Most lie in its third screen.
#include "engine/for_games.hpp"
#include "engine/program.hpp"
#include "inspector/inspector.hpp"
#include "testbed/declarations.hpp"

#include <csignal>
#include <ctime>

namespace planted {

using namespace engine;

bool has(std::string_view fault) {
    const char* const name = std::getenv("PLANTED");
    return name != nullptr && name == fault;
}

struct Wallet {
    int coins = 0, keys = 0;

    void fields(Form& form) {
        form.field("coins", coins);
        if (!has("save")) form.field("keys", keys);
    }
};

struct Content : ContentOf<Content> {};

struct Context : ContextOf<testbed::Action, testbed::Settings, Content> {
    Record<Wallet> wallet{saves, "wallet"};
    bool had_coins = wallet->coins > 0;
};

struct Open {};
struct Won {};
struct Back {};

template <class... Events>
class Page : public fsm::Raises<ScreenOf<Context>, Events...> {
public:
    explicit Page(Context& context)
        : fsm::Raises<ScreenOf<Context>, Events...>{context}, list{context.audio, {{middle, 270}}} {
        this->give_input_to(list);
    }
    void draw(Canvas& canvas) const override { list.draw(canvas); }

protected:
    ListBox list;
};

class Home : public Page<Open> {
public:
    explicit Home(Context& context) : Page{context} {
        if (has("second-start") && context.had_coins) throw std::runtime_error{"a full wallet"};
        list.set_items({{"Nothing"}, {"Play", [this] { raise(Open{}); }}});
    }
};

class Levels : public Page<Open, Back> {
public:
    explicit Levels(Context& context) : Page{context} {
        list.set_items({{"Back", [this] { raise(Back{}); }},
                        {"<b>One</b>", [this] { has("locked") ? void() : raise(Open{}); }}});
    }
};

class Level : public Page<Won, Back> {
public:
    explicit Level(Context& context) : Page{context} {
        list.set_items(
            {{"Win", [this] { has("stuck") ? void() : raise(Won{}); }},
             {has("row") ? "Buy <b>something</b> that has a very long name indeed" : "Buy",
              [this] { buy(); }}});
    }

    void on_command(Command command) override {
        if (command == Command::back && !has("stuck")) raise(Back{});
    }

    void draw(Canvas& canvas) const override {
        Page::draw(canvas);
        static int frames = 0;
        if (bought_ == 0) return;
        canvas.text(has("character") ? "Thanks 游" : "Thanks", {has("text") ? 950.0F : middle, 100},
                    {});
        canvas.text("This flies by", {static_cast<float>(ticks() % 300) * 5 - 200, 60}, {});
        if (has("picture")) canvas.picture("nonesuch", {0, 0, 10, 10});
        if (has("static-picture")) canvas.fill({0, 0, static_cast<float>(++frames % 900), 9}, {});
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"bought", std::to_string(bought_)}, {"stamp", std::to_string(stamp_)}};
    }

private:
    void buy() {
        static int ever = 0;
        bought_ = has("static") ? ++ever : bought_ + 1;
        context().wallet.change([](Wallet& wallet) { ++wallet.coins, ++wallet.keys; });
        if (has("exception") && bought_ == 2) bought_ = std::vector<int>{}.at(0);
        if (has("crash")) (void)std::raise(SIGSEGV);
        if (has("sound")) context().audio.play("nonesuch");
        while (has("loop")) continue;
    }

    int bought_ = 0;
    std::time_t stamp_ = has("clock") ? std::time(nullptr) : 0;
};

} // namespace planted

int main(int argc, char** argv) {
    using namespace planted;
    using Manager = ManagerOf<Context, fsm::Events<Open, Won, Back>>;
    return run_game<Manager>(argc, argv,
                             {.look = {.backdrop = ""},
                              .screens = {Manager::kind_of<Home>(), Manager::kind_of<Levels>(),
                                          Manager::kind_of<Level>()},
                              .observers = {inspector::attach}});
}
