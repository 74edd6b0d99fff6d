// A recording holds all that the screens saw of the system that it was made on.
#include "support/program.hpp"

using namespace support;

TEST_CASE("a recording from a browser gets a browser's menu on a desktop") {
    const Folder folder;
    const auto labels_on = [&](const std::string& host) {
        const std::string text =
            "#! recording 1\n#! host.kind " + host + "\n" + Script{}.tap("Return").select("?").text;
        return run({"--headless", "--play", folder.write("run.txt", text)}).err;
    };
    CHECK(has(labels_on("desktop"), "Exit"));
    CHECK(has(labels_on("browser"), "Options"));
    CHECK_FALSE(has(labels_on("browser"), "Exit"));
}

TEST_CASE("a language that is added later doesn't move the rows of Options in a replay") {
    const Folder copy;
    install(copy);
    fs::remove_all(copy.path / "assets/text");
    Script script = Script{}.tap("Return").choose("Options").choose("Jump").tap("J Escape");
    script.choose("New game").wait(100).tap("J").wait(5);
    const Words replay{"--headless", "--trace", "--play", copy / "run.txt"};
    const Result first = run({"--headless", "--trace", "--record", copy / "run.txt", "--play",
                              copy.write("script.txt", script.text)},
                             "", &copy);
    REQUIRE(has(first.out, "event=KeyChosen"));

    fs::create_directory(copy.path / "assets/text");
    copy.write("assets/text/de.toml", "_name = 'Deutsch'\n");
    const Result again = run(replay, "", &copy);
    CHECK(again.out == first.out);
    CHECK(again.err == "");
}
