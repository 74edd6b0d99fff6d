#include "engine/data/machine_file.hpp"
#include "fsm/random.hpp"
#include "inspector/layouts.hpp"
#include "inspector/places.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

Script in_play() {
    return Script{}.tap("Return").line("key down D").wait(399);
}

int sized(int length) {
    return static_cast<int>(engine::ui_size(static_cast<float>(length)));
}

// A script's positions are the game's, even beside it.
std::array<int, 2> on_panel(engine::Point at) {
    const engine::Point place = inspector::place::to_game(at);
    return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

} // namespace

TEST_CASE("any flow of up to 30 states is laid out with room for each name") {
    for (std::uint64_t seed = 1; seed <= 500; ++seed) {
        fsm::Random random{seed};
        fsm::Spec spec{.initial = "0"};
        const int count = 30 - static_cast<int>(seed % 30), rows = random.between(0, 4);
        for (int state = 0; state < count; ++state) {
            spec.states.push_back({std::to_string(state)});
            for (int row = 0; row < rows; ++row)
                spec.states.back().rows.push_back({.to = {{std::to_string(random.below(count))}}});
        }
        check_layout(spec);
    }
}

TEST_CASE("so is a chart with nesting and regions") {
    fsm::Findings findings;
    const auto lamp = engine::read_source(source_dir / "tests/skeleton/engine/format-1/chart.toml");
    check_layout(engine::read_spec(lamp, engine::MachineKind::chart, findings).value());
}

TEST_CASE("and any chart of 64 states") {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        fsm::Random random{seed};
        fsm::Spec spec{.initial = "0"};
        for (int state = 0; state < 64; ++state) {
            const int parent = random.below(std::min(state, static_cast<int>(seed)) + 1) - 1;
            spec.states.push_back({.name = std::to_string(state),
                                   .parent = parent < 0 ? "" : std::to_string(parent),
                                   .parallel = random.below(5) == 0});
        }
        check_layout(spec);
    }
}

TEST_CASE("the run is the same with the inspector open or closed") {
    const Script script =
        in_play().tap("Space").click(sized(400), sized(100)).wait(100).tap("Escape");
    CHECK(play(script, {"--inspect"}).out == play(script).out);
    CHECK((picture(script, {"--inspect"}) != picture(script)));
    CHECK(play(in_play().tap("F1 F5").wait(50)).out == play(in_play().wait(54)).out);
}

TEST_CASE("freeze, single step and slow motion only withhold ticks") {
    const auto ticks_after = [](const std::string& keys) {
        return std::stoi(play(in_play().tap(keys).wait(100), {"--inspect"}).fact("ticks")) - 402;
    };
    CHECK(ticks_after("F2") == 0);
    CHECK(ticks_after("F2 F3 F3 F3") == 3);
    CHECK(ticks_after("F4") == 20);
    CHECK(ticks_after("F2 F1") == 102);
    CHECK(play(in_play().tap("F2 F3").wait(50), {"--inspect"}).fact("x") ==
          play(in_play().wait(1)).fact("x"));
}

TEST_CASE("clicking an actor shows its chart") {
    const Script frozen = in_play().tap("F2");
    const int x = std::stoi(play(frozen).fact("x"));
    CHECK((picture(Script{frozen}.click(sized(x), sized(470)), {"--inspect"}) !=
           picture(Script{frozen}.click(sized(x), sized(30)), {"--inspect"})));
}

TEST_CASE("a click on an actor, its label or a panel is the inspector's alone") {
    const Script standing = Script{}.tap("Return").wait(9);
    CHECK(play(Script{standing}.click(sized(400), sized(100)), {"--inspect"}).fact("walker") ==
          "Hopping");
    for (const auto& place :
         {std::array{sized(100), sized(470)}, on_panel({720, 180}), on_panel({540, 528}),
          on_panel(inspector::place::from_game({engine::ui_size(100), engine::ui_size(450)}) -
                   engine::Point{0, 20})}) {
        const Result result = play(Script{standing}.click(place[0], place[1]), {"--inspect"});
        CHECK(result.fact("walker") != "Hopping");
    }
}

TEST_CASE("its buttons do what their keys do, by click or by touch") {
    const auto [x, y] = on_panel(inspector::place::button(1).centre()); // Freeze
    CHECK(play(in_play().click(x, y).wait(50), {"--inspect"}).fact("ticks") == "403");
    CHECK(play(in_play().touch(x, y).wait(50), {"--inspect"}).fact("ticks") == "402");
}

TEST_CASE("a flow that leads to a screen with no table is drawn") {
    const Folder folder;
    const std::string flow = "initial = 'Menu'\n[Menu]\nPlay = { do = 'push', to = 'Field' }\n";
    CHECK_FALSE(
        picture(in_play(), {"--inspect", "--flow", folder.write("flow.toml", flow)}).empty());
}

TEST_CASE("frozen, a list's box still moves") {
    const Script frozen = Script{}.tap("F2");
    CHECK((picture(Script{frozen}.tap("Down Down Up").wait(30), {"--inspect"}) ==
           picture(Script{frozen}.tap("Up Down Down").wait(30), {"--inspect"})));
    CHECK((picture(Script{frozen}.tap("Down Down Down").wait(30), {"--inspect"}) !=
           picture(Script{frozen}.tap("Up Down Down").wait(30), {"--inspect"})));
}
