#include "explorer/fault_folder.hpp"

#include "explorer/player.hpp"
#include "explorer/shrink.hpp"
#include "platform/files.hpp"

#include <regex>

namespace explorer {

namespace fs = std::filesystem;

FaultFolder::FaultFolder(Game& game, Discoveries& found, fs::path path)
    : game_{game}, found_{found}, path_{std::move(path)} {
    fs::create_directories(path_);
}

void FaultFolder::clear() const {
    const std::regex ours{R"(\d\d+-[a-z-]+\.txt)"};
    for (const auto& entry : fs::directory_iterator{path_}) {
        if (std::regex_match(platform::to_text(entry.path().filename()), ours)) fs::remove(entry);
    }
}

bool FaultFolder::knows_as_stuck(const std::string& screen) const {
    return std::any_of(found_.faults.begin(), found_.faults.end(), [&](const auto& each) {
        return each.second.kind == "stuck" && each.second.screen == screen;
    });
}

void FaultFolder::keep(Fault fault, Run run) {
    const bool is_known = fault.shares_a_sign_with(signs_);
    signs_.insert(fault.signs.begin(), fault.signs.end());
    if (is_known || is_full()) return;
    run = shortened(fault, std::move(run));
    const std::string text = run.recording() + "# fault: " + fault.line().substr(0, 1000) + "\n";

    // It replaces no file, unless that is the same.
    for (std::size_t number = found_.faults.size() + 1;; ++number) {
        const std::string name =
            (number < 10 ? "0" : "") + std::to_string(number) + "-" + fault.kind + ".txt";
        if (fs::exists(path_ / name) &&
            engine::read_source(path_ / name, engine::max_script_bytes).text != text)
            continue;
        platform::write_file(path_ / name, text);
        found_.faults.emplace(name, fault);
        return;
    }
}

// It also makes `fault` what the shorter run shows.
Run FaultFolder::shortened(Fault& fault, Run run) const {
    constexpr std::int64_t work_for_a_fault = 6'000'000;
    const std::set<std::string> signs = fault.signs;
    Trial how{.repeats = fault.needs_repeat,
              .lets_clock_tick = fault.needs_repeat && lets_clock_tick};
    if (fault.kind == "stuck") how.then = [](Playback& playback) { Player{playback, 1}.leave(); };
    const auto shown_by = [&](Trial trial, const Run& candidate,
                              std::int64_t& budget) -> std::optional<Run> {
        trial.run = candidate;
        const Outcome outcome = attempt(game_, trial);
        budget -= outcome.work + (trial.lets_clock_tick ? 1'000'000 : 0);
        for (const Fault& other : outcome.faults) {
            if (other.shares_a_sign_with(signs)) return outcome.run.until((fault = other).step);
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
    for (std::size_t last = 0;
         last <= std::min<std::size_t>(3, run.moves.size()) && found_.ways.contains(fault.screen);
         ++last) {
        Run direct = found_.ways.at(fault.screen);
        direct.moves.push_back({.wait = 40});
        direct.moves.insert(direct.moves.end(), run.moves.end() - static_cast<std::ptrdiff_t>(last),
                            run.moves.end());
        if (direct.inputs() < run.inputs()) run = shown_by(hasty, direct, budget).value_or(run);
    }
    const Run small = shrunk(
        run,
        [&](const Run& candidate, std::int64_t& left) { return shown_by(hasty, candidate, left); },
        budget);
    return shown_by(thorough, small, budget).value_or(run);
}

} // namespace explorer
