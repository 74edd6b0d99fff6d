#include "fsm/signal.hpp"

#include <doctest/doctest.h>

#include <optional>
#include <stdexcept>
#include <string>

TEST_CASE("slots hear in the order connected, for as long as their connections live") {
    fsm::Signal<char> signal;
    std::string heard;
    const auto first = signal.connect([&](char c) { heard += {'1', c}; });
    {
        const auto second = signal.connect([&](char c) { heard += {'2', c}; });
        signal.emit('a');
    }
    signal.emit('b');
    CHECK(heard == "1a2a1b");
}

TEST_CASE("a slot may disconnect itself and a later one during an emit") {
    fsm::Signal<> signal;
    std::string heard;
    fsm::Connection first, second;
    first = signal.connect([&, mark = std::string(40, 'x')] {
        first.disconnect();
        second.disconnect();
        heard += mark.front(); // its captures are still alive
    });
    second = signal.connect([&] { heard += '2'; });
    signal.emit();
    signal.emit();
    CHECK(heard == "x");
}

TEST_CASE("a slot connected during an emit first hears the next") {
    fsm::Signal<> signal;
    int heard = 0;
    std::vector<fsm::Connection> late;
    const auto first = signal.connect([&] {
        while (late.size() < 100) late.push_back(signal.connect([&] { ++heard; }));
    });
    signal.emit();
    CHECK(heard == 0);
    signal.emit();
    CHECK(heard == 100);
}

TEST_CASE("a connection may outlive its signal") {
    const auto token = std::make_shared<int>();
    fsm::Connection connection;
    {
        fsm::Signal<> signal;
        connection = signal.connect([token] {});
    }
    connection.disconnect();
    CHECK(token.use_count() == 1);
}

TEST_CASE("a slot that throws leaves the signal usable") {
    fsm::Signal<> signal;
    auto thrower = signal.connect([] { throw std::runtime_error{"no"}; });
    CHECK_THROWS_AS(signal.emit(), std::runtime_error);
    thrower.disconnect();
    int heard = 0;
    const auto counter = signal.connect([&] { ++heard; });
    signal.emit();
    CHECK(heard == 1);
}

// The sanitizers would catch a use after free in these two.
TEST_CASE("a slot may destroy its own signal, and no later slot is called") {
    auto signal = std::make_unique<fsm::Signal<>>();
    std::string heard;
    std::vector<fsm::Connection> connections;
    connections.push_back(signal->connect([&, name = std::string(40, 'a')] {
        signal.reset();
        connections.clear();
        heard += name[0];
    }));
    connections.push_back(signal->connect([&] { heard += 'b'; }));
    signal->emit();
    CHECK(heard == "a");
}

TEST_CASE("a slot that goes may take other connections with it") {
    fsm::Signal<> signal;
    int calls = 0;
    auto owned = std::make_shared<fsm::Connection>(signal.connect([&] { ++calls; }));
    fsm::Connection owner = signal.connect([kept = std::move(owned)] {});
    const fsm::Connection last = signal.connect([&] { calls += 10; });
    owner.disconnect();
    signal.emit();
    CHECK(calls == 10);
}
