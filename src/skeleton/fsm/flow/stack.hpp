// The stack of states, and the rules by which it changes.
//
// A state raises an event. `request` looks up its row at once, but only stores it, because the
// state is still in the middle of a handler and must not be destroyed. When the handler has
// returned, `settle` applies the row. Start reading at `change`, which has the five operations.
#pragma once

#include "fsm/flow/flow.hpp"
#include "fsm/flow/state.hpp"
#include "fsm/signal.hpp"
#include "fsm/text.hpp"

#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace fsm {

inline constexpr std::size_t max_depth = 32; // states on the stack
inline constexpr std::size_t max_chain = 64; // transitions set off by one signal

enum class Outcome : std::uint8_t { done, ignored, dropped, failed };

// The result of one event. `reason` says why it wasn't done, and is valid only during the emit.
struct Decision {
    StateId from;
    EventId event;
    Row row;
    Outcome outcome;
    std::string_view reason;
};

// `Base` is the class that all the states share, itself derived from State.
template <class Base>
class Stack {
public:
    struct Layer {
        StateId id;
        std::unique_ptr<Base> state;
    };

    Signal<Row> changing;     // emitted before a row is applied, while the stack is unchanged
    Signal<Decision> decided; // emitted for every event, after any change that it caused
    Signal<Decision> refused; // emitted when a row fails. If nothing listens, the reason is printed

    Stack(const Stack&) = delete;
    Stack& operator=(const Stack&) = delete;
    virtual ~Stack() = default;

    // Makes the flow's first state. If its constructor throws, so does this.
    void start(Flow flow) {
        finish();
        flow_ = std::move(flow);
        wiring_.deliver([this] {
            layers_.push_back(build(flow_.initial, {}));
            connect();
            active().on_enter();
        });
    }

    // Ends every state, top first, whatever the table says. Call it from outside the states.
    void finish() {
        if (layers_.empty()) return;
        remove_top(layers_.size(), {});
        request_.reset();
        report_late_events();
        attempts_.pass_on();
    }

    // Replaces the table and keeps the stack.
    void set_flow(Flow flow) { flow_ = std::move(flow); }

    [[nodiscard]] const Flow& flow() const { return flow_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
    [[nodiscard]] bool finished() const { return layers_.empty(); }
    [[nodiscard]] std::span<const Layer> layers() const { return layers_; } // bottom first
    [[nodiscard]] const Layer& top() const { return layers_.back(); } // unless it has finished

    // The layers to draw, bottom first: the top one, and what shows through its overlays.
    [[nodiscard]] std::span<const Layer> visible() const {
        std::size_t first = layers_.empty() ? 0 : layers_.size() - 1;
        while (first > 0 && layers_[first].state->is_overlay()) --first;
        return layers().subspan(first);
    }

    // The states' names, bottom first, as in "Playing,Menu".
    [[nodiscard]] std::string names() const {
        return joined(layers_, ",", [this](const Layer& layer) { return name(layer.id); });
    }

protected:
    Stack(typename Base::Signals& signals, Vocabulary vocabulary)
        : signals_{signals}, vocabulary_{std::move(vocabulary)} {}

    // These need the states' real types, so Factory implements them.
    virtual std::unique_ptr<Base> make(StateId id, const StoredEvent& cause) = 0;
    virtual void answer(Base& state, StateId id, const StoredEvent& cause) = 0;
    virtual void run_action(std::size_t id) = 0;

private:
    using Hooks = State<typename Base::Signals>;

    // The first event raised that has a row. It is stored until its state's handler has returned.
    struct Request {
        Decision decision;
        StoredEvent event;
    };

    void change(const Request& request, Layer next) {
        const Row& row = request.decision.row;
        switch (row.op) {
        case Op::swap:
            remove_top(1, row);
            enter(std::move(next), request);
            break;
        case Op::push:
            pause_top(row);
            enter(std::move(next), request);
            break;
        case Op::pop:
            remove_top(1, row);
            resume_top(request);
            break;
        case Op::reset:
            remove_top(layers_.size(), row);
            enter(std::move(next), request);
            break;
        case Op::quit:
            remove_top(layers_.size(), row);
            announce(request.decision);
            break;
        case Op::none: break;
        }
    }

    void remove_top(std::size_t count, const Row& row) {
        disconnect();
        for (std::size_t i = 1; i <= count; ++i)
            call(*layers_[layers_.size() - i].state, &Hooks::on_exit);
        call_action(row);
        for (std::size_t i = 0; i < count; ++i) layers_.pop_back();
    }

    void pause_top(const Row& row) {
        disconnect();
        call(active(), &Hooks::on_pause);
        call_action(row);
    }

    void enter(Layer next, const Request& request) {
        static_cast<Hooks&>(*next.state).covers_another_ = !layers_.empty();
        layers_.push_back(std::move(next));
        announce(request.decision);
        connect();
        call(active(), &Hooks::on_enter);
    }

    void resume_top(const Request& request) {
        announce(request.decision);
        connect();
        call_answer(request.event);
        call(active(), &Hooks::on_resume);
    }

    // Looks up a raised event. If a handler raises several, only the first with a row is used.
    void request(const Hooks& sender, StoredEvent event) {
        const StateId from = sender.id_;
        const Row& row = flow_.table.at(from, event.id);
        if (request_ || &sender != connected_) {
            late_.push_back({from, event.id, row, Outcome::dropped,
                             request_ ? "an earlier event won" : "its state is no longer active"});
        } else if (row.op == Op::none) {
            decided.emit({from, event.id, row, Outcome::ignored, "the table has no row"});
        } else if (row.op == Op::pop && layers_.size() == 1) {
            decided.emit({from, event.id, row, Outcome::ignored, "nothing lies beneath"});
        } else {
            request_ = Request{{from, event.id, row, Outcome::done, {}}, std::move(event)};
        }
    }

    [[nodiscard]] bool would_act(const Hooks& asker, std::string_view event_name) const {
        const auto event = vocabulary_.events.find(event_name);
        if (!event || &asker != connected_) return false;
        const Op op = flow_.table.at(layers_.back().id, *event).op;
        return op != Op::none && !(op == Op::pop && layers_.size() == 1) &&
               !(op == Op::push && layers_.size() == max_depth);
    }

    // `on_enter` or `on_resume` may raise another event, so this loops until no request is left.
    void settle() {
        chain_.clear();
        while (request_) {
            const Request request{request_->decision, std::move(request_->event)};
            const Decision& decision = request.decision;
            chain_.push_back(decision.from);
            if (chain_.size() > max_chain) {
                refuse(decision, "more than 64 transitions in a row, through " + chain_names());
            } else if (decision.row.op == Op::push && layers_.size() == max_depth) {
                refuse(decision, "more than 32 states on the stack: " + names());
            } else {
                transition(request);
            }
        }
        report_late_events();
        attempts_.pass_on();
    }

    // The new state is built first, so that a failure leaves the old one untouched.
    void transition(const Request& request) {
        const Row& row = request.decision.row;
        Layer next{};
        try {
            if (has_target(row.op)) next = build(row.to, request.event);
        } catch (const std::exception& error) {
            return refuse(request.decision, name(row.to) + " wasn't made: " + error.what());
        } catch (...) {
            attempts_.keep_current();
            return refuse(request.decision, name(row.to) + " wasn't made");
        }
        tell(changing, row);
        change(request, std::move(next));
    }

    Layer build(StateId id, const StoredEvent& cause) {
        Layer layer{id, make(id, cause)};
        Hooks& state = *layer.state;
        state.id_ = id;
        state.send_ = [this, &state](std::size_t place, std::unique_ptr<const Payload> payload) {
            request(state, {vocabulary_.types[state.id_].raises[place], std::move(payload)});
        };
        state.ask_ = [this, &state](std::string_view event) { return would_act(state, event); };
        return layer;
    }

    void refuse(Decision decision, const std::string& reason) {
        decision.outcome = Outcome::failed;
        decision.reason = reason;
        if (!refused.has_slots())
            print_refusal(name(decision.from), vocabulary_.events[decision.event], reason);
        tell(refused, decision);
        announce(decision);
    }

    void announce(const Decision& decision) {
        request_.reset();
        tell(decided, decision);
        report_late_events();
    }

    // Dropped events are reported here, so that observers get them after the event that was used.
    void report_late_events() {
        if (late_.empty()) return;
        for (const Decision& decision : std::exchange(late_, {})) tell(decided, decision);
    }

    // The next six functions call the game's code, which may throw. The exception is stored and
    // rethrown later, so that no transition is left half done.

    void connect() {
        Hooks* state = connected_ = &active();
        wiring_.on(signals_.tick, [state](const auto&... values) {
            ++state->ticks_;
            state->on_tick(values...);
        });
        attempts_.run([&] { state->connect(signals_, wiring_); });
    }

    void disconnect() {
        connected_ = nullptr;
        attempts_.run([&] { wiring_.cut(); });
    }

    void call(Hooks& state, void (Hooks::*hook)()) {
        attempts_.run([&] { (state.*hook)(); });
    }

    void call_answer(const StoredEvent& event) {
        attempts_.run([&] { answer(active(), layers_.back().id, event); });
    }

    void call_action(const Row& row) {
        if (row.action) attempts_.run([&] { run_action(*row.action); });
    }

    template <class News>
    void tell(Signal<News>& signal, const News& news) {
        attempts_.run([&] { signal.emit(news); });
    }

    [[nodiscard]] std::string chain_names() const {
        std::vector<std::string_view> seen;
        for (const StateId id : chain_) {
            if (std::find(seen.begin(), seen.end(), name(id)) == seen.end())
                seen.push_back(name(id));
        }
        return joined(seen, ",");
    }

    Base& active() { return *layers_.back().state; }
    [[nodiscard]] const std::string& name(StateId id) const { return vocabulary_.states[id]; }

    typename Base::Signals& signals_;
    Vocabulary vocabulary_;
    Flow flow_;
    std::vector<Layer> layers_;
    Hooks* connected_ = nullptr;
    std::optional<Request> request_;
    std::vector<Decision> late_;
    std::vector<StateId> chain_;
    Attempts attempts_;
    Wiring wiring_{[this] { settle(); }};
};

} // namespace fsm
