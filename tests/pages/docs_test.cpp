// The pages agree with the source. A comment just above a block of code says where it comes from:
//
//     <!-- from FILE -->     lines of that file; "// ..." or "# ..." stands for a gap
//     <!-- edit FILE -->     a recipe's diff, whose unchanged and removed lines are in that file
//     <!-- declared FILE --> signatures from that header, in any order and with comments of their
//     own
//     <!-- graph NAME -->    what --graph mermaid prints for that machine
//     <!-- output NAME -->   what that chapter's program prints
//
// With UPDATE_DOCS set in the environment, the generated blocks are written anew.
#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <regex>
#include <sstream>

using namespace support;

namespace {

std::vector<fs::path> pages(const fs::path& project = source_dir) {
    const std::regex name_of_page{R"([A-Z]+\.md)"};
    std::vector<fs::path> found{project / "README.md"};
    for (const char* folder : {"src", "assets", "tests", "cmake"}) {
        for (const auto& entry : fs::recursive_directory_iterator{project / folder}) {
            // A page's name is in capitals. Other Markdown is a part of the site.
            if (std::regex_match(entry.path().filename().string(), name_of_page))
                found.push_back(entry);
        }
    }
    return found;
}

Words lines_of(const std::string& text) {
    Words lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string unindented(const std::string& line) {
    return line.substr(std::min(line.find_first_not_of(' '), line.size())) + '\n';
}

bool is_excerpt(const std::string& block, const std::string& source, bool is_diff) {
    std::string whole = "\n";
    for (const std::string& line : lines_of(source)) whole += unindented(line);
    Words parts{"\n"};
    for (const std::string& line : lines_of(block)) {
        if (line == "// ..." || line == "# ..." || line == "@@") {
            parts.emplace_back("\n");
        } else if (!is_diff || !line.starts_with('+')) {
            parts.back() += unindented(line.substr(is_diff && !line.empty() ? 1 : 0));
        }
    }
    std::size_t at = 0;
    for (const std::string& part : parts) at = whole.find(part, at);
    return at != std::string::npos && !block.empty();
}

// Gives the first signature that the header lacks.
std::string undeclared(const std::string& block, const std::string& header) {
    const auto bare = [](const std::string& code) {
        static const std::regex ignored{R"(//.*|/\*|\*/|\s)"};
        return std::regex_replace(code, ignored, "");
    };
    const std::string all = bare(header);
    for (const std::string& line : lines_of(block)) {
        const std::string whole = bare(line), signature = whole.substr(0, whole.rfind(';'));
        if (!has(all, signature + ";") && !has(all, signature + "{") &&
            !has(all, signature + "=0;"))
            return line;
    }
    return "";
}

std::string generated(const std::string& kind, const std::string& name) {
    fs::current_path(source_dir); // where a chapter's program looks for its chart
    if (kind == "output") return run_command("\"" LESSONS + name + '"').out;
    REQUIRE(kind == "graph");
    return run({"--graph", "mermaid", "--machine", name}).out;
}

} // namespace

TEST_CASE("each excerpt is in its source, and each generated block is fresh") {
    const std::regex marker{"<!-- (from|edit|declared|graph|output) (\\S+) -->\n```\\w*\n"};
    int blocks = 0;
    for (const fs::path& page : pages()) {
        std::string rest = read(page), fresh;
        if (has(rest, "<!-- for the blank starter -->")) continue; // make_forks follows it
        for (std::smatch match; std::regex_search(rest, match, marker); ++blocks) {
            const std::string kind = match[1], name = match[2], after = match.suffix();
            std::string block = after.substr(0, after.find("```"));
            fresh += match.prefix().str() + match.str();
            rest = after.substr(block.size());
            if (kind == "from" || kind == "edit") {
                CHECK_MESSAGE(is_excerpt(block, read(source_dir / name), kind == "edit"), page,
                              " has drifted from ", name, ":\n", block);
            } else if (kind == "declared") {
                CHECK_MESSAGE(undeclared(block, read(source_dir / name)) == "", page, " and ",
                              name);
            } else {
                block = generated(kind, name);
                CHECK_FALSE(block.empty());
            }
            fresh += block;
        }
        fresh += rest;
        if (std::getenv("UPDATE_DOCS") != nullptr) std::ofstream{page, std::ios::binary} << fresh;
        CHECK_MESSAGE((fresh == read(page)), page, " is stale; run the tests with UPDATE_DOCS=1");
    }
    CHECK(blocks > 0);
}

TEST_CASE("an excerpt that has drifted is noticed") {
    CHECK(is_excerpt("a\n// ...\nc\n", "  a\n  b\n  c\n", false));
    CHECK_FALSE(is_excerpt("a\nc\n", "a\nb\nc\n", false));
    CHECK_FALSE(is_excerpt("c\n// ...\na\n", "a\nb\nc\n", false));
    CHECK_FALSE(is_excerpt(" a\n-x\n+b\n", "a\nb\n", true));
    CHECK(undeclared("void f(int a); // new", "virtual void f(int /*a*/) {} // old") == "");
    CHECK(undeclared("void f(int a);", "void f(int a) const;") == "void f(int a);");
}

TEST_CASE("each link leads to a file") {
    const std::regex link{R"(\]\(([^):# ]+)(#[^)]*)?\))"};
    const char* const fork = std::getenv("FORK"); // forks/check_starters sets it
    for (const fs::path& page : pages(fork != nullptr ? fork : source_dir)) {
        const std::string text = read(page);
        for (std::sregex_iterator match{text.begin(), text.end(), link}, end; match != end;
             ++match) {
            CHECK_MESSAGE(fs::exists(page.parent_path() / match->str(1)), page, " links to ",
                          match->str(1));
        }
    }
}
