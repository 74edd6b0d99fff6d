#include "explorer/child.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csignal>
#include <cstring>
#include <iostream>
#include <system_error>

namespace explorer {
namespace {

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

[[noreturn]] void be_the_child(const Journal& journal, const std::function<void()>& task) {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    for (FILE* const stream : {stdout, stderr}) {
        if (std::freopen("/dev/null", "w", stream) == nullptr) std::abort();
    }
    watch_for_crashes(journal);
    try {
        task();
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

// The second timer is for a process that sleeps.
void feed_watchdog(double seconds) {
    const auto micros = static_cast<int>(seconds * 1e6);
    const itimerval limit{{}, {micros / 1'000'000, micros % 1'000'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    alarm(static_cast<unsigned>(seconds * 8) + 2);
}

void in_a_child(const Journal& journal, const std::function<void()>& task) {
    std::cout.flush();
    alarm(0); // this process only waits, and the child has a watchdog of its own
    const pid_t child = fork();
    if (child == 0) be_the_child(journal, task);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        throw std::system_error{errno, std::generic_category(), "can't explore"};
    Journal::Progress& progress = journal.progress();
    if (progress.is_finished) return;
    const std::string death = death_of(status, progress.crash_site);
    progress.has_hung = death.starts_with("loop");
    journal.add({Note::Type::fault, progress.step, death});
}

} // namespace explorer
