// A benchmark is a class whose `run` does some work and returns a checksum of it. Those named
// "group/..." are compared with the first of their group, in the same run.
#pragma once

#include "fsm/random.hpp"

#include <benchmark/benchmark.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bench {

struct Heap {
    std::size_t allocations = 0, bytes = 0;
};
[[nodiscard]] Heap heap_used(); // since the program began

// The same for every contestant, and unknown to the compiler.
inline std::vector<std::uint8_t> random_events(std::size_t count, int kinds) {
    fsm::Random random{42};
    std::vector<std::uint8_t> events(count);
    for (std::uint8_t& event : events) event = static_cast<std::uint8_t>(random.below(kinds));
    return events;
}

// `items` is how many things one run does.
template <class Work>
void add(const std::string& name, std::size_t items) {
    auto work = std::make_shared<std::unique_ptr<Work>>(); // made once, and only if it is run
    const auto measure = [work, items, checksum = 0U](benchmark::State& state) mutable {
        if (!*work) {
            *work = std::make_unique<Work>();
            checksum = (*work)->run();
        }
        const Heap before = heap_used();
        for ([[maybe_unused]] const auto iteration : state)
            benchmark::DoNotOptimize((*work)->run());
        const auto count = static_cast<double>(items);
        const auto allocations = static_cast<double>(heap_used().allocations - before.allocations);
        state.counters["allocations"] = {allocations / count, benchmark::Counter::kAvgIterations};
        state.counters["items"] = count;
        state.counters["checksum"] = checksum;
    };
    benchmark::RegisterBenchmark(name.c_str(), measure);
}

void add_screens();
void add_actors();
void add_rows();
void add_cast();
void add_game();
void add_tiles();

} // namespace bench
