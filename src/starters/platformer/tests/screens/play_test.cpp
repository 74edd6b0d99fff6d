// The real program, driven by scripts.
#include "support/program.hpp"

using namespace support;

namespace {

// Each letter lasts eight ticks: run right, run with Jump held, or wait. A search found these, so
// after an edit to a level or to the jump, record a new way with --record and put it in
// tests/recordings.
constexpr std::array routes{
    "rrrrrrrrrrrrrjrrrrrrrjrrrjrrrrrrrjrrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjrrrrrrrrrrrrrrrrrjrrr",
    "rrrrrrjrrj.jjrjrrjr.j..jjrrrrrjjjrrrrrrrjr.j."
    "jjrjrrrrrrjrrrrrjrrjrrrrrrrjrrrrrrrrrrjrrrrrrrjrrjr.jrrj..jjrrrrrrrrr",
    "jjrrjjjjrrrrrjjjjrjjjrrjjrjjjrrjjjrjj.rjjjrrjjr.jjrrjjrrjjr.jjjjrjjrrjjr.jjrrrrr.rjrrrrrrrrr"};

// Chooses the selected level, and follows a route there with both pads.
Script& follow(Script& script, const std::string& route) {
    const auto hold = [&](const std::string& button, bool was_down, bool is_down) {
        for (const char* pad : {" 1\n", " 2\n"}) {
            if (was_down != is_down)
                script.text += std::to_string(script.step) + (is_down ? " pad down " : " pad up ") +
                               button + pad;
        }
    };
    const std::string step = std::to_string(++script.step);
    script.text += step + " key down Return\n" + step + " key up Return\n";
    char before = '.';
    for (const char now : route + ".") {
        hold("dpright", before != '.', now != '.');
        hold("a", before == 'j', now == 'j');
        before = now;
        script.step += 8;
    }
    return script;
}

Script at_levels() {
    return Script{}
        .pad("a")
        .wait(20)
        .pad("a")
        .line("pad down a 2")
        .line("pad up a 2")
        .pad("a")
        .wait(20);
}

} // namespace

TEST_CASE("the shipped files have no findings") {
    const Result result = run({"--check"});
    CHECK(result.err == "");
    CHECK(result.status == 0);
}

TEST_CASE("two pads play to the end, and the next start remembers") {
    const Folder data;
    Script script = at_levels();
    for (const char* route : routes) follow(script, route).wait(120);
    CHECK(play(script, {"--data-dir", data.path.string()}).fact("stack") ==
          "Title,Join,Levels,Credits");
    CHECK(play(at_levels(), {"--data-dir", data.path.string()}).fact("cleared") == "3");
}

TEST_CASE("a lantern is kept until the level is restarted") {
    const Folder data;
    const Words flags{"--data-dir", data.path.string()};
    Script first = at_levels(), again = at_levels();
    const std::string lantern =
        play(follow(first, std::string{routes[0]}.substr(0, 55)), flags).fact("lantern");
    CHECK(lantern != "0");
    CHECK(play(follow(again, ""), flags).fact("lantern") == lantern);
    CHECK(std::stoi(play(again, flags).fact("x1")) > 600);
    CHECK(play(again.tap("Escape").choose("Restart"), flags).fact("x1") == "40");
    CHECK(play(again.tap("Escape").choose("Levels"), flags).fact("stack") == "Title,Join,Levels");
}

TEST_CASE("exploring reaches every screen, and finds no fault" * doctest::test_suite("slow") *
          doctest::skip(!can_explore)) {
    const std::string unreached = check_by_exploring();
    CHECK(unreached == "");
}
