// The flow's checker against a search through whole stacks.
#include "fsm/flow/flow.hpp"
#include "fsm/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace {

// States are A to D and events x to z. A stack is a string, and empty once the program has quit.
struct Row {
    std::string op;
    char to;
};
using Rows = std::map<std::pair<char, char>, Row>;
using Stacks = std::map<std::string, std::size_t>; // with the fewest events that lead to each

const std::string states = "ABCD", events = "xyz";
constexpr std::size_t deepest = 6; // past the states' number, so a stack this deep has looped

std::string after(const Rows& rows, std::string stack, char event) {
    if (stack.empty() || !rows.contains({stack.back(), event})) return stack;
    const Row& row = rows.at({stack.back(), event});
    if (row.op == "quit" || row.op == "reset") stack.clear();
    if (row.op == "swap" || (row.op == "pop" && stack.size() > 1)) stack.pop_back();
    return row.op == "quit" || row.op == "pop" ? stack : stack + row.to;
}

Stacks reachable(const Rows& rows, const std::string& start, std::size_t limit) {
    Stacks found{{start, 0}};
    std::vector<std::string> order{start};
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::string from = order[next];
        for (const char event : events) {
            const std::string to = after(rows, from, event);
            if (to.size() <= limit && found.emplace(to, found[from] + 1).second)
                order.push_back(to);
        }
    }
    return found;
}

bool is_trap(const Rows& rows, const std::string& stack) {
    return !reachable(rows, stack, stack.size() + states.size()).contains("");
}

fsm::Findings check(const Rows& rows) {
    fsm::Vocabulary words{.states = {"A", "B", "C", "D"}, .events = {"x", "y", "z"}};
    fsm::Spec spec{.initial = "A"};
    words.types.resize(states.size());
    for (const auto& [cell, row] : rows) {
        words.types[states.find(cell.first)].raises.push_back(events.find(cell.second));
        fsm::RowSpec written{.event = {cell.second}, .op = row.op};
        if (row.op != "pop" && row.op != "quit") written.to = {{{row.to}}};
        spec.states.push_back({{cell.first}, {written}});
    }
    fsm::Findings findings;
    REQUIRE(fsm::compile_flow(spec, words, findings));
    return findings;
}

char letter_after(const std::string& message, const std::string& words) {
    return message.at(message.find(words) + words.size());
}

std::string events_after(const std::string& message, const std::string& words) {
    std::string path;
    if (message.find(words) == std::string::npos) return path;
    for (std::size_t at = message.find(words) + words.size(); at < message.find(';'); at += 3)
        path += message[at];
    return path;
}

std::string follow(const Rows& rows, std::string stack, const std::string& path) {
    for (const char event : path) stack = after(rows, stack, event);
    return stack;
}

Rows random_rows(fsm::Random& random) {
    const std::array<std::string, 8> ops{"swap", "swap", "push",  "push",
                                         "pop",  "pop",  "reset", "quit"};
    Rows rows;
    for (const char state : states) {
        for (const char event : events) {
            if (random.below(3) == 0) continue;
            rows[{state, event}] = {ops.at(static_cast<std::size_t>(random.below(8))),
                                    static_cast<char>('A' + random.below(4))};
        }
    }
    return rows;
}

} // namespace

TEST_CASE("on random flows the checker agrees with brute force, and its paths lead where it says") {
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 1; seed <= 3000; ++seed) {
        CAPTURE(seed);
        fsm::Random random{seed};
        const Rows rows = random_rows(random);

        std::set<char> unreached{states.begin(), states.end()};
        bool leaks = false;
        std::size_t nearest_trap = SIZE_MAX;
        for (const auto& [stack, distance] : reachable(rows, "A", deepest)) {
            if (stack.empty()) continue;
            unreached.erase(stack.back());
            leaks = leaks || stack.size() == deepest;
            if (stack.size() <= states.size() && distance < nearest_trap && is_trap(rows, stack))
                nearest_trap = distance;
        }

        std::set<char> said_unreached;
        bool said_leak = false;
        std::size_t said_trap = SIZE_MAX;
        for (const fsm::Finding& finding : check(rows)) {
            ++seen[finding.kind];
            if (finding.kind == "unreachable") {
                said_unreached.insert(letter_after(finding.message, "makes "));
            } else if (finding.kind == "trap") {
                const std::string path = events_after(finding.message, " after "),
                                  stack = follow(rows, "A", path);
                REQUIRE(stack.back() == letter_after(finding.message, "reached from "));
                REQUIRE(is_trap(rows, stack));
                said_trap = std::min(said_trap, path.size());
            } else {
                const char from = letter_after(finding.message, "time that ");
                const std::string stack =
                    follow(rows, {from}, events_after(finding.message, "goes round "));
                REQUIRE((stack.size() > 1 && stack.back() == from));
                said_leak = true;
            }
        }
        REQUIRE(said_unreached == unreached);
        REQUIRE(said_leak == leaks);
        REQUIRE(said_trap == nearest_trap);
    }
    for (const char* kind : {"unreachable", "trap", "stack-leak"}) CHECK(seen[kind] > 100);
}

TEST_CASE("a pop is a way out only where something lies beneath") {
    Rows rows{{{'A', 'x'}, {"push", 'B'}}, {{'A', 'y'}, {"quit", ' '}}, {{'B', 'x'}, {"pop", ' '}}};
    const auto has_trap = [&] {
        const fsm::Findings findings = check(rows);
        return std::any_of(findings.begin(), findings.end(),
                           [](const auto& found) { return found.kind == "trap"; });
    };
    CHECK_FALSE(has_trap());
    rows[{'A', 'z'}] = {"swap", 'B'};
    CHECK(has_trap());
}
