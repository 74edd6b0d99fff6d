#include "fsm/random.hpp"
#include "fsm/recogniser.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <stdexcept>

using Sequence = fsm::Recogniser::Sequence;

TEST_CASE("the recogniser agrees with a naive search on random input") {
    int matches = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        fsm::Random random{seed};
        const auto any = [&](int length) {
            Sequence symbols(static_cast<std::size_t>(length));
            for (fsm::EventId& symbol : symbols)
                symbol = static_cast<fsm::EventId>(random.below(3));
            return symbols;
        };
        std::vector<Sequence> wanted(4);
        for (Sequence& sequence : wanted) sequence = any(random.between(1, 5));
        const fsm::Recogniser recogniser{3, wanted};

        fsm::StateId state = fsm::Recogniser::start;
        Sequence heard;
        for (const fsm::EventId symbol : any(100)) {
            state = recogniser.next(state, symbol);
            heard.push_back(symbol);
            std::multiset<std::size_t> naive;
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                if (wanted[i].size() <= heard.size() &&
                    std::equal(wanted[i].rbegin(), wanted[i].rend(), heard.rbegin()))
                    naive.insert(i);
            }
            REQUIRE(std::multiset(recogniser.accepted(state).begin(),
                                  recogniser.accepted(state).end()) == naive);
            matches += static_cast<int>(naive.size());
        }
    }
    CHECK(matches > 1000);
}

TEST_CASE("a sequence that can't be heard is refused") {
    CHECK_THROWS_AS(fsm::Recogniser(2, {Sequence{}}), std::invalid_argument);
    CHECK_THROWS_AS(fsm::Recogniser(2, {Sequence{2}}), std::invalid_argument);
}

TEST_CASE("a number past the symbols breaks a sequence") {
    const fsm::Recogniser pair{2, {{0, 1}}};
    CHECK(pair.next(pair.next(fsm::Recogniser::start, 0), 99) == fsm::Recogniser::start);
}
