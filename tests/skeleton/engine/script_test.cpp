#include "engine/data/script.hpp"
#include "platform/files.hpp"
#include "support/program.hpp"

using support::has;

namespace {

const std::string every_kind =
    "60 key down Return\n61 key up Left Shift\n62 key repeat Return\n70 text ë\n70 space\n"
    "80 mouse move 480 270\n81 mouse down left\n83 mouse wheel -1\n90 pad down a\n"
    "92 pad axis leftx -32768\n95 pad removed\n100 focus lost\n110 focus gained\n120 window "
    "close\n121 edit a = 1\n121 reload flow\n121 load scores\n122 skip\n"
    "123 select New game\n124 languages en my%20own\n";

std::string written_back(const std::string& text) {
    std::string lines;
    for (const auto& line : engine::parse_script({"s", text}).lines)
        lines += engine::lines_of(line.step, line.action);
    return lines;
}

std::string fault_in(const std::string& text) {
    try {
        return written_back(text);
    } catch (const platform::Failure& failure) {
        return failure.what();
    }
}

} // namespace

TEST_CASE("every kind of line is written as it is read") {
    CHECK(written_back(every_kind) == every_kind);
    CHECK(written_back(support::as_saved_by_hand("# a comment\n" + every_kind)) == every_kind);
    CHECK(written_back("1 KEY Down rEtUrN # why") == "1 key down Return\n");
}

TEST_CASE("a bad line is refused with its number and cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"4 key down Space", "steps never decrease"},
        {"0 focus lost", "a step"},
        {"x key down A", "a step"},
        {"99999999999999999999 focus lost", "a step"},
        {"6 key down Retrun", "no key is named 'Retrun'"},
        {"6 key press A", "down, up, repeat"},
        {"6 mouse move 1", "a y position"},
        {"6 pad axis leftx 40000", "an axis value"},
        {"6 window close now", "left over"},
        {"6 text \xff", "UTF-8"},
        {"6 text " + std::string(5000, 'a'), "4096"},
        {std::string{"6\0 key", 6}, "UTF-16"}};
    for (const auto& [line, cause] : cases) {
        const std::string fault = fault_in("5 key down A\n" + line + "\n");
        CHECK_MESSAGE((fault.starts_with("s:2: error: ") && has(fault, cause)), fault);
    }
}

TEST_CASE(
    "a recording cut at any byte of its lines opens, and holds the whole lines before the cut") {
    const std::string header = "#! recording 1\n#! seed 7\n",
                      whole = header + every_kind + "#! end 130\n";
    for (std::size_t size = header.size(); size < header.size() + every_kind.size(); ++size) {
        const std::string cut = whole.substr(0, size);
        if (has(cut, "121 edit a = 1\n") != has(cut, "reload flow\n")) continue;
        REQUIRE(header + written_back(cut) == cut.substr(0, cut.rfind('\n') + 1));
    }
    CHECK(engine::parse_script({"s", whole}).last_step == 130);
}

TEST_CASE("a recording's header holds the whole setup") {
    engine::Setup setup{.seed = UINT64_MAX,
                        .today = {20'900},
                        .autopilot = true,
                        .flags = {{"Level", "3 %\n"}},
                        .host = {true, 700, true, {"sr-RS", "en"}},
                        .languages = {"en", "a b"},
                        .language = "de",
                        .rules_hash = "00ff",
                        .rules = {{"guard", {"", "# why\r\n a = 1"}}, {"Levels/my 1.tmx", {}}}};
    CHECK((engine::parse_script({"s", engine::header_of(setup)}).setup == setup));

    setup.rules["flow"].text = "initial = 'A'\n";
    setup.saves["scores"].text = "format = 1\n";
    const std::string header = engine::header_of(setup);
    CHECK(engine::header_of(engine::parse_script({"s", header}).setup) == header);
    CHECK(has(header, "#! flow initial = 'A'\n"));
    CHECK(has(header, "#! scores format = 1\n"));
}

TEST_CASE("a recording of a newer format is refused") {
    CHECK(has(fault_in("#! recording 2\n"), "a newer version"));
}
