// Each walk goes on from a place where an earlier one found something new, as in Go-Explore, by
// Ecoffet and others. To keep the best way to each place comes from Mouret and Clune's MAP-Elites.
#include "explorer/explorer.hpp"

#include "explorer/album.hpp"
#include "explorer/fault_folder.hpp"
#include "explorer/frontier.hpp"
#include "explorer/player.hpp"
#include "explorer/shrink.hpp"
#include "explorer/word_lists.hpp"
#include "platform/files.hpp"

#include <unistd.h>

#include <cmath>
#include <iostream>

namespace explorer {
namespace {

namespace fs = std::filesystem;

// Work is counted, and never timed, so that a seed gives the same result on any machine.
constexpr std::int64_t work_for_walks = 42'000'000, work_for_a_way = 400'000;

class Explorer {
public:
    Explorer(Game& game, fs::path folder)
        : game_{game}, flow_{game.flow}, folder_{std::move(folder)},
          random_{game.program.setup.seed} {}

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

    // It writes nothing but the faults that it finds.
    void examine(const Run& run) {
        const auto leave = [](Playback& playback) { Player{playback, 1}.leave(); };
        const Outcome outcome = attempt(game_, {run, leave, engine::seconds(1), true, true});
        for (const Note& note : outcome.notes) {
            if (note.type == Note::Type::screen)
                found_.ways.try_emplace(note.text, outcome.run.until(note.step));
            if (note.type == Note::Type::news) found_.news.insert(note.text);
        }
        for (const Fault& fault : outcome.faults) faults_.keep(fault, outcome.run);
    }

    void explore(double effort) {
        faults_.clear();
        engine::Setup setup = game_.program.setup;
        setup.autopilot = false;
        setup.rules_hash.clear(); // a recording of a fault should outlive the fix
        setup.saves.clear();
        const Place start = start_of({setup});
        frontier_.add(start, {{"stack", flow_.initial}});
        walk(start);
        play_recordings();
        walk_until(work_for_walks / 2, effort);
        let_the_bot_play();
        walk_until(work_for_walks, effort);
        if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\33[K";
        visit_with_large_menus();

        for (auto& [screen, way] : found_.ways)
            album_.photograph(screen, way = shortest_way(screen, way));
        album_.check_for_slow_clocks(faults_);
        platform::write_file(folder_ / "index.html", storyboard_of(found_, flow_));
        write_word_lists(found_, game_, folder_);
        std::cout << gaps_of(found_, flow_);
    }

    [[nodiscard]] engine::Exit report() const {
        for (const auto& [file, fault] : found_.faults)
            std::cout << platform::to_text(folder_ / "faults" / file) << ": " << fault.line()
                      << '\n';
        std::cout << "explored " << summary_of(found_, flow_) << '\n';
        return found_.faults.empty() ? engine::Exit::success : engine::Exit::failure;
    }

private:
    void play_recordings() {
        // In a build folder, `assets` is a link into the project.
        const fs::path project = fs::canonical(game_.program.game->assets).parent_path();
        std::error_code none;
        std::set<fs::path> recordings;
        for (const auto& entry : fs::directory_iterator{project / "tests/recordings", none}) {
            if (entry.path().extension() == ".txt") recordings.insert(entry);
        }
        for (const fs::path& file : recordings) {
            learn(attempt(game_, {run_of(engine::parse_script(
                                     engine::read_source(file, engine::max_script_bytes)))}));
        }
    }

    // It gives up early on a small game, once it has long found nothing new.
    void walk_until(std::int64_t limit, double effort) {
        const auto scaled = [&](std::int64_t work) {
            return std::llround(effort * static_cast<double>(work));
        };
        while (work_ < scaled(limit) && !faults_.is_full() &&
               work_ < scaled(work_for_walks / 20) +
                           std::max<std::int64_t>(scaled(3), 3) * work_at_last_news_) {
            walk(frontier_.next(unfinished(), random_));
            if (isatty(STDERR_FILENO) != 0)
                std::cerr << "\rexploring "
                          << std::min<std::int64_t>(100 * work_ / scaled(work_for_walks), 100)
                          << "% " << summary_of(found_, flow_) << "\33[K" << std::flush;
        }
    }

    // The screens that have rows yet to be taken. One that leads to an unseen screen counts most.
    [[nodiscard]] Frontier::Shares unfinished() const {
        Frontier::Shares screens;
        for (const fsm::StateSpec& state : flow_.states) {
            for (const fsm::RowSpec& row : state.rows) {
                if (found_.has_taken(state.name, row.event)) continue;
                const bool leads_on = !row.to.empty() && !found_.ways.contains(row.to[0].state);
                screens[state.name] = std::max(screens[state.name], leads_on ? 6 : 2);
            }
        }
        return screens;
    }

    void walk(Place place) {
        const std::int64_t before = work_;
        const bool is_first = place.visits == 0;
        if (!is_first && has_saved_ && random_.below(12) == 0)
            place = started_again_after(place.run());
        const auto wander = [&]() -> Moves {
            return [&, seed = random_.next()](Playback& playback) {
                Player player{playback, seed};
                player.wander(is_first ? 15 : 140);
                if (!faults_.knows_as_stuck(playback.screen())) player.leave();
                playback.look();
            };
        };
        // To paint and to repeat take several times the work, so few walks do.
        const bool is_thorough = is_first || random_.below(10) == 0;
        // A long way is played once for several walks.
        std::vector<Moves> branches(
            is_thorough ? 0
                        : std::min<std::size_t>(static_cast<std::size_t>(place.step) / 2000, 3));
        std::generate(branches.begin(), branches.end(), wander);
        const Trial trial{.run = place.run(),
                          .then = wander(),
                          .repeats = is_thorough,
                          .paints = is_thorough,
                          .compares_every = 32};
        for (const Outcome& outcome : attempt(game_, trial, branches)) learn(outcome, place);
        frontier_.charge(work_ - before);
    }

    // A screen may have a row that only a win takes.
    void let_the_bot_play() {
        for (const auto& each : unfinished()) {
            const std::string& screen = each.first;
            if (!found_.ways.contains(screen)) continue;
            Run run = found_.ways.at(screen);
            run.setup.autopilot = true;
            const auto watch = [](Playback& playback) {
                playback.play_until_change({.wait = engine::seconds(1200)});
                playback.look();
            };
            learn(attempt(game_, {.run = run, .then = watch, .paints = false}));
        }
    }

    void visit_with_large_menus() {
        for (const auto& way : std::map{found_.ways}) {
            const auto look_around = [&](Playback& playback) {
                playback.play({.wait = engine::seconds(2)});
                playback.look();
                Player{playback, 1}.browse();
            };
            learn(attempt(game_, {way.second.with_large_menus(), look_around}));
        }
    }

    void learn(const Outcome& outcome, const Place& from = {}) {
        work_ += outcome.work;
        Step safe = outcome.run.length();
        for (const Fault& fault : outcome.faults) {
            if (fault.is_fatal()) safe = std::min(safe, fault.step - 1);
            faults_.keep(fault, outcome.run);
        }
        const Place::Walk walk{from.walk, from.step,
                               from.walk ? Run{{}, outcome.run.after(from.step)} : outcome.run};
        Place place{std::make_shared<const Place::Walk>(walk), 0, flow_.initial};
        std::vector<Feature> before;
        for (const Note& note : outcome.notes) {
            place.step = note.step;
            if (note.type == Note::Type::screen) place.screen = note.text;
            if (note.step < from.step &&
                (note.type == Note::Type::screen || note.type == Note::Type::scene ||
                 note.type == Note::Type::news))
                continue; // an earlier walk has had it
            switch (note.type) {
            case Note::Type::word: found_.words.insert(note.text); break;
            case Note::Type::plain: found_.plain.insert(note.text); break;
            case Note::Type::placed: game_.placed.insert(note.text); break;
            case Note::Type::tried:
                game_.tries.add(Name{std::stoull(note.text.substr(1))}, note.text[0] == '+');
                break;
            case Note::Type::screen:
                before.clear();
                reach(place, note.step <= safe);
                break;
            case Note::Type::news:
                if (found_.news.insert(note.text).second && note.step <= safe)
                    follow_up(note.text, place);
                break;
            case Note::Type::scene: // what the bot reaches would crowd out what a player can
                if (note.step > safe || outcome.run.setup.autopilot) break;
                if (frontier_.add(place, features_in(note.text), before))
                    work_at_last_news_ = work_;
                before = features_in(note.text);
                break;
            default: break;
            }
        }
    }

    void reach(const Place& place, bool is_safe) {
        const auto size_of = [](const Run& each) {
            return std::pair{each.inputs() + 10 * each.setup.saves.size(), each.length()};
        };
        const auto known = found_.ways.find(place.screen);
        const bool is_new = known == found_.ways.end();
        if (!is_new && place.step > 2 * known->second.length()) return;
        const Run run = place.run();
        if (is_new || size_of(run) < size_of(known->second)) found_.ways[place.screen] = run;
        // This also renders its pictures once, for all later children.
        if (is_new && is_safe) album_.photograph(place.screen, run);
    }

    void follow_up(const std::string& news, const Place& place) {
        work_at_last_news_ = work_;
        if (news.starts_with("row ")) {
            frontier_.add(place, {{"row", news}});
            frontier_.add_urgent(place);
        } else {
            has_saved_ = true;
            frontier_.add_urgent(started_again_after(place.run()));
        }
    }

    // A second start, with the files that a run has saved.
    [[nodiscard]] Place started_again_after(const Run& run) {
        engine::Setup setup = run.setup;
        ++setup.seed;
        replay(game_, run,
               [&](Playback& playback) { setup.saves = playback.instance().saves().texts(); });
        work_ += run.length();
        return start_of({setup});
    }

    [[nodiscard]] Place start_of(const Run& run) const {
        return {std::make_shared<const Place::Walk>(Place::Walk{.rest = run}), 0, flow_.initial};
    }

    [[nodiscard]] Run shortest_way(const std::string& screen, const Run& way) const {
        const auto arrives = [&](const Run& run, std::int64_t& budget) -> std::optional<Run> {
            const Outcome outcome = attempt(game_, {.run = run, .paints = false});
            budget -= outcome.work;
            for (const Note& note : outcome.notes) {
                if (note.type == Note::Type::screen && note.text == screen)
                    return outcome.run.until(note.step);
            }
            return std::nullopt;
        };
        return shrunk(way, arrives, work_for_a_way);
    }

    Game& game_;
    const fsm::Spec& flow_;
    fs::path folder_;
    fsm::Random random_;
    Discoveries found_;
    FaultFolder faults_{game_, found_, folder_ / "faults"};
    Frontier frontier_;
    Album album_{game_, folder_};
    std::int64_t work_ = 0, work_at_last_news_ = 0;
    bool has_saved_ = false;
};

} // namespace

engine::Exit explore(engine::Program& program, const Script& script, double effort) {
    program.notices = {}; // those of the start have been printed, and aren't a run's faults
    Game game{program};
    Explorer explorer{game, platform::to_path(program.flags.for_plugins.at("explore"))};
    program.flags.play ? explorer.examine(explorer.run_of(script)) : explorer.explore(effort);
    return explorer.report();
}

} // namespace explorer
