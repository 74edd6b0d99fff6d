// Fingers, on the testbed's screens.
#include "engine/ui/touch_controls.hpp"
#include "support/program.hpp"
#include "testbed/declarations.hpp"

using namespace engine;
using support::play;
using support::Script;
using testbed::Action;

namespace {

std::string words_of(Point at) {
    return " " + std::to_string(static_cast<int>(at.x)) + " " +
           std::to_string(static_cast<int>(at.y));
}

std::string place_of(ActionId action, Point area = {screen_rect().w, screen_rect().h}) {
    for (const TouchControl& control : controls_for_play(testbed::default_keymap(), area)) {
        if (control.action == action) return words_of(control.face.centre());
    }
    throw std::logic_error{"it has no control"};
}

// So far below the middle of the screen.
std::string below_middle(float by) {
    return words_of(screen_rect().centre() + Point{0, ui_size(by)});
}

Script tapped(Script script, const std::string& place) {
    return script.line("touch down 1" + place).line("touch up 1");
}

Script in_play() {
    return Script{}.choose("Play");
}

} // namespace

TEST_CASE("several fingers hold several of the game's actions") {
    Script script = in_play().line("touch down 1" + place_of(Action::walk));
    script.line("touch down 2" + place_of(Action::hop)).line("touch up 2").wait(7);
    CHECK(play(script).fact("walker") == "Hopping");
    CHECK(play(script.line("touch up 1").wait(9)).fact("x") == "110");
}

TEST_CASE("a thumb keeps its control as it drifts, until it reaches another") {
    Script script = in_play()
                        .line("touch down 1" + place_of(Action::walk))
                        .line("touch move 1" + below_middle(-70));
    CHECK(play(script.wait(3)).fact("x") == "105");
    const auto slid = play(script.line("touch move 1" + place_of(Action::hop)).wait(3));
    CHECK((slid.fact("x") == "105" && slid.fact("walker") == "Hopping"));
}

TEST_CASE("the corner pauses and goes back, but not both in one double tap") {
    Script script = tapped(tapped(in_play(), place_of(Command::pause)), place_of(Command::pause));
    CHECK(play(script).fact("stack") == "Field,Menu");
    CHECK(play(tapped(script.wait(30), place_of(Command::pause))).fact("stack") == "Field");
}

TEST_CASE("the controls show only after a touch, and until another device is used") {
    const std::string plain = picture(in_play().wait(40));
    CHECK((picture(tapped(in_play(), below_middle(-70)).wait(38)) != plain));
    CHECK((picture(tapped(in_play(), below_middle(-70)).tap("Z").wait(36)) == plain));
}

TEST_CASE("a tap chooses an item, and a drag doesn't") {
    const Script grid = Script{}.choose("A grid");
    CHECK(play(tapped(grid, below_middle(0))).fact("chosen") == "e");
    Script dragged =
        Script{grid}.line("touch down 4" + below_middle(0)).line("touch move 4" + below_middle(60));
    CHECK(play(dragged.line("touch move 4" + below_middle(0)).line("touch up 4"))
              .fact("chosen")
              .empty());
}

TEST_CASE("a recording has the window's shape, so controls in its bars are pressed again") {
    const support::Folder folder;
    const std::string in_bar = "touch down 1" + place_of(Action::walk, {960, 2000});
    CHECK(play(in_play().line(in_bar).wait(9)).fact("x") == "100");
    const auto first = play(in_play().line("touch area 960 2000").line(in_bar).wait(9),
                            {"--record", folder / "run.txt"});
    CHECK(first.fact("x") == "110");
    CHECK(support::run({"--headless", "--trace", "--play", folder / "run.txt"}).out == first.out);
}

TEST_CASE("no control covers the floor that a game asks to keep clear") {
    const Rect screen = screen_rect(), floor{0, screen.h * 0.8F, screen.w, screen.h * 0.2F};
    for (const float wider : {1.0F, 1.15F, 1.3F, 1.6F}) {
        for (const TouchControl& control :
             controls_for_play(testbed::default_keymap(), {screen.w * wider, screen.h}, floor.h)) {
            const Rect face = control.face;
            CHECK((face.bottom() <= floor.y + 0.1F || face.right() <= 0 || face.x >= screen.w));
        }
    }
}

TEST_CASE("on any phone the controls are in the window, apart, and large enough") {
    namespace pad = platform::pad;
    enum class Many : std::uint8_t { west, east, north, south, one, two, three, four, unseen };
    const Keymap keymap = Keymap::of<Many>({{Many::west, "a", "", {pad::stick_left}},
                                            {Many::east, "b", "", {pad::stick_right}},
                                            {Many::north, "c", "", {pad::stick_up, pad::up}},
                                            {Many::south, "d", "", {pad::stick_down}},
                                            {Many::one, "e", "1", {pad::a, pad::stick_up}},
                                            {Many::two, "f", "2"},
                                            {Many::three, "g", "3"},
                                            {Many::four, "h", "4"},
                                            {Many::unseen, "i", "5", {}, ""}});
    CHECK((keymap.arrow_of(Many::north) == Command::up && !keymap.arrow_of(Many::one)));
    for (const Point phone :
         {Point{568, 320}, Point{844, 390}, Point{390, 844}, Point{1024, 768}}) {
        const float zoom = std::min(phone.x / screen_rect().w, phone.y / screen_rect().h);
        const Rect window = Rect::around(screen_rect().centre(), phone.x / zoom, phone.y / zoom);
        const auto controls = controls_for_play(keymap, {window.w, window.h});
        CHECK(controls.size() == 9);
        for (const TouchControl& control : controls) {
            CHECK(std::min(control.reach.w, control.reach.h) * zoom >= 44);
            CHECK((window.contains({control.face.x, control.face.y}) &&
                   window.contains({control.face.right(), control.face.bottom()})));
            if (window.h > 2 * screen_rect().h)
                CHECK_FALSE(screen_rect().contains(control.face.centre()));
            for (const TouchControl& other : controls)
                CHECK(other.reach.contains(control.face.centre()) == (&other == &control));
        }
    }
}
