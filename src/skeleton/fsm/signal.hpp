// Signals and scoped connections: how input reaches a listener that the sender doesn't know.
//
// A slot may connect and disconnect during an emit, even itself. That is safe because the list
// never changes shape while it is being walked: a leaver is only marked, a newcomer waits in a
// second list, and both are sorted out once no emit is under way. A slot may even destroy the
// signal: the list then outlives it until the emit ends, and no later slot is called.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace fsm {

// The part of a signal that a connection needs, without the signal's argument types.
class SlotOwner {
public:
    virtual ~SlotOwner() = default;
    virtual void disconnect(std::uint64_t id) = 0;
};

// Keeps one slot connected for as long as it lives. It may outlive its signal.
class [[nodiscard]] Connection {
public:
    Connection() = default;
    Connection(std::shared_ptr<SlotOwner> owner, std::uint64_t id)
        : owner_{std::move(owner)}, id_{id} {}
    Connection(Connection&&) noexcept = default;
    Connection& operator=(Connection other) noexcept {
        std::swap(owner_, other.owner_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~Connection() { disconnect(); }

    void disconnect() {
        if (const auto owner = std::move(owner_)) owner->disconnect(id_);
    }

private:
    std::shared_ptr<SlotOwner> owner_;
    std::uint64_t id_ = 0;
};

// Counts a call as under way until its scope ends, by return or by exception.
class Busy {
public:
    explicit Busy(int& depth) : depth_{depth} { ++depth_; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() { --depth_; }

private:
    int& depth_;
};

template <class... Args>
class Signal {
public:
    Signal() = default;
    Signal(const Signal&) = delete;
    Signal& operator=(const Signal&) = delete;
    ~Signal() {
        if (slots_->emitting == 0) return;
        slots_->orphaned = slots_;
        for (Slot& slot : slots_->listening) slot.id = gone;
    }

    // A slot connected during an emit first hears the next one.
    template <class Function>
    Connection connect(Function function) {
        Slots& slots = *slots_;
        if (slots.untidy && slots.emitting == 0) slots.tidy();
        auto& list = slots.emitting > 0 ? slots.joining : slots.listening;
        list.emplace_back(++slots.last_id, std::move(function));
        slots.untidy |= slots.emitting > 0;
        return {slots_, slots.last_id};
    }

    // Calls the slots in the order that they were connected.
    void emit(const Args&... args) {
        Slots& slots = *slots_;
        if (slots.untidy && slots.emitting == 0) slots.tidy();
        const Emitting emitting{slots};
        for (const Slot& slot : slots.listening) {
            if (slot.id != gone) slot.call(args...);
        }
    }

    [[nodiscard]] bool has_slots() const { return !slots_->listening.empty(); }

private:
    static constexpr std::uint64_t gone = 0;

    struct Slot {
        template <class Function>
        Slot(std::uint64_t number, Function function) : id{number}, call{std::move(function)} {}
        std::uint64_t id;
        std::function<void(const Args&...)> call;
    };

    struct Slots final : SlotOwner {
        std::vector<Slot> listening;
        std::vector<Slot> joining;
        std::uint64_t last_id = 0;
        int emitting = 0;
        bool untidy = false;
        std::shared_ptr<Slots> orphaned; // itself, once the signal is gone

        void disconnect(std::uint64_t id) override {
            for (auto* list : {&listening, &joining}) {
                for (Slot& slot : *list) {
                    if (slot.id == id) slot.id = gone;
                }
            }
            untidy = true;
            if (emitting == 0) tidy();
        }

        void tidy() {
            while (untidy) { // a slot that is destroyed here may own other connections
                untidy = false;
                const Busy busy{emitting};
                for (Slot& slot : joining) listening.push_back(std::move(slot));
                joining.clear();
                std::erase_if(listening, [](const Slot& slot) { return slot.id == gone; });
            }
        }
    };

    struct Emitting {
        explicit Emitting(Slots& walked) : slots{walked} { ++slots.emitting; }
        ~Emitting() {
            if (--slots.emitting == 0 && slots.orphaned) std::exchange(slots.orphaned, nullptr);
        }
        Slots& slots;
    };

    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>();
};

} // namespace fsm
