// An event of any type, stored from when a state raises it until the next state has been built.
#pragma once

#include "fsm/table.hpp"
#include "fsm/types.hpp"

#include <memory>
#include <optional>

namespace fsm {

struct Payload {
    virtual ~Payload() = default;
};

template <class Event>
struct PayloadOf final : Payload {
    explicit PayloadOf(const Event& raised) : event(raised) {}
    Event event;
};

template <class Event>
const Event& event_in(const Payload& payload) {
    return static_cast<const PayloadOf<Event>&>(payload).event;
}

struct StoredEvent {
    EventId id = 0;
    std::unique_ptr<const Payload> payload; // none for the first state, which no event leads to

    [[nodiscard]] std::optional<std::size_t> place_in(const std::vector<EventId>& events) const {
        for (std::size_t place = 0; payload && place < events.size(); ++place) {
            if (events[place] == id) return place;
        }
        return std::nullopt;
    }
};

// An event's type, as a plain value. The last two tell apart two types that files have each
// declared under one name.
struct EventInfo {
    std::string_view name, full_name;
    bool has_data = false;
    std::size_t size = 0;
    const char* address = nullptr;

    bool operator==(const EventInfo&) const = default;
};

template <class Event>
EventInfo info_of() {
    static char one_for_each_type = 0;
    return {name_of<Event>(), full_name_of<Event>(), !std::is_empty_v<Event>, sizeof(Event),
            &one_for_each_type};
}

} // namespace fsm
