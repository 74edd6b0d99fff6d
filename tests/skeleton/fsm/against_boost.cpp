// One nested machine with deep history, written twice and fed the same random events.
#include "fsm/charts.hpp"

#include <boost/mpl/list.hpp>
#include <boost/statechart/deep_history.hpp>
#include <boost/statechart/state.hpp>
#include <boost/statechart/state_machine.hpp>
#include <boost/statechart/transition.hpp>

namespace theirs {

namespace sc = boost::statechart;
using boost::mpl::list;

struct X : sc::event<X> {};
struct Y : sc::event<Y> {};
struct Z : sc::event<Z> {};
struct W : sc::event<W> {};
struct A;
struct B;
struct C;
struct D;
struct E;
struct F;
struct G;

struct Machine : sc::state_machine<Machine, A> {
    template <class Event>
    void act(const Event& /*event*/) {
        log += "** ";
    }
    std::string log;
};

template <class Event, class To>
using Go = sc::transition<Event, To, Machine, &Machine::act<Event>>;

template <char Name, class Base>
struct Noted : Base {
    Noted(typename Base::my_context context) : Base{std::move(context)} {
        this->outermost_context().log += {'+', Name, ' '};
    }
    void exit() { this->outermost_context().log += {'-', Name, ' '}; }
};

// NOLINTBEGIN(readability-identifier-naming): Boost looks for this name
struct A : Noted<'A', sc::state<A, Machine, B, sc::has_deep_history>> {
    using Noted::Noted;
    using reactions = Go<W, G>;
};
struct B : Noted<'B', sc::state<B, A, C>> {
    using Noted::Noted;
    using reactions = list<Go<Y, F>, Go<Z, B>>;
};
struct E : Noted<'E', sc::state<E, A, F>> {
    using Noted::Noted;
    using reactions = Go<X, D>;
};
struct C : Noted<'C', sc::state<C, B>> {
    using Noted::Noted;
    using reactions = Go<X, D>;
};
struct D : Noted<'D', sc::state<D, B>> {
    using Noted::Noted;
    using reactions = list<Go<X, D>, Go<Y, C>>;
};
struct F : Noted<'F', sc::state<F, E>> {
    using Noted::Noted;
    using reactions = Go<Z, A>;
};
struct G : Noted<'G', sc::state<G, Machine>> {
    using Noted::Noted;
    using reactions = list<Go<X, sc::deep_history<B>>, Go<Y, A>>;
};
// NOLINTEND(readability-identifier-naming)

} // namespace theirs

TEST_CASE("exits, actions and entries agree with Boost.Statechart under random events") {
    using charts::go;
    charts::Rig ours{"A(B(CD)E(F))G",
                     {{"A", go("W", "G")},
                      {"B", go("Y", "F")},
                      {"B", go("Z", "B")},
                      {"E", go("X", "D")},
                      {"C", go("X", "D")},
                      {"D", go("X", "D")},
                      {"D", go("Y", "C")},
                      {"F", go("Z", "A")},
                      {"G", go("X", "A", "deep")},
                      {"G", go("Y", "A")}}};
    theirs::Machine machine;
    machine.initiate();
    CHECK(std::exchange(machine.log, "") == ours.started);
    fsm::Random random{5};
    for (int step = 0; step < 5000; ++step) {
        const char event = "XYZW"[random.below(4)];
        if (event == 'X') machine.process_event(theirs::X{});
        if (event == 'Y') machine.process_event(theirs::Y{});
        if (event == 'Z') machine.process_event(theirs::Z{});
        if (event == 'W') machine.process_event(theirs::W{});
        REQUIRE(ours.send(event) == std::exchange(machine.log, ""));
    }
}
