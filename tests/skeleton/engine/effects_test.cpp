// A row's effect is decoration.
#include "engine/ui/easing.hpp"
#include "support/program.hpp"

#include <set>

using namespace support;

TEST_CASE(
    "each effect looks different on its way, and changes neither the run nor the last picture") {
    const Folder folder;
    const auto flow = [&](const std::string& effect) {
        return folder.write("flow.toml", replaced(read(assets_dir / "flow.toml"), "fade = 10",
                                                  "fade = 120, effect = \"" + effect + "\""));
    };
    const Script midway = Script{}.tap("Return Space").wait(50), after = Script{midway}.wait(80);
    std::set<std::string> ways, ends, traces;
    for (const char* effect : {"fade", "slide-left", "slide-right", "slide-up", "slide-down",
                               "wipe-left", "wipe-right", "wipe-up", "wipe-down", "iris"}) {
        ways.insert(picture(midway, {"--flow", flow(effect)}));
        ends.insert(picture(after, {"--flow", flow(effect)}));
        traces.insert(play(after, {"--flow", flow(effect)}).out);
    }
    CHECK(ways.size() == 10);
    CHECK(ends.size() == 1);
    CHECK(traces.size() == 1);

    const Result misspelt = run({"--check", "--flow", flow("slide-lfet")});
    CHECK(misspelt.status != 0);
    CHECK(has(misspelt.err, "flow.toml:5: error"));
    CHECK(has(misspelt.err, "slide-left"));
}

TEST_CASE("each easing curve goes from 0 to 1 with no jump") {
    using namespace engine;
    for (const auto curve :
         {ease::linear, ease::in, ease::out, ease::in_out, ease::back, ease::bounce}) {
        CHECK(curve(-1) == doctest::Approx(0));
        CHECK(curve(1) == doctest::Approx(1));
        for (int step = 0; step < 110; ++step) {
            const float time = static_cast<float>(step) / 100;
            CHECK(std::abs(curve(time + 0.01F) - curve(time)) < 0.06F);
        }
    }
}
