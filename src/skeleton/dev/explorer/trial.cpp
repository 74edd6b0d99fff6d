#include "explorer/trial.hpp"

#include "explorer/child.hpp"

#include <unistd.h>

#include <iostream>
#include <sstream>

namespace explorer {
namespace {

Run with_noted_moves(const Run& start, const Journal& journal) {
    const Step furthest = journal.progress().furthest;
    std::vector<Script::Line> lines = start.until(furthest).lines();
    for (const Note& note : journal.notes()) {
        if (note.type == Note::Type::input) lines.push_back({note.step, note.input});
        if (note.type == Note::Type::select)
            lines.push_back({note.step, engine::SelectItem{note.text}});
    }
    return {start.setup, moves_of(lines, furthest)};
}

// The note of a fault. Its signs are the fact that differs and the screen that has it.
std::string difference(const Moment& first, const Moment& second, Step step) {
    std::istringstream these{first.facts}, those{second.facts};
    std::string what = "another picture the second time";
    const std::string stack = first.facts.substr(0, first.facts.find('\n'));
    std::string signs = '\0' + stack.substr(0, stack.find(','));
    for (std::string one, other; std::getline(these, one);) {
        if (std::getline(those, other) && one == other) continue;
        what = one + " the first time, and " + other + " the second";
        signs += '\0' + one.substr(0, one.find('='));
        break;
    }
    return "differs: step " + std::to_string(step) + " has " + what +
           "; look for a static variable or a clock" + signs;
}

void repeat(Game& game, const Trial& trial, const std::vector<Moment>& first,
            const Journal& journal) {
    const Run run = with_noted_moves(trial.run, journal);
    journal.progress().is_repeat = true;
    if (trial.lets_clock_tick) sleep(1);
    Playback playback{game, run, journal};
    const std::vector<Moment>& second = playback.moments.emplace();
    playback.keeps_every = trial.compares_every;
    playback.wants_look = playback.wants_paint = [&](Step step) {
        if (step % 64 == 0) feed_watchdog(trial.patience);
        return step <= std::ssize(first) &&
               first[static_cast<std::size_t>(step - 1)].picture.has_value();
    };
    for (const Move& move : run.moves) {
        const auto compared = std::ssize(second);
        feed_watchdog(trial.patience);
        playback.play(move);
        const auto [one, other] =
            std::mismatch(first.begin() + std::min(compared, std::ssize(first)), first.end(),
                          second.begin() + compared, second.end());
        if (one == first.end() || other == second.end()) continue;
        const Step step = one - first.begin() + 1;
        return journal.add({Note::Type::fault, step, difference(*one, *other, step)});
    }
}

void play(Game& game, const Trial& trial, const Journal& journal, const Moves& branch_out) {
    std::optional<std::vector<Moment>> moments;
    {
        feed_watchdog(trial.patience);
        Playback playback{game, trial.run, journal};
        const Step end = trial.run.length();
        playback.wants_look = [&](Step step) {
            const bool looks = step > end ? step % 600 == 0
                                          : step >= end - trial.looks_at_last ||
                                                step == end - steps_between_two_looks;
            if (looks || step % 256 == 0) feed_watchdog(trial.patience);
            return looks;
        };
        playback.wants_paint = [&, looks = 0](Step step) mutable {
            return trial.paints &&
                   (step == end || (step > end - trial.looks_at_last && ++looks % 16 == 0));
        };
        if (trial.repeats) playback.moments.emplace();
        playback.keeps_every = trial.compares_every;
        for (const Move& move : trial.run.moves) playback.play(move);
        branch_out(playback);
        if (trial.then) trial.then(playback);
        playback.instance().screens().finish();
        moments = std::move(playback.moments);
    }
    if (moments) repeat(game, trial, *moments, journal);
}

Outcome outcome_of(const Game& game, const Trial& trial, const Journal& journal) {
    constexpr int work_of_a_start = 15'000, work_of_a_second = 3'000'000;
    const Journal::Progress& progress = journal.progress();
    Outcome outcome{
        with_noted_moves(trial.run, journal),
        journal.notes(),
        {},
        game.flow.initial,
        progress.work + work_of_a_start +
            static_cast<int>(progress.has_hung ? trial.patience * work_of_a_second : 0)};

    std::map<Step, std::string> screens{{0, outcome.screen}}; // from each step on
    for (const Note& note : outcome.notes) {
        if (note.type == Note::Type::screen) screens[note.step] = note.text;
        if (note.type != Note::Type::fault) continue;
        const bool is_last = &note == &outcome.notes.back();
        const fsm::Names& states = game.program.game->vocabulary.states;
        Fault fault{note, is_last && progress.drawing >= 0
                              ? states[static_cast<fsm::StateId>(progress.drawing)]
                              : std::prev(screens.upper_bound(note.step))->second};
        fault.needs_repeat = progress.is_repeat && is_last;
        outcome.faults.push_back(fault);
    }
    outcome.screen = screens.rbegin()->second;
    return outcome;
}

} // namespace

Outcome attempt(Game& game, const Trial& trial) {
    return attempt(game, trial, {}).back();
}

std::vector<Outcome> attempt(Game& game, const Trial& trial, const std::vector<Moves>& branches) {
    const Journal journal;
    const std::vector<Journal> ends(branches.size());
    const auto branch_out = [&](Playback& playback) {
        for (std::size_t at = 0; at < branches.size(); ++at) {
            const Journal before;
            before.copy_from(journal);
            in_a_child(journal, [&] {
                journal.progress().work = 0; // the way here is counted once
                feed_watchdog(trial.patience);
                branches[at](playback);
                playback.instance().screens().finish();
            });
            ends[at].copy_from(journal);
            journal.copy_from(before);
        }
        feed_watchdog(trial.patience);
    };
    in_a_child(journal, [&] { play(game, trial, journal, branch_out); });

    std::vector<Outcome> outcomes;
    for (const Journal& end : ends) {
        const bool has_run = end.progress().furthest > 0; // the way there may have ended in a crash
        if (has_run) outcomes.push_back(outcome_of(game, trial, end));
    }
    outcomes.push_back(outcome_of(game, trial, journal));
    return outcomes;
}

void replay(Game& game, const Run& run, const Moves& then) {
    const Journal unread;
    std::cerr.setstate(std::ios::failbit); // the child has reported its warnings
    Playback playback{game, run, unread};
    for (const Move& move : run.moves) playback.play(move);
    then(playback);
    game.program.notices = {};
    std::cerr.clear();
}

} // namespace explorer
