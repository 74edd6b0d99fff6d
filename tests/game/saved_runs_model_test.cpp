// Random play in two copies of the game, against a model of what their files must then hold.
#include "fsm/random.hpp"
#include "game/saved_runs.hpp"

#ifndef _WIN32
namespace saved_runs {
namespace {

using game::Run;
using game::RunId;
using game::RunKind;

struct Model {
    std::map<RunId, std::pair<std::string, int>> lines; // a name and a score
    std::map<RunId, int> places;                        // a wave
    std::optional<int> daily;

    bool operator==(const Model&) const = default;
};

Model found_in(const game::Context& context) {
    Model found;
    for (const game::HighScore& line : context.scores->best(game::Difficulty::normal))
        REQUIRE(found.lines.try_emplace(line.id, line.name, line.score).second);
    for (const Run& run : context.saved_runs->all())
        REQUIRE(found.places.try_emplace(run.id, run.wave).second);
    if (context.daily->streak(context.today) > 0) found.daily = context.daily->best(context.today);
    return found;
}

// A moment of a run. A rewind brings one back, while the files stay as they are.
struct Moment {
    game::RunSaver saver;
    Run run;
    std::optional<int> place;
    bool is_over = false;
};

// Does what the screens do, and tells the model what must follow.
class Tab {
public:
    Tab(const support::Folder& folder, Model& model, fsm::Random& random)
        : demo_{open(folder, static_cast<std::uint64_t>(random.below(1'000'000)))}, model_{model},
          random_{random} {}

    [[nodiscard]] game::Context& context() const { return demo_->context(); }
    void catch_up() const { demo_->observer<engine::Upkeep>().follow_other_copies(); }
    void save_again() const { demo_->save_again(); }
    void exit() { leave(), demo_->finish(); }

    void act(bool is_disk_full) {
        is_disk_full_ = is_disk_full;
        if (past_.empty()) return begin();
        const int choice = random_.below(8);
        if (choice == 0) return leave();
        if (choice == 1) {
            for (int back = random_.below(4); back > 0 && past_.size() > 1; --back)
                past_.pop_back();
        } else {
            past_.push_back(Moment{now()});
        }
        if (now().is_over) return sign();
        now().run.score += random_.below(3) * 100;
        choice <= 3 ? end(choice == 2) : play(choice >= 6);
    }

    void play_a_short_run() {
        leave();
        start(game::new_run(context()));
        now().run.score = 50;
        end(false);
    }

private:
    Moment& now() { return past_.back(); }

    void begin() {
        const std::vector<Run> saved = context().saved_runs->all();
        const int choice = random_.below(7);
        if (choice >= 4 && !saved.empty())
            return start(
                saved[static_cast<std::size_t>(random_.below(static_cast<int>(saved.size())))]);
        if (choice == 0) return start(game::daily_run(context(), context().today));
        if (choice == 1) return start(game::new_run(context(), RunKind::endless));
        if (choice == 2) return start(game::new_run(context(), RunKind::lessons));
        start(game::run_in_place_of(game::own_saved_run(context()), context()));
    }

    void start(const Run& run) {
        if (run.replaces) expect_end(*run.replaces);
        past_.push_back({game::RunSaver{context()}, run});
        if (model_.places.contains(run.id)) now().place = run.wave;
        now().saver.begin(run);
    }

    void play(bool clears_wave) {
        Run& run = now().run;
        if (clears_wave) ++run.wave;
        if (clears_wave && run.kind != RunKind::daily)
            model_.places[run.id] = *(now().place = run.wave);
        if (now().place) model_.places.try_emplace(run.id, *now().place);
        if (run.kind == RunKind::daily && run.score > 0) expect_end(run); // it is saved as it rises
        now().saver.follow(run, false, false);
    }

    void end(bool won) {
        const Run& run = now().run;
        expect_end(run);
        if (won && run.kind != RunKind::daily) model_.places[run.id] = run.wave + 1;
        now().is_over = true;
        now().saver.follow(run, true, won);
    }

    void sign() {
        const std::string name = "N" + std::to_string(random_.below(1000));
        if (!now().saver.rank()) return;
        game::sign_score(context(), now().run.id, name);
        model_.lines.at(now().run.id).first = name;
    }

    void leave() {
        if (past_.empty()) return;
        const Run& run = now().run;
        if (!now().is_over && now().place) model_.places[run.id] = *now().place;
        if (!now().is_over && !model_.places.contains(run.id)) expect_end(run);
        now().saver.leave(run);
        past_.clear();
    }

    // A run whose score can't be saved yet keeps its place.
    void expect_end(const Run& run) {
        if (run.kind == RunKind::daily)
            return void(model_.daily = std::max(model_.daily.value_or(0), run.score));
        if (!is_disk_full_ || run.score == 0) model_.places.erase(run.id);
        if (run.score == 0) return;
        auto& line = model_.lines.try_emplace(run.id, context().player->name, 0).first->second;
        line.second = std::max(line.second, run.score);
    }

    Demo demo_;
    Model& model_;
    fsm::Random& random_;
    std::deque<Moment> past_; // of the run that is on the screen, if one is
    bool is_disk_full_ = false;
};

TEST_CASE("no line of the scores is lost, doubled or renamed, and each run that can go on is kept" *
          doctest::test_suite("slow")) {
    int acts = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        const support::Folder folder;
        fsm::Random random{seed};
        Model model;
        std::array<std::optional<Tab>, 2> tabs;
        for (auto& tab : tabs) tab.emplace(folder, model, random);

        // It stops before the table of ten is full.
        for (int turn = 0; turn < 150 && model.lines.size() <= 6; ++turn, ++acts) {
            CAPTURE(turn);
            const auto first = static_cast<std::size_t>(random.below(2));
            auto &tab = tabs.at(first), &other = tabs.at(1 - first);
            const int choice = random.below(24);
            if (choice == 0) {
                tab->exit();
                tab.emplace(folder, model, random);
            } else if (choice <= 3) {
                if (const FullDisk full; true) tab->act(true), tab->act(true);
                if (choice == 1) Tab{folder, model, random}.play_a_short_run();
                tab->save_again();
            } else {
                tab->act(false);
            }
            for (const auto* each : {&tab, &other}) {
                (*each)->catch_up();
                REQUIRE((found_in((*each)->context()) == model));
            }
        }
    }
    CHECK(acts > 400);
}

} // namespace
} // namespace saved_runs
#endif
