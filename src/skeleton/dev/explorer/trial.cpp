#include "explorer/trial.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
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

void play(Game& game, const Trial& trial, const Journal& journal) {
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
        if (trial.then) trial.then(playback);
        playback.instance().screens().finish();
        moments = std::move(playback.moments);
    }
    if (moments) repeat(game, trial, *moments, journal);
}

// Notes where a crash happens, so that one place gives one report and two give two.
void watch_for_crashes(const Journal& journal) {
    static Journal::Progress* progress = nullptr; // a signal's handler can be given nothing
    progress = &journal.progress();
    const auto note_site = [](int signal) {
        std::array<void*, 24> frames{};
        const int count = backtrace(frames.data(), frames.size());
        Dl_info own{}, each{};
        dladdr(frames[0], &own);
        const auto site = std::find_if(frames.begin() + 1, frames.begin() + count, [&](auto frame) {
            return dladdr(frame, &each) != 0 && each.dli_fbase == own.dli_fbase;
        });
        if (site != frames.begin() + count)
            progress->crash_site = std::bit_cast<std::uintptr_t>(*site);
        static_cast<void>(std::signal(signal, SIG_DFL));
        static_cast<void>(std::raise(signal));
    };
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        static_cast<void>(std::signal(signal, note_site));
}

[[noreturn]] void be_the_child(Game& game, const Trial& trial, const Journal& journal) {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    for (FILE* const stream : {stdout, stderr}) {
        if (std::freopen("/dev/null", "w", stream) == nullptr) std::abort();
    }
    watch_for_crashes(journal);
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

std::string death_of(int status, std::uintptr_t site) {
    if (!WIFSIGNALED(status))
        return "crash: the program exited with status " + std::to_string(WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM)
        return "loop: a step never ends";
    return std::string{"crash: "} + strsignal(WTERMSIG(status)) +
           (site != 0 ? '\0' + std::to_string(site) : "");
}

} // namespace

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
    const std::string death = progress.is_finished ? "" : death_of(status, progress.crash_site);
    if (!death.empty()) journal.add({Note::Type::fault, progress.step, death});
    constexpr int work_of_a_start = 15'000, work_of_a_second = 3'000'000;
    const bool has_hung = death.starts_with("loop");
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

void replay(Game& game, const Run& run, const std::function<void(Playback&)>& then) {
    const Journal unread;
    std::cerr.setstate(std::ios::failbit); // the child has reported its warnings
    Playback playback{game, run, unread};
    for (const Move& move : run.moves) playback.play(move);
    then(playback);
    game.program.notices = {};
    std::cerr.clear();
}

} // namespace explorer
