// The demo's translations.
#include "engine/data/toml.hpp"
#include "engine/text/own_words.hpp"
#include "support/program.hpp"

#include <regex>
#include <set>

using namespace support;

namespace {

const Words shipped_languages{"ru", "sr", "zh-Hant"};

std::set<std::string> found_by(const std::string& pattern, const std::string& text) {
    std::set<std::string> found;
    const std::regex regex{pattern};
    for (std::sregex_iterator match{text.begin(), text.end(), regex}, end; match != end; ++match)
        found.insert(match->str(1));
    return found;
}

} // namespace

TEST_CASE("each language has the waves' words and the web page's, which a translator is told of") {
    std::string page;
    for (const auto& entry : fs::directory_iterator{fs::path{paths().skeleton} / "web"})
        page += read(entry);
    const std::string said = R"re((?:say\(|data-says=|data-label=)"([^"]*)")re";
    const Words listed = engine::own_words();
    std::set<std::string> words = found_by(said, page);
    CHECK(words.size() > 10);
    for (const std::string& word : words)
        CHECK_MESSAGE(std::count(listed.begin(), listed.end(), word) == 1, word);

    words.merge(found_by(said, read(source_dir / "src/site/about.html")));
    words.merge(found_by(R"re((?:name|prompt|by_mouse|by_touch) = "([^"]*)")re",
                         read(assets_dir / "game/waves.toml")));
    for (const std::string& code : shipped_languages) {
        const engine::Value entries =
            engine::parse_toml(engine::read_source(assets_dir / "text" / (code + ".toml")));
        for (const std::string& word : words)
            CHECK_MESSAGE(entries.find(word) != nullptr, code, ": ", word);
    }
}

TEST_CASE("the explorer reaches each screen, and finds no text that is missing or overflows" *
          doctest::test_suite("slow") * doctest::skip(!can_explore)) {
    const Folder folder;
    const Result result = run({"--explore", folder.path.string()});
    CHECK_MESSAGE(has(result.out, "explored screens=16/16 "), result.out);
    CHECK_FALSE(has(result.out, "no translation"));
    CHECK(result.status == 0);
    CHECK(has(folder.read("to-translate/new.toml"), "\n\"Continue from wave {wave}\" = \"\"\n"));
}

TEST_CASE("the explorer lists what a language lacks, and finds what overflows in it" *
          doctest::test_suite("slow")) {
    const Folder copy;
    install(copy);
    copy.edit("assets/text/ru.toml", "\"Новая игра\"",
              "\"Начать совершенно новую игру с самой первой волны\"");
    copy.edit("assets/text/sr.toml", "\"Options\" =", "\"options\" =");
    copy.write("assets/flow.toml", "initial = 'Menu'\n[Menu]\nExit = { do = 'quit' }\n"
                                   "NewGame = { do = 'quit' }\nOpenOptions = { do = 'quit' }\n");
    const Result result = run({"--explore", copy / "out", "--effort", "0.1"}, "", &copy);
    CHECK_MESSAGE(has(result.out, "is too long for its row, and is drawn much smaller in ru"),
                  result.out);
    CHECK(has(result.out, R"(sr.toml: "options" is unused; the game says "Options")"));
    CHECK(copy.read("out/to-translate/sr.toml").ends_with(".\n\"Options\" = \"\"\n"));
}

TEST_CASE("a language changes the picture, and nothing in a run or a script") {
    const Script menu = Script{}.tap("Return").wait(20),
                 played = Script{menu}.choose("New game").wait(300).tap("Space");
    std::set<std::string> pictures{picture(menu)};
    for (const std::string& code : shipped_languages) {
        pictures.insert(picture(menu, {"--language", code}));
        CHECK(play(played, {"--language", code}).out == play(played).out);
    }
    CHECK(pictures.size() == 4);
}
