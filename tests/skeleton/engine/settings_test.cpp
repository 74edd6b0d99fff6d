#include "engine/rig.hpp"

using namespace rig;
using testbed::Action;
using testbed::Settings;
namespace key = platform::key;

TEST_CASE_FIXTURE(Rig, "a row shows, turns and saves its setting") {
    {
        Copy copy = open();
        for (const Setting& row : copy.settings.rows()) row.turn(1);
    }
    Copy copy = open();
    std::string shown;
    for (const Setting& row : copy.settings.rows()) shown += row.label + " " + row.shown() + ", ";
    CHECK(shown == "Pace Brisk, Hints Off, Zoom 3x, Music 70%, Game speed 100%, Large menus On, "
                   "Reduce motion On, ");
}

TEST_CASE_FIXTURE(Rig, "one bad value costs only that value") {
    folder.write("settings.toml",
                 "format = 1\nzoom = 9\nhints = false\n[keys]\nhop = [\"K\", 3]\nwalk = []\n");
    const Copy copy = open();
    CHECK((copy.settings->zoom == 2 && !copy.settings->hints));
    CHECK(copy.settings->keymap.fill_in("{hop}{walk}", Device::keyboard) == "[K][Right]");
    CHECK(copy.notices.showing().at(0).text ==
          "settings.toml:2: warning: invalid: 'zoom' must be from 1 to 4");
}

TEST_CASE_FIXTURE(Rig, "a change in one copy leaves the changes of another") {
    Copy first = open(), second = open();
    second.settings.change([](Settings& settings) {
        settings.pace = testbed::Pace::brisk;
        settings.keymap.rebind(Action::hop, key::letter('K'));
    });
    const std::string before = folder.read("settings.toml");
    first.settings.toggle_fullscreen();
    CHECK(folder.read("settings.toml") ==
          support::replaced(before, "fullscreen = false", "fullscreen = true"));
    first.settings.change(
        [](Settings& settings) { settings.keymap.rebind(Action::shop, key::letter('Q')); });
    CHECK(open().settings->keymap.fill_in("{hop}{shop}", Device::keyboard) == "[K][Q]");
    first.settings.restore_defaults();
    CHECK(open().settings->pace == testbed::Pace::slow);
}

TEST_CASE_FIXTURE(Rig, "an action that has lost its only button on a device stays without") {
    open().settings.change(
        [](Settings& settings) { settings.keymap.rebind(Action::shop, platform::pad::a); });
    const Copy copy = open();
    CHECK(copy.settings->keymap.fill_in("{hop}{shop}", Device::pad) == "[(none)][A]");
    CHECK(copy.notice() == "");
}

TEST_CASE_FIXTURE(Rig, "two settings with one key are refused") {
    struct Doubled : BasicSettings {
        std::vector<Setting> rows() {
            return {music_row(), toggle("music_volume", "", fullscreen)};
        }
    };
    Saves saves;
    CHECK_THROWS_WITH(SettingsOf<Doubled>{saves},
                      doctest::Contains("'music_volume' needs another key"));
}

TEST_CASE_FIXTURE(Rig, "two copies that bind one key to two actions leave it with the later") {
    Copy first = open(), second = open();
    second.settings.change([](Settings& now) { now.keymap.rebind(Action::hop, key::letter('K')); });
    first.settings.change([](Settings& now) { now.keymap.rebind(Action::shop, key::letter('K')); });
    CHECK(open().settings->keymap.fill_in("{hop}{shop}", Device::keyboard) == "[E][K]");
}
