#include "explorer/shrink.hpp"

namespace explorer {
namespace {

// The time that those moves took goes with them, or is left as a wait.
Run without(Run run, std::size_t first, std::size_t count, bool keeps_time) {
    const Step length = run.length();
    const auto from = run.moves.begin() + static_cast<std::ptrdiff_t>(first);
    run.moves.erase(from, from + static_cast<std::ptrdiff_t>(count));
    if (!keeps_time) return run;
    if (first == 0) run.moves.insert(run.moves.begin(), Move{.wait = 0});
    run.moves[first == 0 ? 0 : first - 1].wait += length - run.length();
    return run;
}

Run with_waits_of_at_most(Run run, Step longest) {
    for (Move& move : run.moves) move.wait = std::min(move.wait, longest);
    return run;
}

} // namespace

Run shrunk(Run run, const Judge& judge, std::int64_t budget) {
    const auto size_of = [](const Run& each) {
        return std::tuple{each.inputs(), each.setup.saves.size(), each.setup.autopilot,
                          each.length()};
    };
    const auto takes = [&](const Run& smaller) {
        if (budget <= 0 || size_of(smaller) >= size_of(run)) return false;
        const std::optional<Run> shown = judge(smaller, budget);
        if (shown) run = *shown;
        return shown.has_value();
    };

    for (auto before = size_of(run);; before = size_of(run)) {
        for (const Step longest : {30, 600}) takes(with_waits_of_at_most(run, longest));
        // Halves, quarters and so on. The last few sizes slide, to find a visit that led nowhere.
        for (std::size_t count = run.moves.size() / 2; count > 0;
             count = count > 8 ? count / 2 : count - 1) {
            for (std::size_t first = 0; first + count <= run.moves.size() && budget > 0;) {
                const bool is_gone = takes(without(run, first, count, false)) ||
                                     (run.inputs() > without(run, first, count, false).inputs() &&
                                      takes(without(run, first, count, true)));
                if (!is_gone) first += count > 8 ? count / 2 : 1;
            }
        }
        Run with_no_saves = run;
        with_no_saves.setup.saves.clear();
        takes(with_no_saves);
        Run with_no_bot = run;
        with_no_bot.setup.autopilot = false;
        takes(with_no_bot);
        if (size_of(run) == before) return run;
    }
}

} // namespace explorer
