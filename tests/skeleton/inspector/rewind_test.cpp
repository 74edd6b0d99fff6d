// The inspector as a person uses it: through the devices, which a script isn't.
#include "inspector/live_view.hpp"
#include "inspector/places.hpp"
#include "support/in_process.hpp"
#include "testbed/screens.hpp"

#include <SDL.h>

using namespace support;
using engine::Point;
using inspector::Timeline;

namespace {

// It has walked to the shop, bought and saved, gone back and hopped, and is frozen at step 400.
struct Rig {
    Rig() {
        Script script = Script{}.choose("Play").line("key down D").wait(60).tap("E").choose("Buy");
        script.choose("Save").tap("Escape").wait(90).tap("Space");
        app = build(testbed::parts(),
                    {.headless = true,
                     .play = folder.write("script.txt", script.text + "400 key up Z\n"),
                     .record = folder / "run.txt",
                     .data_dir = folder / "data",
                     .steps = 100'000,
                     .for_plugins = {{"inspect", ""}}});
        app->go_to(400);
        press(SDL_SCANCODE_F2);
    }

    // A frame in which no tick comes due.
    void frame() const {
        for (const platform::RawInput& input : app->pump.poll(app->devices.viewport())) {
            if (!engine::is_tick(input)) app->input(input);
        }
        app->finish_seeking();
    }
    void send(SDL_Event event) const {
        SDL_PushEvent(&event);
        frame();
    }
    void press(SDL_Scancode key) const {
        for (const bool down : {true, false}) {
            SDL_Event event{};
            event.key = {.state = static_cast<Uint8>(down), .keysym = {key}};
            event.type = static_cast<Uint32>(down ? SDL_KEYDOWN : SDL_KEYUP);
            send(event);
        }
    }
    void click(Point on_panel) const {
        const engine::Rect game = app->devices.canvas.place_in_window();
        const Point at = Point{game.x, game.y} +
                         inspector::place::to_game(on_panel) * (game.w / engine::screen_rect().w);
        for (const bool down : {true, false}) {
            SDL_Event event{};
            event.button = {.button = SDL_BUTTON_LEFT,
                            .state = static_cast<Uint8>(down),
                            .x = static_cast<int>(at.x),
                            .y = static_cast<int>(at.y)};
            event.type = static_cast<Uint32>(down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP);
            send(event);
        }
    }
    void click_step(int step) const {
        const engine::Rect lane = Timeline::whole_lane;
        click({lane.x + lane.w * static_cast<float>(step) / 400, lane.centre().y});
    }
    void step_on(int ticks) const {
        app->observer<inspector::Inspector>().throttle.single_steps = ticks;
        app->wait(ticks);
    }
    [[nodiscard]] std::string fact(const std::string& name) const {
        for (const engine::Fact& fact : app->screens().layers().front().state->facts()) {
            if (fact.name == name) return fact.value;
        }
        throw std::runtime_error{"no fact is named " + name};
    }
    // Ends the run, and plays what it recorded.
    [[nodiscard]] Result replayed() const {
        app->input(platform::CloseRequest{});
        app->finish();
        return run({"--headless", "--trace", "--play", folder / "run.txt"});
    }

    Folder folder;
    std::unique_ptr<App<testbed::Manager>> app;
};

} // namespace

TEST_CASE_FIXTURE(Rig, "F6 goes back a tick, the timeline anywhere, and the log to a decision") {
    press(SDL_SCANCODE_F6);
    CHECK(app->instance->steps_done() == 399);
    click_step(60);
    CHECK((std::abs(app->instance->steps_done() - 60) <= 1 && fact("gold") == "100"));
    click_step(300);
    CHECK(fact("gold") == "90");
    click({700, inspector::place::log.y + 24}); // the last but one
    CHECK(app->screens().names() == "Field,Shop");
    CHECK(fact("gold") == "100");
}

TEST_CASE_FIXTURE(Rig, "a rewind neither undoes a write nor repeats it") {
    click_step(60);
    CHECK_FALSE(app->context().slots[1].exists());
    REQUIRE(has(folder.read("data/slot-2.toml"), "90"));
    fs::remove_all(folder / "data");
    click_step(300);
    CHECK(app->context().slots[1]->gold == 90);
    CHECK_FALSE(folder.has("data"));
}

TEST_CASE_FIXTURE(Rig, "closing the inspector goes on live from the past, and that is saved") {
    click_step(60);
    const std::string x = fact("x");
    press(SDL_SCANCODE_F1);
    CHECK(app->context().slots[1]->gold == 90); // as the folder has it
    app->wait(300);
    CHECK((fact("gold") == "100" && fact("x") == x));
    for (const SDL_Scancode key : {SDL_SCANCODE_E, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN})
        press(key);
    CHECK(has(folder.read("data/slot-2.toml"), "gold = 100"));
}

TEST_CASE_FIXTURE(Rig, "a rewind leaves the real settings as they are") {
    press(SDL_SCANCODE_F11);
    step_on(1);
    for (int turn = 0; turn < 4; ++turn) press(SDL_SCANCODE_F6);
    CHECK_FALSE(app->context().settings->fullscreen); // it wasn't yet, at that step
    press(SDL_SCANCODE_F1);
    CHECK(app->context().settings->fullscreen);
    CHECK(has(folder.read("data/settings.toml"), "fullscreen = true"));
}

TEST_CASE_FIXTURE(Rig, "a change that couldn't be saved outlasts a rewind, and is saved later") {
    fs::rename(folder / "data", folder / "aside");
    static_cast<void>(folder.write("data", "a file, where the folder should be"));
    press(SDL_SCANCODE_F11);
    REQUIRE_FALSE(app->context().slots[1].change([](auto& slot) { slot.gold += 5; }));
    step_on(1);
    click_step(60);
    press(SDL_SCANCODE_F1);
    CHECK((app->context().settings->fullscreen && app->context().slots[1]->gold == 95));

    fs::remove(folder / "data");
    fs::rename(folder / "aside", folder / "data");
    app->context().settings.change([](auto& settings) { settings.game_speed = 80; });
    REQUIRE(app->context().slots[1].change([](auto& slot) { slot.gold += 1; }));
    CHECK(has(folder.read("data/settings.toml"), "fullscreen = true"));
    CHECK(has(folder.read("data/slot-2.toml"), "gold = 96"));
}

TEST_CASE_FIXTURE(Rig, "a recording that is closed in the past ends there") {
    click_step(60);
    const engine::Step step = app->instance->steps_done();
    CHECK(replayed().fact("step") == std::to_string(step + 1));
}

TEST_CASE_FIXTURE(Rig, "a click on a menu in the past chooses the item that is under it now") {
    click_step(10);
    const engine::ListBox& list = *app->screens().top().state->all_areas().list();
    click(inspector::place::from_game(list.rect_of(1).centre()));
    CHECK(app->screens().names() == "Menu,Grid");
}

TEST_CASE_FIXTURE(Rig, "the old input plays on, until a press begins a future that is recorded") {
    click_step(60);
    step_on(100);
    CHECK(fact("gold") == "90");
    click_step(60);
    const std::string x = fact("x");
    press(SDL_SCANCODE_SPACE);
    step_on(100);
    CHECK((fact("gold") == "100" && fact("x") == x)); // the old key was let go of
    const Result again = replayed();
    CHECK((again.events() == "Play" && again.fact("x") == x));
}

TEST_CASE_FIXTURE(Rig, "a reload in the past changes what the same input does, from then on") {
    REQUIRE(fact("walker") != "Hopping");
    click_step(150);
    const std::string slow = "initial = 'W'\n[W]\nHop = { to = 'Hopping' }\n[Hopping]\nafter = { "
                             "ticks = 900, to = 'W' }";
    app->edit("walker", slow);
    step_on(240);
    CHECK(fact("walker") == "Hopping");
    click_step(60);
    CHECK(fact("walker") != "W");
    click_step(390);
    CHECK(fact("walker") == "Hopping");
    CHECK(replayed().fact("walker") == "Hopping");
}

TEST_CASE_FIXTURE(Rig, "it freezes when a state that was clicked is next entered") {
    const auto place_of = [&](const fsm::Spec& spec, const std::string& name) {
        const engine::Rect area = inspector::place::graph;
        const inspector::Graph graph{app->devices.canvas, spec, {area.w, area.h}};
        for (const inspector::Node& node : graph.nodes()) {
            if (node.name == name) return node.rect.centre() + Point{area.x, area.y};
        }
        throw std::runtime_error{"no state is named " + name};
    };
    click_step(60);
    click(place_of(app->screens().flow().spec, "Shop"));
    press(SDL_SCANCODE_F5);
    click(place_of(app->context().content.walker->spec, "Hopping"));
    press(SDL_SCANCODE_F2);
    app->wait(600);
    CHECK((app->screens().names() == "Field,Shop" && fact("gold") == "100"));
    press(SDL_SCANCODE_F2);
    app->wait(600);
    CHECK((app->observer<inspector::Inspector>().throttle.frozen && fact("walker") == "Hopping"));
}

TEST_CASE("the cast hears the selected actor's rows and refusals, and no other's") {
    const fsm::Spec spec{.initial = "A",
                         .states = {{"A",
                                     {{.event = "Go", .to = {{"B"}}, .guard = "never"},
                                      {.event = "Go", .to = {{"B"}}},
                                      {.event = "Too", .to = {{"B"}}}}},
                                    {.name = "B", .final = true}}};
    fsm::Findings findings;
    const auto chart =
        fsm::Chart<int>::compile(
            spec,
            {.events = {"Go", "Too"}, .guards = {{"never", [](const int&) { return false; }}}},
            findings)
            .value();
    int self = 0;
    fsm::Random random{1};
    std::array<fsm::ChartState, 2> states;
    for (fsm::ChartState& state : states) chart.start(state, self);
    const std::vector<engine::ActorInfo> actors{
        {0, "one", {}, &chart, states[0]}, {1, "two", {}, &chart, states[1]}, {2, "rock"}};

    inspector::Cast cast;
    inspector::Breakpoints none;
    cast.follow(actors, 1, none);
    cast.select(0, actors);
    chart.send(states[0], 0, self, random);
    chart.send(states[1], 1, self, random);
    CHECK(cast.highlights(actors[0]).last_event == "Go");
    CHECK(cast.highlights(actors[0]).refusal == "never refused Go in A at step 2");
    CHECK(inspector::label_of(actors[2]) == "rock");
}
