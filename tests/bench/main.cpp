// Runs the benchmarks in turns, and prints each one's best time beside the first of its group.
// On a shared machine the best of many short turns is far steadier than their median.
#include "bench.hpp"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace {

bench::Heap heap; // there is one thread

class Ratios : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            Run& best = best_.try_emplace(run.family_index, run).first->second;
            if (each(run) < each(best)) best = run;
        }
    }

    // Returns whether the checksums of each group agree.
    [[nodiscard]] bool print() const {
        bool agree = true;
        std::map<std::string, const Run*> firsts;
        std::printf("%-34s %12s %8s %12s %11s\n", "", "ns each", "ratio", "allocations",
                    "checksum");
        for (const auto& entry : best_) {
            const Run& run = entry.second;
            const std::string name = run.run_name.function_name;
            const Run& first =
                *firsts.try_emplace(name.substr(0, name.find('/')), &run).first->second;
            const double checksum = run.counters.at("checksum");
            std::printf("%-34s %12.2f %8.2f %12.2f %11.0f\n", name.c_str(), each(run),
                        each(run) / each(first), run.counters.at("allocations").value, checksum);
            agree = agree && checksum == first.counters.at("checksum");
        }
        return agree;
    }

private:
    static double each(const Run& run) {
        return run.GetAdjustedCPUTime() / run.counters.at("items");
    }

    std::map<std::int64_t, Run> best_;
};

} // namespace

bench::Heap bench::heap_used() {
    return heap;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is how allocations are counted
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    heap = {heap.allocations + 1, heap.bytes + bytes};
    return std::malloc(bytes);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

int main(int argc, char** argv) {
    std::string repeat = "--benchmark_repetitions=60",
                mix = "--benchmark_enable_random_interleaving", brief = "--benchmark_min_time=0.02";
    std::vector<char*> words{argv[0], repeat.data(), mix.data(), brief.data()};
    words.insert(words.end(), argv + 1, argv + argc);
    int count = static_cast<int>(words.size());
    benchmark::Initialize(&count, words.data());

    bench::add_screens();
    bench::add_actors();
    bench::add_rows();
    bench::add_cast();
    bench::add_game();
    bench::add_tiles();
    Ratios ratios;
    benchmark::RunSpecifiedBenchmarks(&ratios);
    if (ratios.print()) return 0;
    std::puts("error: checksums differ, so the contestants didn't do the same work");
    return 1;
}
