// Three states that write down every call, and raise whatever they are told to.
#pragma once

#include "fsm/manager.hpp"

#include <doctest/doctest.h>

#include <map>
#include <sstream>

namespace probes {

struct X {};
struct Y {};
struct Z {};
struct Data {
    std::string text;
};

struct Key {
    int code;
    fsm::Phase phase;
    [[nodiscard]] int id() const { return code; }
};

struct Signals {
    fsm::Signal<> tick;
    fsm::Signal<std::string> order; // a letter for each event to raise; ? asks about X
    fsm::Signal<Key> key, pad;
};

struct Context {
    std::string log;
    std::map<std::string, std::string> orders; // by call, as in "A.enter"; "!" throws

    std::string take() { return std::exchange(log, ""); }
};

using Base = fsm::State<Signals>;

template <char Name>
class Probe : public fsm::Raises<Base, X, Y, Z, Data> {
public:
    explicit Probe(Context& context) : context_{context} { note("make"); }
    Probe(Context& context, const Data& data) : context_{context} {
        note("make(" + data.text + ")");
    }
    ~Probe() override { context_.log += std::string{Name} + ".destroy "; }

    void on_enter() override { note("enter"); }
    void on_exit() override { note("exit"); }
    void on_pause() override { note("pause"); }
    void on_resume() override { note("resume"); }
    void on_tick() override { note("tick" + std::to_string(ticks())); }
    void on_answer(const Data& data) { note("answer(" + data.text + ")"); }
    [[nodiscard]] bool is_overlay() const override { return Name == 'B'; }

    void connect(Signals& signals, fsm::Wiring& wiring) override {
        note("connect");
        wiring.on(signals.order, [this](const std::string& letters) {
            obey(letters);
            note("return");
        });
        wiring.on_button(signals.pad, [this](const Key& /*key*/) { note("pad"); });
        wiring.on_button(signals.key, [this](const Key& key) {
            note(key.phase == fsm::Phase::press    ? "press"
                 : key.phase == fsm::Phase::repeat ? "repeat"
                                                   : "release");
        });
    }

private:
    void note(const std::string& call) {
        const std::string entry = Name + ("." + call);
        context_.log += entry + " ";
        if (context_.orders.contains(entry)) obey(context_.orders[entry]);
    }

    void obey(const std::string& letters) {
        for (const char letter : letters) {
            if (letter == 'X') raise(X{});
            if (letter == 'Y') raise(Y{});
            if (letter == 'Z') raise(Z{});
            if (letter == 'D') raise(Data{"hello"});
            if (letter == '?') context_.log += can_raise<X>() ? "can " : "cannot ";
            if (letter == '#') throw 1;
            if (letter == '!') throw std::runtime_error{"out of cheese"};
        }
    }

    Context& context_;
};

struct A : Probe<'A'> {
    using Probe::Probe;
};
struct B : Probe<'B'> {
    using Probe::Probe;
};
struct C : Probe<'C'> {
    using Probe::Probe;
};

using Manager = fsm::Manager<Context, Base, A, B, C>;

// Takes rows such as "A X push B; B X pop". A starts.
inline fsm::Flow flow_of(const std::string& rows, const fsm::Vocabulary& words) {
    fsm::Spec spec{.initial = "A"};
    std::istringstream all{rows};
    for (std::string text; std::getline(all, text, ';');) {
        std::string from, to;
        fsm::RowSpec row;
        std::istringstream{text} >> from >> row.event >> row.op >> to >> row.action;
        if (!to.empty()) row.to = {{to}};
        spec.states.push_back({from, {row}});
    }
    fsm::Findings findings;
    return fsm::compile_flow(spec, words, findings).value();
}

struct Rig {
    explicit Rig(const std::string& rows) {
        manager.start(flow_of(rows, manager.vocabulary()));
        context.take();
    }

    // Returns the calls that the order led to.
    std::string order(const std::string& letters) {
        signals.order.emit(letters);
        return context.take();
    }

    Context context;
    Signals signals;
    std::string decisions, reason;
    Manager manager{context, signals, {{"act", [](Context& acting) {
                                            acting.log += "action ";
                                            if (acting.orders.contains("action"))
                                                throw std::runtime_error{"out of cheese"};
                                        }}}};
    fsm::Connection watching = manager.decided.connect([this](const fsm::Decision& decision) {
        const std::array outcomes{"done", "ignored", "dropped", "failed"};
        decisions += manager.vocabulary().events[decision.event] + ":" +
                     outcomes.at(static_cast<std::size_t>(decision.outcome)) + " ";
        reason = decision.reason;
    });
};

} // namespace probes
