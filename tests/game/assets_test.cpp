// The shipped assets, through the program's flags.
#include "support/program.hpp"

using namespace support;

TEST_CASE("--check misses none of the pictures and sounds that the game ships" *
          doctest::test_suite("slow")) {
    const Folder copy;
    install(copy);
    Words removed;
    for (const auto& entry : fs::recursive_directory_iterator{assets_dir}) {
        const fs::path file = entry.path().lexically_relative(assets_dir);
        const std::string folder = file.parent_path().generic_string();
        const bool is_pose = fs::exists(entry.path().parent_path() / "dead.svg") ||
                             folder == "art/heroine"; // the charts' own check requires these
        if (is_pose || !has("<.svg><.wav><.ogg>", "<" + file.extension().string() + ">")) continue;
        fs::remove(copy.path / "assets" / file);
        removed.push_back(folder + "/" + file.stem().string() + ".");
    }
    const Result result = run({"--check"}, "", &copy);
    CHECK(result.status == 1);
    CHECK(removed.size() > 60);
    for (const std::string& file : removed) CHECK_MESSAGE(has(result.err, file), file);
}

TEST_CASE("--graph scxml prints a chart, and refuses the flow") {
    const Result boss = run({"--graph", "scxml", "--machine", "boss"});
    CHECK(has(boss.out, R"(<parallel id="Calm">)"));
    CHECK(has(boss.out, R"(<send id="after.Aiming.90" event="after.Aiming.90" delay="1500ms"/>)"));
    CHECK(has(boss.out, R"(target="Fighting.deep")"));
    const Result flow = run({"--graph", "scxml"});
    CHECK((flow.status == 2 && has(flow.err, "--machine")));
}
