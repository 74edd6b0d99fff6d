// These hold for a screen of any size; tests/skeleton/screen_sizes runs them on two more.
#include "engine/ui/touch_controls.hpp"
#include "support/in_process.hpp"
#include "testbed/screens.hpp"

namespace {

using engine::screen_rect;

bool is_on_screen(engine::Rect rect) {
    const engine::Rect screen = screen_rect().grown(0.01F);
    return screen.contains({rect.x, rect.y}) && screen.contains({rect.right(), rect.bottom()});
}

} // namespace

TEST_CASE("a screenshot is the screen, at a whole multiple") {
    const support::Folder folder;
    support::run({"--headless", "--steps", "1", "--screenshot", folder / "shot.png"});
    const engine::Point size = platform::Picture{folder.path / "shot"}.size();
    const float scale = size.y / screen_rect().h;
    CHECK(scale == std::round(scale));
    CHECK(size.x == screen_rect().w * scale);
}

TEST_CASE("a list of any length stays on the screen, and a click lands on its item") {
    const auto app = support::build(testbed::parts(), {.headless = true});
    for (const engine::Device device : {engine::Device::keyboard, engine::Device::touch}) {
        for (const std::size_t count : {1U, 4U, 9U, 60U}) {
            engine::ListBox list{app->context().audio, {.centre = screen_rect().centre()}};
            std::size_t chosen = count;
            std::vector<engine::ListBox::Item> items;
            while (items.size() < count)
                items.push_back(
                    {std::to_string(items.size()), [&, at = items.size()] { chosen = at; }});
            list.set_items(items);
            list.on_device(device);
            CHECK(is_on_screen(list.bounds()));
            list.select(count - 1);
            list.on_click(list.rect_of(count - 1).centre());
            CHECK(chosen == count - 1);
        }
    }
}

TEST_CASE("the touch controls are on the screen, and apart") {
    const auto controls =
        engine::controls_for_play(testbed::default_keymap(), {screen_rect().w, screen_rect().h});
    REQUIRE(controls.size() == 4);
    for (const engine::TouchControl& control : controls) {
        CHECK(is_on_screen(control.face));
        for (const engine::TouchControl& other : controls)
            CHECK((&other == &control || !other.face.contains(control.face.centre())));
    }
}
