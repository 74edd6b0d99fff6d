// Each fault is planted in planted.cpp, one at a time.
#include "support/program.hpp"

#include <atomic>
#include <future>
#include <sstream>

using namespace support;

namespace {

constexpr const char* flow = R"(initial = "Home"
[Home]
Open = { do = "push", to = "Levels" }
[Levels]
Open = { do = "push", to = "Level" }
Back = { do = "pop" }
[Level]
Back = { do = "pop" }
Won = { do = "reset", to = "Home" }
)";

// A tenth of the usual effort is enough for so small a game.
Result explore(const Folder& folder, const std::string& fault, Words flags = {}) {
    const std::string table = fault == "dead-back"
                                  ? replaced(flow, "reset\", to = \"Home", "reset\", to = \"Levels")
                                  : flow;
    flags.insert(flags.end(), {"--explore", folder / "out", "--effort", "0.1", "--flow",
                               folder.write("flow.toml", table)});
    return run(flags, "PLANTED=" + fault);
}

Result explore_cards(const Folder& folder, const std::string& fault) {
    const fs::path game = fs::path{paths().program}.replace_filename("cards");
    return run_command("PLANTED=" + fault + " '" + game.string() + "' --explore '" +
                       folder / "out" + "' --flow '" +
                       (source_dir / "tests/skeleton/explorer/cards.toml").string() + "'");
}

int inputs_in(const std::string& recording) {
    std::istringstream lines{recording};
    int count = 0;
    for (std::string line; std::getline(lines, line);) count += line.starts_with('#') ? 0 : 1;
    return count;
}

} // namespace

TEST_SUITE_BEGIN("slow");

TEST_CASE("a game with no fault gets a storyboard, whose ways lead to its screens") {
    const Folder folder;
    const Result result = explore(folder, "nothing", {"--data-dir", folder / "data"});
    CHECK(result.out == "explored screens=3/3 rows=5/5 faults=0\n");
    CHECK(result.status == 0);
    CHECK_FALSE(folder.has("data"));

    const std::string page = folder.read("out/index.html");
    CHECK(has(page, "push Level<"));
    CHECK_FALSE(has(page, "http"));
    CHECK(folder.has("out/Level.png"));
    CHECK(run({"--headless", "--trace", "--play", folder / "out/Level.txt"}).fact("stack") ==
          "Home,Levels,Level");
}

TEST_CASE("each planted fault is found, and a short recording shows it until it is mended") {
    const std::vector<std::array<std::string, 2>> faults{
        {"exception", "exception"}, {"second-start", "exception"},
        {"picture", "exception"},   {"sound", "exception"},
        {"crash", "crash"},         {"loop", "loop"},
        {"stuck", "stuck"},         {"dead-back", "dead-back"},
        {"static", "differs"},      {"static-picture", "differs"},
        {"clock", "differs"},       {"save", "save"},
        {"text", "text"},           {"row", "text"},
        {"character", "character"}};
    const auto check = [](const std::array<std::string, 2>& each) {
        CAPTURE(each[0]);
        const Folder folder;
        const Result result = explore(folder, each[0]);
        CHECK_MESSAGE(has(result.out, "faults=1\n"), result.out);
        CHECK(result.status == 1);
        const std::string file = "out/faults/01-" + each[1] + ".txt";
        CHECK(inputs_in(folder.read(file)) <= 20);
        const std::string kept = folder.write("kept.txt", folder.read(file));
        CHECK(has(explore(folder, each[0], {"--play", kept}).out, "-" + each[1] + ".txt: "));
        if (each[1] == "exception" || each[1] == "crash")
            CHECK(run({"--headless", "--play", kept, "--screenshot", folder / "last.png"},
                      "PLANTED=" + each[0])
                      .status != 0);
        if (each[0] == "row") CHECK(has(folder.read("out/index.html"), "Buy &#60;b&#62;something"));
        if (each[0] == "save") CHECK(explore(folder, "nothing", {"--play", kept}).status == 0);
    };
    // Each exploration sleeps for a clock to tick, so several go at once.
    std::atomic<std::size_t> next = 0;
    std::array<std::future<void>, 5> workers;
    for (auto& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t at = next++; at < faults.size(); at = next++) check(faults[at]);
        });
    }
    for (auto& worker : workers) worker.get();
}

TEST_CASE("checking one recording leaves the folder's other files alone") {
    const Folder folder;
    explore(folder, "exception");
    const std::string fault = folder.read("out/faults/01-exception.txt"),
                      page = folder.read("out/index.html");
    folder.edit("out/to-translate/new.toml", R"("Buy" = "")", R"("Buy" = "Kaufen")");
    explore(folder, "nothing", {"--play", folder / "out/Level.txt"});
    CHECK(folder.read("out/faults/01-exception.txt") == fault);
    CHECK(folder.read("out/index.html") == page);
    CHECK(has(explore(folder, "nothing").out, "new.toml: kept"));
    CHECK(has(folder.read("out/to-translate/new.toml"), "Kaufen"));
}

TEST_CASE("an effort that is no number in range is refused") {
    for (const char* effort : {"0", "-1", "nan", "2x", "", "10001"})
        CHECK(run({"--explore", "unused", "--effort", effort}).status == 2);
}

TEST_CASE("what isn't reached is named") {
    const Folder folder;
    const Result result = explore(folder, "locked");
    CHECK(has(result.out, "row not taken: [Levels] Open\n"));
    CHECK(has(result.out, "screen not reached: Level\n"));
}

TEST_CASE("it wins a card game by that game's own buttons, and finds a fault deep in it") {
    const Folder folder;
    const Result result = explore_cards(folder, "squeeze");
    CHECK_MESSAGE(has(result.out, "screens=7/7 rows=13/13 faults=1\n"), result.out);
    CHECK(has(result.out, "is squeezed"));
}
