// The player's files, and each way in which they could be lost.
#include "engine/rig.hpp"

#include <thread>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace rig;
namespace fs = std::filesystem;
using fs::perms;

TEST_CASE_FIXTURE(Rig, "a damaged file is kept under another name, and never overwritten") {
    int number = 0;
    for (const std::string& text :
         {std::string{"format = [oops"}, std::string{}, std::string(300'000, '\n')}) {
        folder.write("purse.toml", text);
        Copy copy = open();
        const std::string kept = "purse.toml.damaged-" + std::to_string(++number);
        CHECK_FALSE(copy.purse.exists());
        CHECK(has(copy.notice(), "it is kept as " + kept));
        copy.purse.save({});
        CHECK((folder.read(kept) == text));
    }
}

TEST_CASE_FIXTURE(Rig, "a file of a newer format is left untouched") {
    const std::string newer = "format = 3\nanything = true\n";
    for (const char* name : {"settings.toml", "purse.toml"}) folder.write(name, newer);
    Copy copy = open();
    copy.settings.toggle_fullscreen();
    copy.purse.save({});
    copy.purse.remove();
    for (const char* name : {"settings.toml", "purse.toml"}) CHECK(folder.read(name) == newer);
    CHECK(has(copy.notice(), "couldn't save"));
}

TEST_CASE_FIXTURE(Rig, "two copies running at once keep each other's changes") {
    const auto add_five = [this] {
        Copy copy = open();
        for (int turn = 0; turn < 5; ++turn)
            copy.purse.change([](Purse& purse) { purse.names.emplace_back("one more"); });
    };
    std::thread other{add_five};
    add_five();
    other.join();
    CHECK(open().purse->names.size() == 10);
}

TEST_CASE_FIXTURE(Rig, "a copy removes only its own save, and keeps another's that it replaces") {
    open().purse.save({.gold = 1});
    Copy first = open(), second = open();
    second.purse.save({.gold = 2});
    const std::string theirs = folder.read("purse.toml");
    first.purse.remove();
    CHECK(folder.read("purse.toml") == theirs);
    first.purse.save({.gold = 3});
    CHECK(folder.read("purse.toml.replaced") == theirs);
    first.purse.remove();
    CHECK_FALSE(folder.has("purse.toml"));
}

TEST_CASE_FIXTURE(Rig, "a cut or repeated line costs no other, and the whole file is kept aside") {
    int number = 0;
    for (const std::string line :
         {"gol", "gold = ", "seed = 4", "name = \"Zo", "bag = [", "[pock"}) {
        CAPTURE(line);
        const std::string text = "format = 2\nseed = 4\n" + line + "\ngold = 3\n";
        folder.write("purse.toml", text);
        const Copy copy = open();
        CHECK((*copy.purse == Purse{.gold = 3, .seed = 4}));
        CHECK(has(copy.notice(), "its other lines are used"));
        CHECK(folder.read("purse.toml.damaged-" + std::to_string(++number)) == text);
    }
}

TEST_CASE_FIXTURE(Rig, "a save or a removal that failed is tried again, with no further warning") {
    Copy copy = open();
    const auto fail = [&](const std::function<void()>& saving) {
        fs::create_directory(folder / "purse.toml");
        saving();
        copy.notices = Notices{};
        copy.saves.files().at("purse")->save_again(copy.store);
        CHECK(copy.notice().empty());
        fs::remove(folder / "purse.toml");
    };
    fail([&] { copy.purse.change([](Purse& purse) { purse.gold = 1; }); });
    open().purse.change([](Purse& purse) { purse.seed = 2; });
    copy.saves.files().at("purse")->save_again(copy.store);
    CHECK((*open().purse == Purse{.gold = 1, .seed = 2}));

    fs::rename(folder / "purse.toml", folder / "away");
    fail([&] { copy.purse.remove(); });
    fs::rename(folder / "away", folder / "purse.toml");
    copy.saves.files().at("purse")->save_again(copy.store);
    CHECK_FALSE(folder.has("purse.toml"));
}

TEST_CASE_FIXTURE(Rig, "a change that couldn't be saved goes with the next") {
    Copy copy = open();
    fs::create_directory(folder / "purse.toml");
    copy.purse.change([](Purse& purse) { purse.gold = 1; });
    CHECK(has(copy.notice(), "couldn't save"));
    fs::remove(folder / "purse.toml");
    copy.purse.change([](Purse& purse) { purse.seed = 2; });
    CHECK((*open().purse == Purse{.gold = 1, .seed = 2}));
}

TEST_CASE_FIXTURE(Rig, "a change that couldn't be saved doesn't then cost another copy's") {
    open().purse.save({.names = {"old", "gone"}});
    Copy first = open();
    fs::rename(folder / "purse.toml", folder / "away");
    fs::create_directory(folder / "purse.toml");
    CHECK_FALSE(first.purse.change([](Purse& purse) { purse.names[1] = "late", purse.gold = 1; }));
    fs::remove(folder / "purse.toml");
    fs::rename(folder / "away", folder / "purse.toml");
    open().purse.change([](Purse& purse) { purse.names.emplace_back("theirs"), purse.seed = 2; });
    CHECK(first.purse.change([](Purse& purse) { purse.names.emplace_back("next"); }));
    CHECK(
        (*open().purse == Purse{.gold = 1, .seed = 2, .names = {"old", "theirs", "late", "next"}}));
}

TEST_CASE_FIXTURE(Rig, "what a crash left in the way of the next save doesn't stop it") {
    fs::create_directories(folder / "purse.toml.new/inside");
    open().purse.save({.gold = 1});
    CHECK(open().purse->gold == 1);
}

#ifndef _WIN32
namespace {

// Runs in a child process, whose limits and death don't touch the tests. Returns its verdict.
template <class Work>
pid_t in_child(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
}

bool succeeded(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0;
}

bool give_up_root() { // who could read and write anyway
    constexpr uid_t nobody = 65534;
    return getuid() != 0 || setuid(nobody) == 0;
}

} // namespace

TEST_CASE_FIXTURE(Rig, "a link stays a link, and a file keeps its mode") {
    const perms secret = perms::owner_read | perms::owner_write;
    fs::create_directory(folder / "elsewhere");
    fs::create_symlink("elsewhere/real", folder / "purse.toml");
    fs::permissions(folder.write("elsewhere/real", "format = 2\ngold = -1\n"), secret);
    open().purse.save({.gold = 1});
    CHECK(has(folder.read("elsewhere/real"), "gold = 1\n"));
    for (const char* name : {"elsewhere/real", "purse.toml.damaged-1"})
        CHECK(fs::status(folder / name).permissions() == secret);

    folder.write("elsewhere/real", "[damaged");
    open().purse.save({.gold = 2});
    open().purse.remove();
    CHECK_FALSE(folder.has("elsewhere/real"));
    open().purse.save({.gold = 3});
    CHECK(fs::is_symlink(folder / "purse.toml"));
    CHECK(has(folder.read("elsewhere/real"), "gold = 3\n"));
}

TEST_CASE_FIXTURE(Rig, "a file that may not be read is left alone, with the true cause") {
    open().purse.save({.gold = 1});
    const std::string good = folder.read("purse.toml");
    fs::permissions(folder.path, perms::all);
    fs::permissions(folder / "purse.toml", perms::none);
    CHECK(succeeded(in_child([&] {
        if (!give_up_root()) return false;
        Copy copy = open();
        const bool told = has(copy.notice(), "can't read the file: Permission denied");
        copy.purse.save({.gold = 2});
        return told && has(copy.notice(), "couldn't save");
    })));
    fs::permissions(folder / "purse.toml", perms::owner_all);
    CHECK(folder.read("purse.toml") == good);
    CHECK_FALSE(folder.has("purse.toml.damaged-1"));
}

TEST_CASE_FIXTURE(Rig, "a leftover draft that may not be written doesn't stop a save") {
    fs::permissions(folder.path, perms::all);
    fs::permissions(folder.write("purse.toml.new", "half"), perms::none);
    CHECK(succeeded(in_child([&] {
        if (give_up_root()) open().purse.save({.gold = 1});
        return open().purse->gold == 1;
    })));
}

TEST_CASE_FIXTURE(Rig, "a full disk or a read-only folder leaves the last good file, and says so") {
    open().purse.save({.gold = 1});
    const std::string good = folder.read("purse.toml");
    const auto fails_softly = [this] {
        Copy copy = open();
        copy.purse.save({.gold = 2});
        return has(copy.notice(), "couldn't save") && copy.purse->gold == 2;
    };
    CHECK(succeeded(in_child([&] {
        const rlimit twenty_bytes{20, 20};
        std::signal(SIGXFSZ, SIG_IGN);
        return setrlimit(RLIMIT_FSIZE, &twenty_bytes) == 0 && fails_softly();
    })));

    fs::permissions(folder.path,
                    perms::all & ~(perms::owner_write | perms::group_write | perms::others_write));
    CHECK(succeeded(in_child([&] { return give_up_root() && fails_softly(); })));
    fs::permissions(folder.path, perms::owner_all);
    CHECK(folder.read("purse.toml") == good);
}

TEST_CASE_FIXTURE(Rig, "a kill at any moment leaves a whole file") {
    open().purse.save({});
    for (int delay = 0; delay < 40; ++delay) {
        const pid_t child = in_child([this] {
            Copy copy = open();
            for (std::uint64_t seed = 0; seed < UINT64_MAX; ++seed) copy.purse.save({.seed = seed});
            return false;
        });
        std::this_thread::sleep_for(std::chrono::microseconds{500 + 170 * delay});
        kill(child, SIGKILL);
        REQUIRE_FALSE(succeeded(child));
        const Copy copy = open();
        REQUIRE((copy.purse.exists() && copy.notice().empty()));
    }
}
#endif
