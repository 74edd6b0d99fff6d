// The game's own rules, through the real program.
#include "support/program.hpp"

using namespace support;

TEST_CASE("standing still loses, and the bot wins") {
    const Script script = Script{}.tap("Return Return").wait(20000);
    CHECK(play(script).fact("won") == "no");
    CHECK(play(script, {"--autopilot"}).fact("won") == "yes");
}

TEST_CASE("a jump in mid-air does nothing") {
    const Script jumping = Script{}.tap("Return Return Space").wait(10);
    CHECK(play(Script{jumping}.tap("Space")).fact("hash") ==
          play(Script{jumping}.wait(2)).fact("hash"));
}

TEST_CASE("exploring reaches every screen, and finds no fault" * doctest::test_suite("slow") *
          doctest::skip(!can_explore)) {
    const std::string unreached = check_by_exploring();
    CHECK(unreached == "");
}
