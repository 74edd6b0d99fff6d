// A run has one saved place and one line of the scores, whatever is done to it on the screens.
#include "game/saved_runs.hpp"

namespace saved_runs {
namespace {

std::string run_file(int wave, int score, const std::string& more = "") {
    return "format = 1\ndifficulty = 'hard'\nseed = 5\nlives = 1\nwave = " + std::to_string(wave) +
           "\nscore = " + std::to_string(score) + "\n" + more;
}

struct Player {
    void start() { demo = open(folder); }
    void restart() { demo->finish(), demo.reset(), start(); }

    void choose(const std::string& label) const {
        engine::play_action(engine::SelectItem{label}, *demo->instance,
                            [&](const engine::Input& input) { demo->send(input); });
        press(platform::key::enter);
    }
    void press(platform::Button button) const { demo->tap(button), demo->wait(2); }
    void from_pause(const std::string& label) const {
        press(platform::key::escape), choose(label), choose("Yes");
    }
    void end_run() const { from_pause("End run"), demo->wait(500); }
    void sign(const std::string& name) const {
        REQUIRE(demo->screens().names() == "Score,NameEntry");
        for (const char letter : name) demo->input(platform::Typed{static_cast<char32_t>(letter)});
        press(platform::key::enter), press(platform::key::escape);
    }
    // Any press ends the replay.
    void go_back_to(engine::Step step) const {
        demo->go_to(step), press(platform::key::letter('Q'));
    }

    [[nodiscard]] engine::Step now() const { return demo->instance->steps_done(); }
    [[nodiscard]] std::string fact(const std::string& name) const {
        for (const engine::Fact& each : demo->screens().top().state->facts()) {
            if (each.name == name) return each.value;
        }
        return "";
    }
    // These two read the files afresh.
    [[nodiscard]] std::string lines() {
        restart();
        return fsm::joined(demo->context().scores->best(game::Difficulty::hard), ", ",
                           [](const game::HighScore& line) {
                               return line.name + " " + std::to_string(line.score);
                           });
    }
    [[nodiscard]] std::string menu() {
        restart();
        return fsm::joined(
            demo->screens().top().state->all_areas().list()->items(), "; ",
            [](const engine::ListBox::Item& item) -> const std::string& { return item.label; });
    }

    support::Folder folder;
    Demo demo;
};

struct InSavedRun : Player {
    InSavedRun() {
        folder.write("run.toml", run_file(2, 1234));
        start(), choose("Continue from wave 2"), demo->wait(20);
    }
};

TEST_CASE_FIXTURE(Player, "a victory from a file with no ids keeps its name and its one line") {
    folder.write("run.toml", run_file(11, 5000, "won_with = 5000\n"));
    folder.write("scores.toml", "format = 1\n[[scores]]\ndifficulty = 'hard'\nname = 'AAA'\n"
                                "score = 5000\nwave = 10\nwon = true\n");
    folder.write("player.toml", "format = 1\nname = 'BBB'\n");
    start(), choose("New game"), choose("Yes");
    CHECK(lines() == "AAA 5000");
    CHECK(menu().starts_with("New game"));
}

TEST_CASE_FIXTURE(Player, "Play again repeats the kind of run, and an empty run hides no other") {
    folder.write("player.toml", "format = 1\nwon = true\n");
    folder.write("run.toml", run_file(8, 900));
    start(), choose("Endless"), end_run(), choose("Play again");
    CHECK(fact("wave") == "11");
    restart(), choose("Endless");
    CHECK(menu().starts_with("Continue from wave 8; New game"));
}

TEST_CASE_FIXTURE(Player, "each saved run is offered, under a label of its own") {
    const std::string other = "[[others]]\n" + run_file(3, 70).substr(11);
    folder.write("run.toml", run_file(8, 900, other + other));
    start();
    CHECK(menu().starts_with(
        "Continue from wave 8; 2. Hard: wave 3 (70); 3. Hard: wave 3 (70); New"));
}

TEST_CASE_FIXTURE(InSavedRun, "a run that ended before a rewind can go on, and keeps one line") {
    const engine::Step alive = now();
    end_run(), go_back_to(alive);
    SUBCASE("left for the title") {
        from_pause("Title screen");
        CHECK(menu().starts_with("Continue from wave 2; New game"));
    }
    SUBCASE("ended again") {
        end_run();
        CHECK(menu().starts_with("New game"));
    }
    CHECK(lines() == "Player 1234");
}

TEST_CASE_FIXTURE(InSavedRun, "after a rewind into name entry, the later name holds") {
    end_run();
    const engine::Step asked = now();
    sign("AAA"), go_back_to(asked);
    SUBCASE("another name") {
        sign("BBB");
        CHECK(lines() == "BBB 1234");
    }
    SUBCASE("the one that is offered") {
        sign("");
        CHECK(lines() == "Player 1234");
    }
}

TEST_CASE_FIXTURE(InSavedRun, "a stop between the score and the run's removal doubles nothing") {
    end_run(), sign("AAA");
    folder.write("run.toml", run_file(2, 1234));
    restart(), choose("Continue from wave 2"), end_run();
    CHECK(lines() == "AAA 1234");
}

TEST_CASE_FIXTURE(Player, "the files of release 4 open with their ids") {
    for (const char* name : {"run.toml", "scores.toml"})
        support::fs::copy(support::source_dir / "tests/fixtures/release-4" / name, folder.path);
    start(), choose("Continue from wave 12"), end_run();
    CHECK(lines() == "Ann 70000");
    CHECK(menu().starts_with("Continue from wave 3; New game"));
}

TEST_CASE_FIXTURE(Player, "a cut or repeated line of daily.toml costs no other day") {
    std::string good = "format = 1\n\n[best]\n";
    for (int day = 1; day <= 31; ++day)
        good += engine::Date{engine::Date{}.days + 1 - day}.text() + " = 100\n";
    const std::string last = good.substr(good.rfind('\n', good.size() - 2) + 1);
    for (const std::string& damaged :
         {good + last, good + "2026-01-0", good + "2026-01-01 =\n", good + "[best]\n",
          support::replaced(good, "[best]", "[be"), support::replaced(good, "[best]", ""),
          support::replaced(good, "[best]\n", "[best]\n2026-01-01 = \n")}) {
        folder.write("daily.toml", damaged);
        start();
        CHECK(demo->context().daily->streak(engine::Date{}) == 31);
        demo.reset();
    }
    CHECK(folder.read("daily.toml.damaged-1") == good + last);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Player, "a daily score that met a full disk is saved at exit") {
    start(), choose("Daily run");
    {
        const FullDisk full;
        end_run();
    }
    REQUIRE_FALSE(folder.has("daily.toml"));
    restart();
    CHECK(demo->context().daily->streak(engine::Date{}) == 1);
}
#endif

} // namespace
} // namespace saved_runs
