#include "support/includes.hpp"

using namespace support;

TEST_CASE("the lessons use fsm alone, but for the window and the reading of charts") {
    const Layers layers{{"lessons/", {"fsm/", "lessons/charts.hpp", "lessons/text_screen.hpp"}},
                        {"lessons/07", {"fsm/", "lessons/07"}},
                        {"lessons/charts.hpp", {"fsm/", "engine/data/", "platform/files.hpp"}}};
    CHECK(check_includes(layers, [&](const std::string& file, const std::string& header) {
              return may_include(layers, file, header);
          }) > 10);
}
