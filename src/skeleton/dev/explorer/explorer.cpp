// Each walk goes on from a place where an earlier one found something new, as Go-Explore does.
#include "explorer/explorer.hpp"

#include "explorer/player.hpp"
#include "explorer/shrink.hpp"
#include "explorer/word_lists.hpp"
#include "platform/files.hpp"

#include <unistd.h>

#include <iostream>
#include <regex>

namespace explorer {
namespace {

namespace fs = std::filesystem;

// Work is counted, and never timed, so that a seed gives the same result on any machine.
constexpr std::int64_t work_for_walks = 1'100'000, work_for_a_fault = 700'000,
                       work_for_a_way = 250'000;
constexpr std::size_t most_faults = 20;
constexpr int most_dull_walks = 50; // in a row, that find nothing new

class Explorer {
public:
    explicit Explorer(Game& game)
        : game_{game}, flow_{game.flow},
          folder_{platform::to_path(flags_.for_plugins.at("explore"))},
          seed_{game.program.setup.seed}, random_{seed_} {
        fs::create_directories(folder_ / "faults");
        for (const auto& entry : fs::directory_iterator{folder_ / "faults"}) {
            const bool is_an_old_one = std::regex_match(platform::to_text(entry.path().filename()),
                                                        std::regex{R"(\d\d-[a-z-]+\.txt)"});
            const bool is_in_use = flags_.play && fs::equivalent(entry, *flags_.play);
            if (is_an_old_one && !is_in_use) fs::remove(entry);
        }
    }

    // It is played under this program's flow, whatever the script has.
    [[nodiscard]] Run run_of(const Script& script) const {
        const engine::Setup& own = game_.program.setup;
        Run run{script.setup, moves_of(script.lines, script.last_step)};
        if (run.setup.languages.empty()) run.setup.languages = own.languages;
        run.setup.rules.erase("flow");
        if (own.rules.contains("flow")) run.setup.rules["flow"] = own.rules.at("flow");
        run.setup.rules_hash.clear();
        return run;
    }

    void examine(const Run& run) {
        learn(attempt(game_, {run, [](Playback& playback) { Player{playback, 1}.leave(); },
                              engine::seconds(1), true, true}));
    }

    void explore() {
        for (const bool autopilot : {false, true}) {
            engine::Setup setup = game_.program.setup;
            setup.autopilot = autopilot;
            setup.rules_hash.clear(); // a recording of a fault should outlive the fix
            setup.saves.clear();
            places_.push_back({{setup}, flow_.initial});
        }
        walk(0);
        // In a build folder, `assets` is a link into the project.
        std::error_code none;
        std::set<fs::path> recordings;
        for (const auto& entry : fs::directory_iterator{
                 fs::canonical(game_.program.game->assets).parent_path() / "tests/recordings",
                 none}) {
            if (entry.path().extension() == ".txt") recordings.insert(entry);
        }
        for (const fs::path& file : recordings) {
            learn(attempt(game_, {run_of(engine::parse_script(
                                     engine::read_source(file, engine::max_script_bytes)))}));
        }
        work_ = 0;
        for (int dull = 0; work_ < work_for_walks && dull < most_dull_walks &&
                           found_.faults.size() < most_faults;) {
            const std::size_t known = found_.news.size();
            walk(next_place());
            dull = found_.news.size() == known ? dull + 1 : 0;
            if (isatty(STDERR_FILENO) != 0)
                std::cerr << "\rexploring "
                          << std::min<std::int64_t>(100 * work_ / work_for_walks, 100) << "% "
                          << summary_of(found_, flow_) << "\33[K" << std::flush;
        }
        if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\33[K";
        visit_with_large_menus();
    }

    engine::Exit report() {
        for (auto& [screen, way] : found_.ways) photograph(screen, way = shortest_way(screen, way));
        check_for_slow_clocks();
        platform::write_file(folder_ / "index.html", storyboard_of(found_, flow_));
        write_word_lists(found_, game_, folder_);
        for (const auto& [file, each] : found_.faults)
            std::cout << platform::to_text(folder_ / "faults" / file) << ": " << line_of(each.first)
                      << '\n';
        std::cout << "explored " << summary_of(found_, flow_) << '\n';
        return found_.faults.empty() ? engine::Exit::success : engine::Exit::failure;
    }

private:
    struct Place {
        Run run;
        std::string screen;
        int visits = 0;
    };

    static std::string line_of(const Fault& fault) {
        return fault.kind + " on " + fault.screen + ": " + fault.message;
    }

    // It favours screens that have rows yet to be taken, and places that are fresh and near.
    std::size_t next_place() {
        std::map<std::string, int> untaken, crowd;
        for (const fsm::StateSpec& state : flow_.states) {
            for (const fsm::RowSpec& row : state.rows)
                untaken[state.name] += found_.has_taken(state.name, row.event) ? 0 : 1;
        }
        for (const Place& place : places_) crowd[place.screen] += place.visits;
        std::pair<std::int64_t, std::size_t> best;
        for (std::size_t at = 0; at < places_.size(); ++at) {
            const Place& place = places_[at];
            const std::int64_t worth = std::int64_t{1'000'000} *
                                       (untaken[place.screen] > 0 ? 12 : 1) *
                                       random_.between(50, 100);
            best = std::max(best, {worth / (1 + place.visits) / (6 + crowd[place.screen]) /
                                       (8 + place.run.length() / 1000),
                                   at});
        }
        return best.second;
    }

    void walk(std::size_t from) {
        const Place& place = places_[from];
        const auto seed = static_cast<std::uint64_t>(random_.below(1 << 30));
        const auto wander = [&](Playback& playback) {
            Player player{playback, seed, found_.news};
            player.wander(12);
            player.leave();
            playback.look();
        };
        ++places_[from].visits;
        // A repeat doubles the work, so it is for a place's first visit, and for some others.
        learn(attempt(game_, {place.run, wander, 0, place.visits == 1 || random_.below(4) == 0}));
    }

    void visit_with_large_menus() {
        for (const auto& way : std::map{found_.ways}) {
            const auto look_around = [&](Playback& playback) {
                playback.play({.wait = engine::seconds(2)});
                playback.look();
                Player{playback, seed_}.browse();
            };
            learn(attempt(game_, {way.second.with_large_menus(), look_around}));
        }
    }

    void learn(const Outcome& outcome) {
        work_ += outcome.work;
        Step safe = outcome.run.length();
        for (const Fault& fault : outcome.faults) {
            if (fault.is_fatal()) safe = std::min(safe, fault.step - 1);
            keep(fault, outcome.run);
        }
        for (const Note& note : outcome.notes) {
            if (note.type == Note::Type::word) found_.words.insert(note.text);
            if (note.type == Note::Type::plain) found_.plain.insert(note.text);
            if (note.type == Note::Type::placed) game_.placed.insert(note.text);
        }
        std::string screen = flow_.initial;
        for (auto note = outcome.notes.begin(); note != outcome.notes.end(); ++note) {
            if (note->type == Note::Type::screen)
                reach(screen = note->text, outcome.run.until(note->step), note->step <= safe);
            if (note->type != Note::Type::news || !found_.news.insert(note->text).second ||
                note->step > safe)
                continue;
            if (note->text.starts_with("stack "))
                places_.push_back({outcome.run.until(note->step), screen});
            if (note->text.starts_with("save "))
                start_again_after(outcome.run.until(note->step), screen);
        }
        // A place that took skill or luck to reach, such as a won game, may have the same stack as
        // another.
        if (outcome.faults.empty() && outcome.run.length() > engine::seconds(100) &&
            random_.below(3) == 0) {
            const auto last =
                std::find_if(outcome.notes.rbegin(), outcome.notes.rend(),
                             [](const Note& note) { return note.type == Note::Type::screen; });
            places_.push_back({outcome.run.until(last->step), last->text});
        }
    }

    void reach(const std::string& screen, const Run& run, bool is_safe) {
        const auto size_of = [](const Run& each) {
            return std::pair{each.inputs() + 10 * each.setup.saves.size(), each.length()};
        };
        const auto [known, is_new] = found_.ways.try_emplace(screen, run);
        if (size_of(run) < size_of(known->second)) known->second = run;
        if (is_new && is_safe)
            photograph(screen, run); // this also renders its pictures once, for all later children
    }

    // A second start, with the files that a run has saved.
    void start_again_after(const Run& run, const std::string& screen) {
        engine::Setup setup = run.setup;
        ++setup.seed;
        replay(run, [&](Playback& playback) { setup.saves = playback.instance().saves().texts(); });
        places_.push_back({{setup}, flow_.initial});
        places_.push_back({run, screen});
    }

    void keep(Fault fault, Run run) {
        if (found_.faults.size() >= most_faults || !fault_keys_.insert(fault.key()).second) return;
        const Trial how = trial_for(fault);
        const auto shown_by = [&](Trial trial, const Run& candidate,
                                  std::int64_t& budget) -> std::optional<Run> {
            trial.run = candidate;
            const Outcome outcome = attempt(game_, trial);
            budget -= outcome.work + (trial.lets_clock_tick ? 30'000 : 0);
            for (const Fault& other : outcome.faults) {
                if (other.key() == fault.key()) return outcome.run.until((fault = other).step);
            }
            return std::nullopt;
        };
        Trial hasty = how, thorough = how;
        hasty.patience = 0.25;
        thorough.looks_at_last = engine::seconds(2);

        run = run.until(fault.step);
        // A difference that doesn't come every time is a clock's, which ticked between two runs.
        std::int64_t uncounted = 0;
        if (fault.needs_repeat && !(shown_by(how, run, uncounted) && shown_by(how, run, uncounted)))
            hasty.lets_clock_tick = thorough.lets_clock_tick = true;

        // The way to its screen and the last few moves are often all that it takes.
        std::int64_t budget = work_for_a_fault;
        for (std::size_t last = 0; last <= std::min<std::size_t>(3, run.moves.size()) &&
                                   found_.ways.contains(fault.screen);
             ++last) {
            Run direct = found_.ways.at(fault.screen);
            direct.moves.push_back({.wait = 40});
            direct.moves.insert(direct.moves.end(),
                                run.moves.end() - static_cast<std::ptrdiff_t>(last),
                                run.moves.end());
            if (direct.inputs() < run.inputs()) run = shown_by(hasty, direct, budget).value_or(run);
        }
        const Run small = shrunk(
            run,
            [&](const Run& candidate, std::int64_t& left) {
                return shown_by(hasty, candidate, left);
            },
            budget);
        run = shown_by(thorough, small, budget).value_or(run);

        const std::string file =
            std::to_string(101 + found_.faults.size()).substr(1) + "-" + fault.kind + ".txt";
        platform::write_file(folder_ / "faults" / file,
                             run.recording() + "# fault: " + line_of(fault).substr(0, 1000) + "\n");
        found_.faults[file] = {fault, run};
    }

    [[nodiscard]] Trial trial_for(const Fault& fault) const {
        Trial trial{.repeats = fault.needs_repeat,
                    .lets_clock_tick = fault.needs_repeat && has_slow_clock_};
        if (fault.kind == "stuck")
            trial.then = [](Playback& playback) { Player{playback, 1}.leave(); };
        return trial;
    }

    [[nodiscard]] Run shortest_way(const std::string& screen, const Run& way) const {
        const auto arrives = [&](const Run& run, std::int64_t& budget) -> std::optional<Run> {
            const Outcome outcome = attempt(game_, {run});
            budget -= outcome.work;
            for (const Note& note : outcome.notes) {
                if (note.type == Note::Type::screen && note.text == screen)
                    return outcome.run.until(note.step);
            }
            return std::nullopt;
        };
        return shrunk(way, arrives, work_for_a_way);
    }

    // It is taken once the screen has settled, unless it leaves by itself before that.
    void photograph(const std::string& screen, const Run& way) {
        const fs::path stem = folder_ / screen;
        platform::write_file(fs::path{stem} += ".txt", way.recording());
        for (const Step wait : {120, 10, 0}) {
            Run run = way;
            run.moves.push_back({.wait = wait});
            const Outcome outcome = attempt(game_, {run});
            if (outcome.screen != screen ||
                std::any_of(outcome.faults.begin(), outcome.faults.end(),
                            std::mem_fn(&Fault::is_fatal)))
                continue;
            return replay(run, [&](Playback& playback) {
                playback.look();
                playback.draw();
                game_.program.devices.canvas.save(fs::path{stem} += ".png");
                photographed_[screen] = {run, playback.moments};
            });
        }
    }

    // A clock that counts seconds gives the same in two runs that follow each other at once.
    void check_for_slow_clocks() {
        has_slow_clock_ = true;
        sleep(1);
        for (const auto& [screen, first] : photographed_) {
            bool is_same = true;
            replay(first.first, [&, &then = first.second](Playback& playback) {
                is_same = (playback.look(), playback.moments == then);
            });
            if (is_same) continue;
            const Outcome outcome =
                attempt(game_, {.run = first.first, .repeats = true, .lets_clock_tick = true});
            for (const Fault& fault : outcome.faults) keep(fault, outcome.run);
        }
    }

    // In this process, so it is only for a run that a child has survived.
    void replay(const Run& run, const std::function<void(Playback&)>& then) const {
        const Journal unread;
        Playback playback{game_, run, unread};
        for (const Move& move : run.moves) playback.play(move);
        then(playback);
        game_.program.notices = {};
    }

    Game& game_;
    const engine::Flags& flags_ = game_.program.flags;
    const fsm::Spec& flow_;
    fs::path folder_;
    std::uint64_t seed_;
    fsm::Random random_;
    Discoveries found_;
    std::vector<Place> places_;
    std::set<std::string> fault_keys_;
    std::map<std::string, std::pair<Run, std::vector<Moment>>> photographed_;
    std::int64_t work_ = 0;
    bool has_slow_clock_ = false;
};

} // namespace

engine::Exit explore(engine::Program& program, const Script& script) {
    program.notices = {}; // those of the start have been printed, and aren't a run's faults
    Game game{program};
    Explorer explorer{game};
    program.flags.play ? explorer.examine(explorer.run_of(script)) : explorer.explore();
    return explorer.report();
}

} // namespace explorer
