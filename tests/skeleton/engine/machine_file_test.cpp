// Charts as files, and their reloading.
#include "engine/data/fields.hpp"
#include "engine/data/machine_file.hpp"
#include "fsm/chart/chart_table.hpp"
#include "fsm/diagram/diagram.hpp"
#include "support/program.hpp"

using namespace engine;
using support::has;
using support::replaced;

namespace {

const fsm::ChartWords& words() {
    static const fsm::ChartWords lamp{{"Press", "Smash"}, {"lit"}, {"click"}, {"stuck"}};
    return lamp;
}

std::string lamp() {
    return support::read(support::source_dir / "tests/skeleton/engine/format-1/chart.toml");
}

// The chart as a spreadsheet, or what is wrong with it.
std::string load(const std::string& text) {
    fsm::Findings findings;
    const auto spec = read_spec({"lamp", text}, MachineKind::chart, findings);
    if (spec && fsm::compile_chart(*spec, words(), findings) && findings.empty())
        return fsm::to_csv(*spec);
    return findings.at(0).text();
}

// Spoils each quoted name in turn, and expects its line in the first finding. Returns their number.
int misspell_each_name(const std::string& text,
                       const std::function<std::string(const std::string&)>& first_finding) {
    int line = 1, quotes = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n') ++line;
        if (text[at] != '"' || ++quotes % 2 == 1) continue;
        const std::string finding = first_finding(std::string{text}.insert(at, "x"));
        const std::string expected = "lamp:" + std::to_string(line) + ": error: unknown";
        CHECK_MESSAGE(finding.starts_with(expected), expected, ", but got ", finding);
    }
    return quotes / 2;
}

} // namespace

TEST_CASE("a chart of format 1 opens whole, also as people save it") {
    const std::string press = ",Press,stay,", off = ",Press,go,Off\n", smash = ",Smash,go,Broken\n";
    std::string expected =
        "state,event,do,to\nOff,Press,go,On\nRed,after 30,go,Red\nRed,after 30,go,Blue\n";
    for (const std::string leaf : {"Red", "Blue", "Fan"})
        expected += leaf + press + leaf + "\n" + leaf + off + leaf + smash;
    CHECK(load(lamp()) == expected);
    CHECK(load(support::as_saved_by_hand(lamp())) == expected);
}

TEST_CASE("a malformed chart gets its file, line and cause") {
    const std::vector<std::array<std::string, 4>> cases{
        {"parent = \"On\"", "parent = \"Red\"", "lamp:13: error", "cycle"},
        {"initial = \"Red\"", "", "lamp:12: error", "needs initial"},
        {"initial = \"Red\"", "initial = \"Off\"", "lamp:14: error", "a child of its own"},
        {"Blue = 3", "Blue = 0", "lamp:19: error", "weight"},
        {"Blue = 3", "Blue = -3", "lamp:19: error", "weight"},
        {"ticks = 30", "ticks = 0", "lamp:19: error", "ticks"},
        {"parallel = true", "parallel = 1", "lamp:7: error", "true or false"},
        {"tick = ", "tikc = ", "lamp:23: error: unknown", "did you mean 'tick'"},
        {"\"stuck\"", "\"stuk\"", "lamp:9: error: unknown", "did you mean 'stuck'"},
        {"action = \"click\"", "action = \"clik\"", "lamp:9: error: unknown",
         "did you mean 'click'"},
        {"Smash =", "Smosh =", "lamp:10: error: unknown", "did you mean 'Smash'"},
        {"[Blue]", "[Blue", "lamp:21: error", "not valid TOML"},
        {"[Blue]", "[Синий]", "lamp:21: error", "not valid TOML"},
        {"\"Red\"", "1ë", "lamp:14: error", "not valid TOML"},
        {"final = true", "final = trueж", "lamp:30: error", "not valid TOML"},
        {"final = true", "", "lamp:29: warning: trap", "Broken"},
        {", Blue = 3", "", "lamp:21: warning: unreachable", "Blue"}};
    for (const auto& each : cases) {
        const std::string finding = load(replaced(lamp(), each[0], each[1]));
        CHECK_MESSAGE((finding.starts_with(each[2]) && has(finding, each[3])), finding);
    }
}

TEST_CASE("each name that a chart gets wrong is reported at its own line") {
    const std::string text = R"(initial = "Off"
[Off]
enter = "click"
tick = "click"
exit = "click"
tags = [
    "lit",
]
raise_on_enter = [
    "Smash",
]
raise_on_exit = "Smash"
[Off.Press]
do = "go"
guard = "stuck"
action = "click"
history = "deep"
raise = [
    "Smash",
]
to = "On"
[On]
parallel = true
[Hue]
parent = "On"
initial = "Red"
history = "shallow"
history_default = "Red"
[Red]
parent = "Hue"
after = { ticks = 9, to = "Off" }
[Red.Press]
to = [
    "Fan",
    { state = "Hue" },
]
[[Red.Smash]]
[[Red.Smash.to]]
state = "Hue"
history = "deep"
[Fan]
parent = "On"
Smash = { to = "Off" }
)";
    REQUIRE(load(text).starts_with("state,event"));
    CHECK(misspell_each_name(text, load) == 25);

    const std::string rows = "[Fan]\nparent = \"On\"\n";
    CHECK(has(load(replaced(lamp(), rows, rows + "Prss = [\n{ to = \"Off\" },\n]\n")),
              "lamp:28: error: unknown: no event is named 'Prss'"));
    CHECK(has(load(replaced(lamp(), rows, rows + "[Fan.Press.to]\nOff = 1\nOf = 1\n")),
              "lamp:30: error: unknown: no state is named 'Of'"));
}

TEST_CASE("each name that a flow gets wrong is reported at its own line") {
    fsm::Vocabulary screens;
    screens.states.add("Title");
    screens.events.add("Start");
    screens.actions.add("chime");
    screens.types.push_back({.raises = {0}});
    const auto first_finding = [&](const std::string& text) {
        fsm::Findings findings;
        CHECK_FALSE(read_flow({"lamp", text}, screens, findings));
        return findings.at(0).text();
    };
    const std::string text = R"(initial = "Title"
[Title.Start]
do = "swap"
to = "Title"
effect = "iris"
action = "chime"
)";
    CHECK(misspell_each_name(text, first_finding) == 5);
}

TEST_CASE("a missing quote is called that, at its line") {
    for (const std::string row :
         {R"(tick = "click)", R"(tick = 'click)", R"(tick = click")", R"(tick = "click\")",
          R"(tick = """click)", R"(Press = { guard = "stuck, to = "Off" })"}) {
        const std::string text = replaced(lamp(), "tick = \"click\"", row);
        for (const std::string& saved : {text, replaced(text, "[Off]", "[Off] # it's dark")})
            CHECK(has(load(saved), "lamp:23: error: invalid: not valid TOML: a quote is missing"));
    }
    CHECK(
        has(load("initial = \"Off"), "lamp:1: error: invalid: not valid TOML: a quote is missing"));
    for (const std::string other_fault :
         {"[Off\ntick = \"click\n", R"(a = ["it's", '\', """"b""""] c # ")"}) {
        CHECK(load(other_fault).starts_with("lamp:1: error"));
        CHECK_FALSE(has(load(other_fault), "quote is missing"));
    }
}

TEST_CASE("a file can say all that a chart can") {
    const std::string text = R"(initial = "Off"
[Off]
raise_on_exit = "Warm"
Press = { to = ["Dim", { state = "Hue", history = "deep" }], raise = ["Smash"] }
[On]
parallel = true
done = { to = "Off" }
[Level]
parent = "On"
initial = "Bright"
history = "shallow"
[Dim]
parent = "Level"
Warm = { to = "Bright" }
[Bright]
parent = "Level"
final = true
[Hue]
parent = "On"
initial = "Red"
history_default = "Blue"
[Red]
parent = "Hue"
final = true
[Blue]
parent = "Hue"
raise_on_enter = ["Smash"]
always = { guard = "stuck", to = "Red" }
)";
    CHECK(load(text) ==
          "state,event,do,to\nOff,Press,go,Dim\nOff,Press,go,Hue\nDim,Warm,go,Bright\n"
          "Dim,done,go,Off\nBright,done,go,Off\nRed,done,go,Off\nBlue,always,go,Red\n"
          "Blue,done,go,Off\n");
    CHECK(load(support::as_saved_by_hand(text)) == load(text));
    CHECK(has(load(replaced(text, "[\"Smash\"] }", "\"Smsh\" }")),
              "lamp:4: error: unknown: no event is named 'Smsh'"));
    CHECK(has(load(replaced(text, "[\"Dim\",", "[7,")), "lamp:4: error"));
    CHECK(has(load(replaced(text, "default = \"Blue", "default = \"Dim")),
              "Hue needs history_default"));
}

TEST_CASE("Fields reads floats, and all else that a Form does") {
    const Source source{"jump.toml", "gravity = 0.5\nspeed = 3\narc = [1.5, 2]\nlimit = 9.5\n"
                                     "names = ['a', 2]\n"};
    float gravity = 0, limit = 1;
    double speed = 0;
    std::vector<float> arc;
    std::set<std::string> names{"kept"};
    fsm::Findings findings;
    fsm::Report report{source.name, findings};
    Fields::read(parse_toml(source), report, [&](Fields& fields) {
        CHECK((fields.get("gravity", gravity, 0, 1) && fields.get("speed", speed)));
        CHECK(fields.get("arc", arc));
        CHECK_FALSE(fields.get("limit", limit, 0, 2.5));
        CHECK_FALSE(fields.get("names", names));
    });
    CHECK((gravity == 0.5F && speed == 3 && arc == std::vector{1.5F, 2.0F}));
    CHECK((limit == 1 && names == std::set<std::string>{"kept"}));
    REQUIRE(findings.size() == 2);
    CHECK(findings[0].text() == "jump.toml:4: error: invalid: 'limit' must be from 0 to 2.5");
}
