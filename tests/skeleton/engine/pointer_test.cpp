// The pointer and labelled areas, on the testbed's table.
#include "engine/ui/screen_areas.hpp"
#include "fsm/random.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

Script at_table() {
    return Script{}.choose("A grid").tap("E");
}

std::string heard(const Script& script) {
    return play(script).fact("heard");
}

// The same stroke, by the mouse and by a finger. It isn't let go yet.
std::array<Script, 2> strokes(const std::string& from, const std::string& to) {
    return {at_table().line("mouse move " + from).line("mouse down left").line("mouse move " + to),
            at_table().line("touch down 1 " + from).line("touch move 1 " + to)};
}

Script let_go(Script script) {
    return script.line("mouse up left").line("touch up 1");
}

} // namespace

// The table is laid out for one size of screen.
TEST_SUITE_BEGIN("usual size");

TEST_CASE("a card is dragged and dropped alike by the mouse and a finger") {
    for (const Script& script : strokes("200 450", "450 70")) {
        CHECK(play(script).fact("card") == "380");
        CHECK(play(script).fact("lit") == "Foe");
        CHECK(heard(let_go(script)) == "down,drag,drop:Foe,up450");
        CHECK(play(let_go(script), {"--inspect"}).out == play(let_go(script)).out);
    }
    for (const Script& script : strokes("200 450", "202 450"))
        CHECK(heard(let_go(script)) == "down,drag,Card,up202");
}

TEST_CASE("a lost focus or another screen cancels a drag, and its release comes to nothing") {
    for (const Script& script : strokes("200 450", "450 70")) {
        for (const Script& broken :
             {Script{script}.line("focus lost"), Script{script}.tap("E Escape")}) {
            CHECK(heard(let_go(broken)) == "down,drag,cancel");
            CHECK(play(broken).fact("card") == "130");
        }
    }
}

TEST_CASE("a second finger doesn't disturb a drag") {
    Script script = strokes("200 450", "450 70")[1].line("touch down 2 810 260").line("touch up 2");
    CHECK(heard(let_go(script)) == "down,drag,drop:Foe,up450");
}

TEST_CASE("an area's press means nothing else, by any device") {
    CHECK(heard(at_table().click("End")) == "down,End,up815");
    CHECK(heard(at_table().click(20, 300)) == "down,click,action,up20");
    CHECK(heard(at_table().touch(20, 300).wait(30).touch(790, 240))
              .ends_with("down,up790,End"));                             // near enough for a finger
    CHECK(heard(at_table().select("End").tap("Space")) == "action,End"); // Right is also `walk`
    CHECK(heard(at_table().pad("dpright a dpleft a")).starts_with("action,End,One"));
    std::string chosen = heard(at_table().choose("Card").choose("Two").choose("Under"));
    while (has(chosen, "action,")) chosen = replaced(chosen, "action,", "");
    CHECK(chosen == "Card,Two,Under");
    CHECK(has(heard(at_table().click("Under")), "Under")); // though its middle is covered
    CHECK(has(play(at_table().select("Foe")).err, "the keys can't reach 'Foe'"));
}

TEST_CASE("hover ends when the mouse leaves, and the inspector takes neither it nor a drag") {
    Script script = at_table().line("point End");
    CHECK(play(script, {"--inspect"}).fact("lit") == "End");
    CHECK(play(script.line("mouse move 5 5")).fact("lit").empty());
    for (const Script& from_actor : strokes("60 60", "1200 300"))
        CHECK(play(let_go(from_actor), {"--inspect"}).fact("heard") == heard(let_go(from_actor)));
}

TEST_CASE("the keys reach every area, however they lie") {
    using namespace engine;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        fsm::Random random{seed};
        const auto any = [&](int limit) { return static_cast<float>(random.below(limit) * 20); };
        std::vector<LabelledArea> own(1 + seed % 12);
        for (LabelledArea& area : own) area.rect = {any(40), any(20), 20 + any(9), 20 + any(9)};
        platform::Audio audio;
        ListBox list{audio, {.centre = {480, 270}, .width = 100, .columns = 1 + seed % 3}};
        list.set_items(std::vector<ListBox::Item>(seed % 8));
        ScreenAreas areas;
        areas.set_list(list);
        areas.set_own(own);
        for (int turn = 0; turn < 10; ++turn) {
            const auto wanted =
                static_cast<std::size_t>(random.below(static_cast<int>(areas.size())));
            for (const Command way : areas.way_to(wanted).value_or(std::vector<Command>{}))
                areas.on_command(way, false);
            REQUIRE_MESSAGE(areas.focused() == wanted, seed);
        }
    }
}
