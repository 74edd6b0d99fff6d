// The game's own files: settings, high scores and a saved run.
#include "engine/save/store.hpp"
#include "engine/save/typed_files.hpp"
#include "game/context.hpp"
#include "game/everything.hpp"
#include "support/program.hpp"

using namespace game;
using support::has;

namespace {

struct Copy {
    explicit Copy(const support::Folder& folder) : store{folder.path, {}, notices} {
        saves.read_from(store);
    }

    void add(HighScore line) {
        line.id = static_cast<RunId>(line.score);
        scores.change([&](ScoreTable& table) { table.put(line); });
    }

    engine::Notices notices;
    engine::Store store;
    engine::Saves saves{{}, &store};
    engine::SettingsOf<Settings> settings{saves};
    engine::Record<ScoreTable> scores{saves, "scores"};
    engine::Record<SavedRuns> runs{saves, "run"};
};

std::string row(const std::string& difficulty, int score) {
    return "[[scores]]\ndifficulty = '" + difficulty +
           "'\nname = 'N'\nscore = " + std::to_string(score) + "\n";
}

} // namespace

TEST_CASE("files of format 1 open whole, also as people save them") {
    const support::Folder folder;
    for (const bool by_hand : {false, true}) {
        for (const char* name : {"settings.toml", "scores.toml", "run.toml"}) {
            const std::string text =
                support::read(support::source_dir / "tests/fixtures/format-1" / name);
            folder.write(name, by_hand ? support::as_saved_by_hand(text) : text);
        }
        const Copy copy{folder};
        const Settings& read = *copy.settings;
        CHECK((read.difficulty == Difficulty::hard && read.music_volume == 30 &&
               read.effects_volume == 90 && read.fullscreen && read.window_height == 720 &&
               read.reduce_motion == true && !read.pause_on_lost_focus));
        CHECK(read.keymap.fill_in("{run_left}{jump}", engine::Device::keyboard) ==
              "[J][Left Shift]");
        CHECK(read.keymap.fill_in("{jump}{duck}", engine::Device::pad) == "[X][RT]");
        const Copy again{folder}; // which must give the same ids
        CHECK(copy.scores->best(Difficulty::easy) ==
              std::vector<HighScore>{{Difficulty::easy,
                                      "Zoë \"Ж\" \\",
                                      61200,
                                      10,
                                      true,
                                      {},
                                      again.scores->best(Difficulty::easy).at(0).id}});
        CHECK(copy.runs->all() == std::vector<Run>{{.difficulty = Difficulty::easy,
                                                    .seed = UINT64_MAX - 1,
                                                    .wave = 4,
                                                    .score = 7350,
                                                    .lives = 2,
                                                    .id = again.runs->all().at(0).id}});
        CHECK(copy.notices.showing().empty());
    }
}

TEST_CASE("a name comes back as it was typed") {
    for (const char* name :
         {"a\"b'c", "C:\\new\\", "Ελένη", "名前🎮", "'''", "# = [x]", "%s{jump}"}) {
        const support::Folder folder;
        Copy{folder}.add({.name = name, .score = 1});
        CHECK(Copy{folder}.scores->best(Difficulty::normal).at(0).name == name);
    }
}

TEST_CASE("the best ten of each difficulty are kept") {
    const support::Folder folder;
    for (int score = 101; score <= 112; ++score) Copy{folder}.add({.score = score});
    Copy{folder}.add({.difficulty = Difficulty::easy, .score = 1});
    const ScoreTable scores = *Copy{folder}.scores;
    CHECK(scores.best(Difficulty::normal).size() == 10);
    CHECK(scores.best(Difficulty::easy).size() == 1);
    CHECK(scores.rank_of(111) == 2);
    CHECK_FALSE(scores.rank_of(102));
    CHECK_FALSE(has(folder.read("scores.toml"), "score = 102"));
}

TEST_CASE("an eleventh score, added by hand or with a misspelt difficulty, costs no other") {
    for (const char* difficulty : {"normal", "hrad"}) {
        const support::Folder folder;
        std::string text = "format = 1\n" + row(difficulty, 111);
        for (int score = 101; score <= 110; ++score) text += row("normal", score);
        folder.write("scores.toml", text);
        Copy{folder}.add({.score = 112});
        for (int score = 101; score <= 112; ++score)
            CHECK(has(folder.read("scores.toml"), "score = " + std::to_string(score)));
        CHECK(Copy{folder}.scores->best(Difficulty::normal).size() == 10);
    }
}

TEST_CASE("a score that couldn't be saved joins another copy's, in a table of ten") {
    const support::Folder folder;
    for (int score = 101; score <= 110; ++score) Copy{folder}.add({.score = score});
    Copy first{folder};
    support::fs::rename(folder / "scores.toml", folder / "away");
    support::fs::create_directory(folder / "scores.toml");
    first.add({.score = 201});
    support::fs::remove(folder / "scores.toml");
    support::fs::rename(folder / "away", folder / "scores.toml");
    Copy{folder}.add({.score = 202});
    first.add({.score = 203});
    for (int score : {201, 202, 203, 104})
        CHECK(has(folder.read("scores.toml"), std::to_string(score)));
    CHECK_FALSE(has(folder.read("scores.toml"), "score = 103"));
}
