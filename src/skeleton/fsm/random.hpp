// A seeded generator (SplitMix64) and a hash. Both give the same numbers everywhere, as the
// standard library's don't.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace fsm {

class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state_{seed} {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    // From 0 up to, but not including, `limit`.
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    // From `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    // Puts a vector, an array or the like in a random order, by Fisher and Yates's method.
    template <class List>
    void shuffle(List& list) {
        using std::swap;
        for (std::size_t left = list.size(); left > 1; --left)
            swap(list[left - 1], list[static_cast<std::size_t>(next() % left)]);
    }

    // The seed of a generator that would go on as this one will.
    [[nodiscard]] std::uint64_t state() const { return state_; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_ = 0;
};

// Folds whole numbers and enums into one number, by which two runs can be compared.
class Hash {
public:
    explicit Hash(std::uint64_t start = 0) : value_{start} {}

    template <class... Numbers>
    void add(Numbers... numbers) {
        ((value_ = Random{value_ ^ static_cast<std::uint64_t>(numbers)}.next()), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_;
};

} // namespace fsm
