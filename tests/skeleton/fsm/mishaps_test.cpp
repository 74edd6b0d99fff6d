// The manager under hooks that throw, inputs that share an id, and types that share a name.
#include "fsm/probes.hpp"

using namespace probes;

namespace ui {
struct Back {};
} // namespace ui
namespace net {
struct Back {};
} // namespace net

namespace {

template <class... Events>
struct Lobby : fsm::Raises<Base, Events...> {
    explicit Lobby(Context& /*context*/) {}
};

} // namespace

TEST_CASE("whichever hook throws, the transition completes and then the exception passes on") {
    const std::vector<std::array<std::string, 2>> cases{
        {"swap", "A.exit"},   {"swap", "action"},    {"swap", "B.enter"}, {"swap", "A.release"},
        {"swap", "A.return"}, {"swap", "B.connect"}, {"push", "A.pause"}, {"reset", "A.exit"}};
    for (const auto& each : cases) {
        CAPTURE(each[1]);
        const std::string flow = "A X " + each[0] + " B act; B Y reset C";
        Rig calm{flow}, rig{flow};
        rig.context.orders[each[1]] = "!";
        for (Rig* both : {&calm, &rig}) both->signals.key.emit({1, fsm::Phase::press});
        CHECK_THROWS_WITH(rig.signals.order.emit("X"), "out of cheese");
        CHECK(rig.context.take() == calm.order("X"));
        CHECK(rig.manager.names() == calm.manager.names());
        rig.context.orders.clear();
        CHECK(rig.order("Y") == (each[1] == "B.connect" ? "" : calm.order("Y")));
    }
}

TEST_CASE("a constructor that throws anything at all leaves the old state listening") {
    Rig rig{"A X swap B; A Y swap C"};
    rig.context.orders["B.make"] = "#";
    CHECK_THROWS_AS(rig.order("X"), int);
    rig.order("Y");
    CHECK(rig.manager.names() == "C");
}

TEST_CASE("each state exits once at the end, although one throws") {
    Rig rig{"A X push B"};
    rig.order("X");
    rig.context.orders["B.exit"] = "!";
    CHECK_THROWS(rig.manager.finish());
    CHECK(rig.context.take() == "B.exit A.exit B.destroy A.destroy ");
    rig.manager.start(flow_of("A X push B", rig.manager.vocabulary()));
    rig.context.orders["A.exit"] = "!"; // the manager's destructor must get past this
}

TEST_CASE("a state knows whether it covers another, even while it is covered itself") {
    Rig rig{"A X push B; B X push C; C X swap A; A Y reset B"};
    const auto covering = [&] {
        return fsm::joined(rig.manager.layers(), "", [](const auto& layer) {
            return std::to_string(int{layer.state->covers_another()});
        });
    };
    rig.order("X"), rig.order("X"), rig.order("X");
    CHECK(covering() == "011");
    rig.order("Y");
    CHECK(covering() == "0");
}

TEST_CASE("one id on two signals is two buttons") {
    Rig rig{"A X swap B"};
    for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release}) {
        rig.signals.key.emit({1, phase});
        rig.signals.pad.emit({1, phase});
    }
    CHECK(rig.context.take() == "A.press A.pad A.release A.pad ");
}

TEST_CASE("two events of one name are an error that names both") {
    const doctest::Contains both{"ui::Back and net::Back are both 'Back'"};
    using Mixed = fsm::Manager<Context, Base, Lobby<ui::Back, net::Back>>;
    CHECK_THROWS_WITH(Mixed::describe(), both);

    using Only = Lobby<ui::Back>;
    Context context;
    Signals signals;
    const fsm::Manager<Context, Base, Only> manager{context, signals};
    CHECK_THROWS_WITH(static_cast<void>(manager.make_flow<Only>(fsm::Quit<Only, net::Back>{})),
                      both);
}
