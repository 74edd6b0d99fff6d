// Each folded answer of the tutorial is made on a copy, and must do what its page says. Inside an
// answer, a comment just above a block says what that is:
//
//     <!-- edit FILE -->      a diff to make
//     <!-- prints NAME -->    what that chapter's program then prints
//     <!-- refused NAME -->   part of what the compiler then says
//     <!-- checked -->        what the game's --check then says
//
// With UPDATE_DOCS set in the environment, what is printed is written anew. The chapters with a
// window, 7 to 7e, are built and driven by check_small_game and check_your_game.
#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <regex>
#include <sstream>
#include <utility>

using namespace support;

namespace {

struct Block {
    std::string kind, name, text;
};
using Answer = std::vector<Block>;

fs::path page_of(const std::string& chapter) {
    return source_dir / "src/lessons" / chapter / "README.md";
}

std::vector<Answer> answers_of(const std::string& chapter) {
    const std::regex marker{R"(<!-- (\w+) ?(\S*) -->)"};
    std::vector<Answer> answers;
    std::istringstream lines{read(page_of(chapter))};
    bool folded = false;
    for (std::string line; std::getline(lines, line);) {
        if (line == "<details>") answers.emplace_back();
        if (line.ends_with("details>")) folded = line == "<details>";
        std::smatch match;
        if (!folded || !std::regex_match(line, match, marker)) continue;
        Block& block = answers.back().emplace_back(Block{match[1], match[2]});
        std::getline(lines, line); // the opening fence
        while (std::getline(lines, line) && line != "```") block.text += line + '\n';
    }
    return answers;
}

std::string patched(std::string text, const std::string& diff) {
    std::istringstream lines{diff + "@@\n"};
    std::string before, after;
    for (std::string line; std::getline(lines, line);) {
        if (line == "@@") {
            REQUIRE_MESSAGE(text.find(before) == text.rfind(before), "no single place for ",
                            before);
            text = replaced(text, std::exchange(before, ""), std::exchange(after, ""));
            continue;
        }
        if (line[0] != '+') before += line.substr(1) + '\n';
        if (line[0] != '-') after += line.substr(1) + '\n';
    }
    return text;
}

// The game and the lessons, with an answer's edits made.
struct Answered {
    explicit Answered(const Answer& answer) {
        install(copy);
        fs::create_directories(copy.path / "src");
        fs::copy(source_dir / "src/lessons", copy.path / "src/lessons",
                 fs::copy_options::recursive);
        for (const Block& block : answer) {
            if (block.kind == "edit")
                copy.write(block.name, patched(copy.read(block.name), block.text));
        }
    }

    [[nodiscard]] Result shell(const std::string& command) const {
        return run_command("cd \"" + copy.path.string() + "\" && " + command);
    }

    [[nodiscard]] Result compile(const std::string& chapter) const {
        return shell(COMPILER " -std=c++20 -Wall -Werror -Isrc -I\"" +
                     (source_dir / "src/skeleton").string() + "\" src/lessons/" + chapter +
                     "/main.cpp \"" FSM_LIBRARY "\" -o answer");
    }

    [[nodiscard]] std::string prints(const std::string& chapter) const {
        const std::string source = "src/lessons/" + chapter + "/main.cpp";
        if (copy.read(source) == read(source_dir / source))
            return shell("\"" LESSONS + chapter + '"').out;
        const Result built = compile(chapter);
        REQUIRE_MESSAGE(built.status == 0, built.err);
        return shell("./answer").out;
    }

    [[nodiscard]] std::string checked() const {
        const std::string said = run({"--check"}, "", &copy).err;
        return std::regex_replace(said, std::regex{".*/assets/"}, "assets/");
    }

    [[nodiscard]] Result play(const Script& script) const {
        return run({"--headless", "--trace", "--play", copy.write("script.txt", script.text),
                    "--steps", std::to_string(script.step)},
                   "", &copy);
    }

    Folder copy;
};

Answer playground_answer(const std::string& chapter) {
    return answers_of(chapter).back();
}

} // namespace

TEST_CASE("each exercise has an answer that prints what its page says" *
          doctest::test_suite("slow")) {
    int chapters = 0;
    for (const auto& entry : fs::directory_iterator{source_dir / "src/lessons"}) {
        if (!fs::exists(entry.path() / "main.cpp")) continue;
        const std::string chapter = entry.path().filename().string();
        if (chapter.starts_with("07")) continue;
        CAPTURE(chapter);
        const std::vector<Answer> answers = answers_of(chapter);
        REQUIRE(!answers.empty());
        CHECK(answers.front().back().kind != "edit");
        ++chapters;

        for (const Answer& answer : answers) {
            const Answered answered{answer};
            const Block& claim = answer.back();
            if (claim.kind == "edit") continue;
            if (claim.kind == "refused") {
                const Result built = answered.compile(claim.name);
                CHECK(built.status != 0);
                CHECK(has(built.err, claim.text.substr(0, claim.text.find('\n'))));
                continue;
            }
            const std::string said =
                claim.kind == "prints" ? answered.prints(claim.name) : answered.checked();
            CHECK_FALSE(said.empty());
            if (std::getenv("UPDATE_DOCS") == nullptr) {
                CHECK(said == claim.text);
                continue;
            }
            const std::string start =
                claim.kind + (claim.name.empty() ? "" : " ") + claim.name + " -->\n```text\n";
            const std::string fresh =
                replaced(read(page_of(chapter)), start + claim.text, start + said);
            std::ofstream{page_of(chapter), std::ios::binary} << fresh;
        }
    }
    CHECK(chapters == 18);
}

TEST_CASE("each playground opens at the place that its chapter describes") {
    const auto place = [](const std::string& chapter) {
        const fs::path script = source_dir / "src/lessons" / chapter / "playground.txt";
        const Result result =
            run({"--headless", "--trace", "--steps", "320", "--play", script.string()});
        CHECK(result.err.empty());
        return result;
    };
    CHECK(place("03_table").fact("stack") == "Title");
    for (const char* chapter : {"04_stack", "05_library", "11_nesting"})
        CHECK(place(chapter).fact("stack") == "Playing,Menu");
    CHECK(place("13_regions").fact("wave") == "10");
}

TEST_CASE("with chapter 3's row, the title starts a game") {
    const Answered answered{playground_answer("03_table")};
    CHECK(answered.play(Script{}.tap("Return")).fact("stack") == "Playing");
}

TEST_CASE("with chapter 4's row, a pause loses the game and the menu has no Resume") {
    const Answered answered{playground_answer("04_stack")};
    Script script = Script{}.tap("Return Return").wait(20).tap("Escape");
    CHECK(answered.play(script).fact("stack") == "Menu");
    CHECK(has(answered.play(script.select("Resume")).err, "has no item 'Resume'"));
}

TEST_CASE("with chapter 5's row, each new game buries the last") {
    const Answered answered{playground_answer("05_library")};
    Script script = Script{}.tap("Return Return");
    for (int game = 0; game < 2; ++game)
        script.wait(20).tap("Escape").choose("New game").choose("Yes");
    CHECK(answered.play(script).fact("stack") == "Playing,Playing,Playing");
}

TEST_CASE("with chapter 11's rows, she jumps twice and no more" * doctest::test_suite("slow")) {
    const auto jump = [](Script script) {
        return script.line("key down Space").wait(2).line("key up Space").wait(2);
    };
    const auto until = [](const Answered& game, Script script, const std::string& state) {
        for (const int stride : {12, 2}) { // she is in each of these states for longer than that
            while (game.play(Script{script}.wait(stride)).fact("heroine") != state &&
                   script.step < 300)
                script.wait(stride);
        }
        return script.wait(2);
    };
    const auto landing = [&](const Answered& game, const Script& script) {
        return until(game, script, "Standing").step;
    };
    // The page's first attempt keeps Bouncing's way back to Falling.
    Answer rows = playground_answer("11_nesting");
    const Answered shipped{{}}, answered{rows};
    rows.front().text.erase(rows.front().text.rfind("@@"));
    const Answered attempt{rows};

    const Script once = jump(Script{}.tap("Return Return").wait(60)), twice = jump(once);
    const Script thrice = jump(until(attempt, twice, "Falling"));
    CHECK(landing(answered, once) == landing(shipped, once));
    CHECK(landing(answered, twice) > landing(shipped, twice));
    CHECK(landing(answered, thrice) == landing(answered, twice));
    CHECK(landing(attempt, thrice) > landing(attempt, twice));
    CHECK(answered.checked().empty());
}
