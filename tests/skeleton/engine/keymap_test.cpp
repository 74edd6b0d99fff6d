#include "testbed/declarations.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace engine;
using testbed::Action;
namespace key = platform::key;

TEST_CASE("a letter's key is the same in either case, and anything else is refused") {
    CHECK(key::letter('x').name() == "X");
    CHECK(key::letter('X').name() == "X");
    for (const char other : {'1', ' ', '[', '`'})
        CHECK_THROWS_WITH(key::letter(other), doctest::Contains("takes A to Z"));
}

TEST_CASE("a button taken from another action leaves that action the one replaced") {
    Keymap keymap = testbed::default_keymap();
    keymap.rebind(Action::hop, key::letter('Z'));
    keymap.rebind(Action::shop, key::s);
    CHECK((keymap.rebind(Action::shop, key::letter('Z')) == ActionId{Action::hop}));
    CHECK(keymap.buttons(Action::shop, Device::keyboard) == std::vector{key::letter('Z')});
    CHECK(keymap.buttons(Action::hop, Device::keyboard) == std::vector{key::s});
}

TEST_CASE("no sequence of bindings strands an action, doubles a button or touches the menus") {
    const std::vector keys{key::up,    key::down, key::left,       key::enter,
                           key::space, key::w,    key::letter('Z')};
    fsm::Random random{3};
    const auto any = [&](const auto& list) {
        return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
    };
    Keymap keymap = testbed::default_keymap();
    for (int turn = 0; turn < 2000; ++turn) {
        keymap.rebind(any(keymap.actions()).action, any(keys));
        std::vector<Button> taken;
        for (const ActionRow& row : keymap.actions()) {
            REQUIRE_FALSE(keymap.buttons(row.action, Device::keyboard).empty());
            for (const Button button : keymap.buttons(row.action, Device::keyboard)) {
                REQUIRE(std::count(taken.begin(), taken.end(), button) == 0);
                taken.push_back(button);
            }
        }
        REQUIRE((keymap.meanings(key::enter).front() == Command::confirm));
    }
    for (const Button fixed :
         {key::escape, platform::pad::start, platform::mouse::middle, key::function(1)})
        CHECK_FALSE(keymap.can_bind(fixed));
}

TEST_CASE("a prompt names the player's own button on the device in use") {
    Keymap keymap = testbed::default_keymap();
    keymap.rebind(Action::hop, key::letter('Z'));
    CHECK(keymap.fill_in("Press {hop}", Device::keyboard) == "Press [Z]");
    CHECK(keymap.fill_in("Press {hop}", Device::pad) == "Press [A]");
    CHECK(keymap.fill_in("Press {hop}", Device::mouse) == "Press [left click]");
    CHECK(keymap.fill_in("{shop} {up}", Device::mouse) == "[E] [Up]");
}

TEST_CASE("a game can choose a command's buttons") {
    enum class None : std::uint8_t {};
    const Keymap keymap = Keymap::of<None>({{Command::confirm, "", "", {key::space}}});
    CHECK(keymap.fill_in("{confirm}", Device::keyboard) == "[Space]");
    CHECK(keymap.actions().empty());
}

TEST_CASE("a mistake in the rows is named") {
    const auto with_third = [](const std::vector<ActionRow>& third) {
        std::vector<ActionRow> rows{{Action::walk, "walk"}, {Action::hop, "hop"}};
        for (const ActionRow& row : third) rows.push_back(row);
        return Keymap::of<Action>(rows);
    };
    CHECK_THROWS_WITH(with_third({}), doctest::Contains("'shop' has no row"));
    CHECK_THROWS_WITH(with_third({{Action::shop, "up"}}),
                      doctest::Contains("'up' needs another name"));
    CHECK_THROWS_WITH(with_third({{Action::hop, "shop"}}), doctest::Contains("the same action"));
}
