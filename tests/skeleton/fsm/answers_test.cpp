// Answers that would be lost, and a constructor's failure that nobody listens for.
#include "fsm/manager.hpp"

#include <doctest/doctest.h>

#include <iostream>
#include <sstream>

namespace answers {

struct Context {};
struct Signals {
    fsm::Signal<> tick;
};
using Base = fsm::State<Signals>;

struct Open {};
struct Next {};
struct Leave {};
struct Reply {
    bool yes;
};

struct Home : fsm::Raises<Base, Open, Leave> {
    explicit Home(Context& /*context*/) {}
};

struct Asker : fsm::Raises<Base, Open, Leave> {
    explicit Asker(Context& /*context*/) {}
    void on_answer(const Reply& /*reply*/) {}
};

struct Page : fsm::Raises<Base, Next> {
    explicit Page(Context& /*context*/) {}
};

struct Dialog : fsm::Raises<Base, Reply> {
    explicit Dialog(Context& /*context*/) {}
};

struct Opener : fsm::Raises<Base, Open> {
    explicit Opener(Context& /*context*/) {}
    void on_tick() override { raise(Open{}); }
};

struct Broken : fsm::Raises<Base> {
    explicit Broken(Context& /*context*/) { throw std::runtime_error{"no such font"}; }
};

template <class... Rows>
std::string lost_with(const Rows&... rows) {
    Context context;
    Signals signals;
    const fsm::Manager<Context, Base, Home, Asker, Page, Dialog> manager{context, signals};
    fsm::Findings findings;
    static_cast<void>(manager.make_flow<Home>(findings, fsm::Quit<Home, Leave>{},
                                              fsm::Pop<Asker, Leave>{}, fsm::Pop<Dialog, Reply>{},
                                              fsm::Swap<Page, Next, Dialog>{}, rows...));
    std::erase_if(findings, [](const fsm::Finding& each) { return each.kind != "lost-answer"; });
    return fsm::joined(findings, "\n", [](const fsm::Finding& each) { return each.message; });
}

TEST_CASE("an answer that reaches its asker is no fault, even by way of a swap") {
    const fsm::Push<Home, Open, Asker> to_asker{};
    CHECK(lost_with(to_asker, fsm::Push<Asker, Open, Dialog>{}).empty());
    CHECK(lost_with(to_asker, fsm::Push<Asker, Open, Page>{}).empty());
}

TEST_CASE("the checker names an answer that would be lost, and the cure") {
    const fsm::Push<Home, Open, Asker> to_asker{};
    CHECK(lost_with(to_asker, fsm::Swap<Asker, Open, Dialog>{}) ==
          "Asker is gone when Dialog answers with Reply; make this row a push");
    CHECK(lost_with(fsm::Push<Home, Open, Page>{})
              .starts_with("Reply pops to Home, which doesn't hear it; give that a public "
                           "on_answer(const Reply&)"));
    CHECK(lost_with(to_asker).starts_with("Asker hears Reply, but no pop brings it"));
}

TEST_CASE("a constructor that throws is printed, unless something listens for it") {
    Context context;
    Signals signals;
    fsm::Manager<Context, Base, Opener, Broken> manager{context, signals};
    manager.start(manager.make_flow<Opener>(fsm::Swap<Opener, Open, Broken>{}));
    std::ostringstream printed;
    std::streambuf* const usual = std::cerr.rdbuf(printed.rdbuf());
    signals.tick.emit();
    std::string heard;
    const fsm::Connection listener =
        manager.refused.connect([&](const fsm::Decision& refusal) { heard = refusal.reason; });
    signals.tick.emit();
    std::cerr.rdbuf(usual);
    CHECK(heard.find("no such font") != std::string::npos);
    CHECK(printed.str() == "error: Opener's Open was refused: " + heard + "\n");
}

} // namespace answers
