// Mistakes that must not compile. The build turns on one at a time.
#include "fsm/manager.hpp"

namespace misuse {

struct Context {};
struct Signals {
    fsm::Signal<> tick;
};
struct Base : fsm::State<Signals> {
    virtual void draw() const {}
};

struct Finished {};
struct Scored {};

struct Play : fsm::Raises<Base, Finished, Scored> {
    explicit Play(Context& /*context*/) {}
#ifdef MISTAKE_undeclared
    void on_tick() override { raise(Context{}); }
#endif
};

struct Result : fsm::Raises<Base> {
    Result(Context& /*context*/, const Scored& /*event*/) {}
};

#if defined(MISTAKE_class_without_public)
class Shy : fsm::Raises<Base, Finished> {
public:
    explicit Shy(Context& /*context*/) {}
};
#elif defined(MISTAKE_base_without_public)
class ShyBase : Base {};
struct Shy : fsm::Raises<ShyBase, Finished> {
    explicit Shy(Context& /*context*/) {}
};
#elif defined(MISTAKE_constructor_without_public)
class Shy : public fsm::Raises<Base, Finished> {
    explicit Shy(Context& /*context*/) {}
};
#elif defined(MISTAKE_event_without_const)
struct Shy : fsm::Raises<Base, Finished> {
    explicit Shy(Context& /*context*/) {}
    Shy(Context& /*context*/, Finished& /*event*/) {}
};
#elif defined(MISTAKE_answer_without_const)
struct Shy : fsm::Raises<Base, Finished> {
    explicit Shy(Context& /*context*/) {}
    void on_answer(Finished& /*answer*/) {}
};
#elif defined(MISTAKE_draw_without_const)
struct Drawn : Base {
    void draw() const override = 0;
};
struct Shy : fsm::Raises<Drawn, Finished> {
    explicit Shy(Context& /*context*/) {}
    void draw() {}
};
#else
class Shy : public fsm::Raises<Base, Finished> {
public:
    explicit Shy(Context& /*context*/) {}
};
#endif

void start(Context& context, Signals& signals) {
    fsm::Manager<Context, Base, Shy> manager{context, signals};
    manager.start(manager.make_flow<Shy>(fsm::Quit<Shy, Finished>{}));
}

fsm::Flow flow_of(const fsm::Manager<Context, Base, Play, Result>& manager) {
#ifdef MISTAKE_payload
    return manager.make_flow<Play>(fsm::Swap<Play, Finished, Result>{});
#else
    return manager.make_flow<Play>(fsm::Swap<Play, Scored, Result>{});
#endif
}

} // namespace misuse
