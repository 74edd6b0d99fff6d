// A run depends on its setup and its input alone, so it can be rewound and replayed. This fails if
// a screen keeps anything outside itself and the context, or asks the system or a clock.
#include "game/everything.hpp"
#include "game/look.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

using namespace support;

namespace {

using Game = App<screens::Manager>;
using Moments = std::map<engine::Step, std::string>;

// Notes all that can be seen of each step: its decisions, the stack and the facts, and now and then
// the saved files and the picture.
class Diary : public engine::Observer {
public:
    Diary(Game& game, Moments& moments) : game_{game}, moments_{moments} {}

    void on_instance(engine::Instance& instance) override {
        decisions_.clear();
        deciding_ = instance.screens().decided.connect([this](const fsm::Decision& decision) {
            decisions_ += std::to_string(decision.event) + " ";
        });
    }

    void on_step() override {
        const engine::Step step = game_.instance->steps_done();
        std::string now = std::exchange(decisions_, "") + game_.screens().names();
        for (const auto& layer : game_.screens().layers()) {
            for (const engine::Fact& fact : layer.state->facts()) now += " " + fact.value;
        }
        if (step % 20 == 0) {
            for (const auto& file : game_.instance->saves().texts()) now += file.second.text;
        }
        if (step % 400 == 0 && !game_.screens().finished()) {
            game_.instance->draw(1);
            now += " picture " + std::to_string(game_.devices.canvas.fingerprint());
        }
        moments_[step] = now;
    }

private:
    Game& game_;
    Moments& moments_;
    std::string decisions_;
    fsm::Connection deciding_;
};

std::unique_ptr<Game> watched(const engine::Flags& flags, const Folder& copy, Moments& moments) {
    auto game = build<screens::Manager>(
        {.look = game::look(), .screens = screens::all(), .row_actions = screens::row_actions()},
        flags, copy.path / "assets");
    game->observers.emplace_back(std::make_unique<Diary>(*game, moments))
        ->on_instance(*game->instance);
    return game;
}

std::string contents(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::directory_iterator{folder}) files[entry] = read(entry);
    return fsm::joined(files, "\n",
                       [](const auto& file) { return file.first.string() + file.second; });
}

template <class Items>
auto any_of(const Items& items, fsm::Random& random) {
    return *std::next(items.begin(), random.below(static_cast<int>(items.size())));
}

// The game's own buttons, and now and then the menus', the mouse or a setting.
void do_something(Game& game, fsm::Random& random, bool likes_menus) {
    const engine::Keymap& keymap = game.instance->keymap();
    const engine::ActionRow row =
        any_of(likes_menus || random.below(5) == 0 ? keymap.rows() : keymap.actions(), random);
    const engine::Button button = any_of(row.buttons, random);
    const auto phase = random.below(2) == 0 ? fsm::Phase::press : fsm::Phase::release;
    likes_menus ? game.tap(button) : game.input(platform::ButtonChange{button, phase});
    if (random.below(20) == 0) game.input(platform::PointerMove{random.below(960), 20});
    if (random.below(60) == 0) game.tap(platform::fullscreen_key);
}

// Saves one of the rules' files with a digit changed, the flow with a row left out, or a new
// language. An edit that the game refuses is taken back.
void save_an_edit(Game& game, const Folder& copy, fsm::Random& random) {
    const auto save = [&](const std::string& file, const std::string& text) {
        game.observer<dev::HotReload>().reload({copy.write("assets/" + file, text)});
    };
    if (random.below(4) == 0)
        return save("text/x" + std::to_string(random.below(3)) + ".toml", "Options = 'X'\n");

    const std::string file =
        random.below(3) == 0 ? "flow.toml" : any_of(game.instance->rules()->files, random).first;
    const std::string before = copy.read("assets/" + file);
    std::string text = read(assets_dir / file);
    const auto from = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
    const std::size_t at =
        file == "flow.toml" ? text.find(" = { do", from) : text.find_first_of("1234567", from);
    if (at == std::string::npos) return;
    file == "flow.toml" ? void(text.insert(text.rfind('\n', at) + 1, "#")) : void(++text[at]);
    save(file, text);
    if (run({"--headless", "--steps", "0"}, "", &copy).status != 0) save(file, before);
}

} // namespace

TEST_SUITE_BEGIN("slow");

TEST_CASE(
    "a random run on any host, with rewinds and edits, replays to the same trace and picture") {
    int rewinds = 0, reloads = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        const Folder copy, data;
        install(copy);
        fs::create_directories(copy.path / "assets/text");
        Moments broken, unbroken;
        fsm::Random random{seed};
        auto game = watched({.headless = true,
                             .record = copy / "run.txt",
                             .data_dir = data.path,
                             .steps = 99'999,
                             .seed = seed},
                            copy, broken);
        game->setup.host = {.is_browser = seed % 2 == 0,
                            .tallest_window = random.between(500, 1500),
                            .reduces_motion = random.below(2) == 0,
                            .languages = {any_of(game->setup.languages, random)}};
        game->start();
        game->wait(30);
        const bool likes_menus = seed > 4;
        for (int press = 0; press < (likes_menus ? 1 : 2); ++press) game->tap(platform::key::enter);

        for (int turn = 0; turn < 800 && !game->is_over(); ++turn) {
            do_something(*game, random, likes_menus && turn < 400);
            game->wait(random.below(8));
            if (random.below(150) == 0) save_an_edit(*game, copy, random);
            if (random.below(80) != 0 || game->is_over()) continue;

            const engine::Step now = game->instance->steps_done();
            const std::string saved = contents(data.path);
            game->go_to(std::max<engine::Step>(now - 1 - random.below(400), 0));
            if (random.below(3) == 0) save_an_edit(*game, copy, random);
            game->wait(random.below(static_cast<int>(now - game->instance->steps_done())));
            REQUIRE(contents(data.path) == saved);
            if (random.below(2) == 0) game->wait(400); // or else the next press leaves the past
            ++rewinds;
        }
        game->rewinder().play_on_from_here();
        if (!game->is_over()) {
            for (const auto& [name, file] : game->instance->saves().files())
                CHECK_MESSAGE(!file->news_in(game->store), name, " is not as it was saved");
        }
        game->wait(1);
        const engine::Step end = game->instance->steps_done();
        game->finish();
        game.reset();
        reloads += has(copy.read("run.txt"), " reload ") ? 1 : 0;

        game = watched({.headless = true, .play = copy / "run.txt"}, copy, unbroken);
        CHECK(game->notices.showing().empty()); // of other rules
        game->wait(static_cast<int>(end));
        for (engine::Step step = 1; step <= end; ++step)
            REQUIRE_MESSAGE(broken.at(step) == unbroken.at(step), step);
    }
    CHECK(rewinds >= 20);
    CHECK(reloads >= 4);
}
