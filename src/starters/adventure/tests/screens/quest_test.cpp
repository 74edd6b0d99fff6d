// The real program, driven by scripts.
#include "support/program.hpp"

using namespace support;

namespace {

Script in_play() {
    return Script{}.tap("Return").choose("New game");
}

// Five tiles take 64 steps.
Script& walk(Script& script, const std::string& key, int tiles) {
    return script.line("key down " + key).wait((tiles * 64 + 2) / 5 - 1).line("key up " + key);
}

Script in_shop() {
    Script script = in_play();
    return walk(walk(script, "D", 7), "W", 2).tap("E E");
}

// Throws with the right stick, and waits for the coins.
Script& fight(Script& script, const std::string& x, const std::string& y) {
    script.line("pad axis rightx " + x).line("pad axis righty " + y).wait(150);
    return script.line("pad axis rightx 0").line("pad axis righty 0").wait(50);
}

} // namespace

TEST_CASE("the shipped files have no findings") {
    const Result result = run({"--check"});
    CHECK(result.err == "");
    CHECK(result.status == 0);
}

TEST_CASE("the bag opens over the shop, and each screen beneath goes on from where it was") {
    Script script = in_shop().choose("Apple").choose("Look in the bag").select("Apple");
    CHECK(play(script).fact("stack") == "Playing,Dialogue,Shop,Inventory");
    CHECK(play(script).fact("gold") == "2");
    const Result result = play(script.tap("Escape").choose("Leave"));
    CHECK(result.fact("stack") == "Playing,Dialogue");
    CHECK(result.fact("page") == "2");
}

TEST_CASE("the shop gives no credit") {
    CHECK(play(in_shop().choose("Key")).fact("gold") == "4");
}

TEST_CASE("a half tilt of the stick walks at half speed") {
    CHECK(play(in_play().line("pad axis leftx 19000").wait(15)).fact("x") == "146.000000");
}

TEST_CASE("the mouse aims through the camera, while keys are held") {
    // The hero starts 408 pixels from the left at the usual zoom, and 272 at the one below.
    const auto faces_left = [](const std::string& zoom_keys) {
        Script script = Script{}.tap("Return").choose("Options").tap(zoom_keys).choose("Back");
        script.choose("New game").line("mouse move 340 270").line("mouse down left");
        return play(script.line("key down S").wait(5)).fact("facing").starts_with('-');
    };
    CHECK(faces_left(""));
    CHECK_FALSE(faces_left("Left"));
}

TEST_CASE("each slot keeps its own hero") {
    const Folder folder;
    const Words flags{"--data-dir", folder.path.string()};
    play(in_play().tap("Escape").choose("Save").choose("Slot 1"), flags);
    const Result saved =
        play(in_shop().choose("Apple").tap("Escape Escape Escape").choose("Save").choose("Slot 3"),
             flags);
    const auto load = [&](const std::string& slot) {
        return play(Script{}.tap("Return").choose("Load").choose(slot), flags);
    };
    CHECK(load("Slot 1").fact("gold") == "4");
    CHECK(load("Slot 2").fact("stack") == "Menu,SaveSlots");
    CHECK(load("Slot 3").fact("gold") == "2");
    CHECK(load("Slot 3").fact("x") == saved.fact("x"));
}

TEST_CASE("the quest can be played to its end, and its recording repeats it") {
    Script script = in_play();
    fight(walk(walk(script, "W", 1), "D", 18), "30000", "0");
    fight(walk(script, "D", 4), "0", "-30000");
    CHECK(play(script).fact("music") == "wilds");
    REQUIRE(play(script).fact("gold") == "13");

    walk(walk(script, "A", 15), "W", 1).tap("E E").choose("Key").choose("Leave").tap("E");
    walk(walk(walk(script, "S", 1), "D", 23), "W", 2).tap("E E");
    walk(script, "W", 2).tap("E E I").select("Bell").tap("I");
    walk(walk(walk(script, "S", 4), "A", 31), "W", 1).tap("E").wait(10);

    const Folder folder;
    const Result result = play(script, {"--record", folder / "run.txt"});
    CHECK(result.fact("speaker") == "Elder");
    CHECK(play(script.tap("E")).fact("stack") == "Playing"); // the thanks are one page
    CHECK(result.fact("music") == "village");
    CHECK(run({"--headless", "--trace", "--play", folder / "run.txt"}).out == result.out);
}

TEST_CASE("exploring reaches every screen, and finds no fault" * doctest::test_suite("slow") *
          doctest::skip(!can_explore)) {
    const std::string unreached = check_by_exploring();
    CHECK(unreached == "");
}
