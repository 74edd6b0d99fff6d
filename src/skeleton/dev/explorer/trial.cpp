#include "explorer/trial.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <iostream>
#include <sstream>
#include <system_error>

namespace explorer {
namespace {

// Ends the process unless it is called again in time. The second timer is for one that sleeps.
void feed_watchdog(double seconds) {
    const auto micros = static_cast<int>(seconds * 1e6);
    const itimerval limit{{}, {micros / 1'000'000, micros % 1'000'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    alarm(static_cast<unsigned>(seconds * 8) + 2);
}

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

std::string difference(const Moment& first, const Moment& second) {
    std::istringstream these{first.facts}, those{second.facts};
    for (std::string one, other; std::getline(these, one);) {
        if (!std::getline(those, other) || one != other)
            return one + " the first time, and " + other + " the second";
    }
    return "another picture the second time";
}

void repeat(Game& game, const Trial& trial, const std::vector<Moment>& first,
            const Journal& journal) {
    const Run run = with_noted_moves(trial.run, journal);
    journal.progress().is_repeat = true;
    if (trial.lets_clock_tick) sleep(1);
    Playback playback{game, run, journal};
    playback.wants_look = [&](Step step) {
        if (step % 64 == 0) feed_watchdog(trial.patience);
        return step <= std::ssize(first) &&
               first[static_cast<std::size_t>(step - 1)].picture.has_value();
    };
    for (const Move& move : run.moves) {
        const auto compared = static_cast<std::ptrdiff_t>(playback.moments.size());
        feed_watchdog(trial.patience);
        playback.play(move);
        const auto [one, other] =
            std::mismatch(first.begin() + std::min(compared, std::ssize(first)), first.end(),
                          playback.moments.begin() + compared, playback.moments.end());
        if (one == first.end() || other == playback.moments.end()) continue;
        const Step step = one - first.begin() + 1;
        return journal.add({Note::Type::fault, step,
                            "differs: step " + std::to_string(step) + " has " +
                                difference(*one, *other) +
                                "; look for a static variable or a clock"});
    }
}

void play(Game& game, const Trial& trial, const Journal& journal) {
    std::vector<Moment> moments;
    {
        feed_watchdog(trial.patience);
        Playback playback{game, trial.run, journal};
        const Step end = trial.run.length();
        playback.wants_look = [&](Step step) {
            const bool looks = step > end ? step % 600 == 0
                                          : step >= end - trial.looks_at_last ||
                                                step == end - steps_between_two_looks;
            if (looks || step % 16 == 0) feed_watchdog(trial.patience);
            return looks;
        };
        for (const Move& move : trial.run.moves) playback.play(move);
        if (trial.then) trial.then(playback);
        playback.instance().screens().finish();
        moments = std::move(playback.moments);
    }
    if (trial.repeats) repeat(game, trial, moments, journal);
}

[[noreturn]] void be_the_child(Game& game, const Trial& trial, const Journal& journal) {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    for (FILE* const stream : {stdout, stderr}) {
        if (std::freopen("/dev/null", "w", stream) == nullptr) std::abort();
    }
    try {
        play(game, trial, journal);
    } catch (const std::exception& error) {
        journal.add({Note::Type::fault, journal.progress().step,
                     std::string{"exception: "} + error.what()});
    } catch (...) {
        journal.add({Note::Type::fault, journal.progress().step,
                     "exception: of a type that isn't a std::exception"});
    }
    journal.progress().is_finished = true;
    std::_Exit(0);
}

std::string death_of(int status) {
    if (!WIFSIGNALED(status))
        return "crash: the program exited with status " + std::to_string(WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM)
        return "loop: a step never ends";
    return std::string{"crash: "} + strsignal(WTERMSIG(status));
}

} // namespace

std::string Fault::key() const {
    std::string gist = kind == "differs" ? ""
                       : kind == "text"  ? message.substr(message.rfind('"'))
                                         : message.substr(0, message.find(" for \""));
    gist = gist.substr(0, gist.find(" with large menus")); // one cure serves both layouts
    std::erase_if(gist, [](char letter) { return letter >= '0' && letter <= '9'; });
    return kind + " " + (kind == "save" ? "" : screen) + " " + gist;
}

Outcome attempt(Game& game, const Trial& trial) {
    const Journal journal;
    std::cout.flush();
    const pid_t child = fork();
    if (child < 0) throw std::system_error{errno, std::generic_category(), "can't explore"};
    if (child == 0) be_the_child(game, trial, journal);
    int status = 0;
    if (waitpid(child, &status, 0) < 0)
        throw std::system_error{errno, std::generic_category(), "can't explore"};

    const Journal::Progress& progress = journal.progress();
    if (!progress.is_finished) journal.add({Note::Type::fault, progress.step, death_of(status)});
    constexpr int work_of_a_start = 1500, work_of_a_second = 100'000;
    const bool has_hung = !progress.is_finished && death_of(status).starts_with("loop");
    Outcome outcome{with_noted_moves(trial.run, journal),
                    journal.notes(),
                    {},
                    game.flow.initial,
                    progress.work + work_of_a_start +
                        static_cast<int>(has_hung ? trial.patience * work_of_a_second : 0)};

    std::map<Step, std::string> screens{{0, outcome.screen}}; // from each step on
    for (const Note& note : outcome.notes) {
        if (note.type == Note::Type::screen) screens[note.step] = note.text;
        if (note.type != Note::Type::fault) continue;
        const std::size_t colon = note.text.find(": ");
        Fault fault{note.text.substr(0, colon), std::prev(screens.upper_bound(note.step))->second,
                    note.text.substr(colon + 2), note.step,
                    progress.is_repeat && &note == &outcome.notes.back()};
        if (fault.kind == "stuck")
            fault.step = std::stoll(fault.message.substr(fault.message.rfind(' ')));
        outcome.faults.push_back(fault);
    }
    outcome.screen = screens.rbegin()->second;
    return outcome;
}

} // namespace explorer
