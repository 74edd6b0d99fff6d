// How the keys move the focus. The areas fall into rows, in which the whole list counts as one
// stop. Left and right go through them in reading order, so that none is out of reach.
#include "engine/ui/screen_areas.hpp"

#include <deque>
#include <map>

namespace engine {

Rect ScreenAreas::place_of(Index stop) const {
    return stop < listed() ? list_->bounds() : rect_of(stop);
}

std::vector<std::vector<ScreenAreas::Index>> ScreenAreas::rows() const {
    std::vector<Index> stops;
    if (listed() > 0) stops.push_back(list_->selected());
    for (Index index = listed(); index < size(); ++index) {
        if ((*this)[index].takes_focus) stops.push_back(index);
    }
    const auto sort_by = [this](std::vector<Index>& some, float Point::* axis) {
        std::stable_sort(some.begin(), some.end(), [&](Index one, Index other) {
            return place_of(one).centre().*axis < place_of(other).centre().*axis;
        });
    };
    sort_by(stops, &Point::y);
    std::vector<std::vector<Index>> rows;
    for (const Index stop : stops) {
        if (rows.empty() || place_of(stop).centre().y >= place_of(rows.back().front()).bottom())
            rows.emplace_back();
        rows.back().push_back(stop);
    }
    for (std::vector<Index>& row : rows) sort_by(row, &Point::x);
    return rows;
}

ScreenAreas::Focus ScreenAreas::next(Focus from, Command direction, bool wraps) const {
    const bool is_sideways = direction == Command::left || direction == Command::right;
    const bool is_onward = direction == Command::right || direction == Command::down;
    const bool is_listed = from && *from < listed();
    if (from && is_sideways && (*this)[*from].adjust) return from;
    if (is_listed && list_->next(*from, direction, false) != *from)
        return list_->next(*from, direction, false);

    const std::vector<std::vector<Index>> all = rows();
    if (all.empty()) return from;
    std::vector<std::pair<std::size_t, Index>> order; // each stop, after the number of its row
    for (std::size_t row = 0; row < all.size(); ++row) {
        for (const Index stop : all[row]) order.emplace_back(row, stop);
    }
    const auto here = std::find_if(order.begin(), order.end(), [&](const auto& each) {
        return is_listed ? each.second < listed() : each.second == from;
    });
    if (here == order.end()) return (is_onward ? order.front() : order.back()).second;

    const std::size_t count = is_sideways ? order.size() : all.size();
    const auto now = is_sideways ? static_cast<std::size_t>(here - order.begin()) : here->first;
    if (!wraps && now == (is_onward ? count - 1 : 0)) return from;
    if (count == 1) return is_listed ? list_->next(*from, direction, true) : from;
    const std::size_t then = (now + (is_onward ? 1 : count - 1)) % count;
    if (is_sideways) return order[then].second;
    const auto distance_to = [&](Index stop) {
        return std::abs(place_of(stop).centre().x - place_of(here->second).centre().x);
    };
    return *std::min_element(all[then].begin(), all[then].end(), [&](Index one, Index other) {
        return distance_to(one) < distance_to(other);
    });
}

bool ScreenAreas::on_command(Command command, bool is_repeat) {
    const Focus from = focused();
    const Focus to = ActionId{command}.is_direction() ? next(from, command, !is_repeat) : from;
    if (to && to != from) {
        is_by_pointer_ = false;
        focus_own(*to < listed() ? std::nullopt : std::optional{*to - listed()});
        if (*to < listed()) list_->select(*to);
        return false;
    }
    if (!own_focus_ || !own_[*own_focus_].takes_focus) {
        if (list_ != nullptr) list_->on_command(command, is_repeat);
        return false;
    }
    const LabelledArea area = own_[*own_focus_]; // its function may replace the areas
    const bool is_sideways = command == Command::left || command == Command::right;
    const bool adjusts = area.adjust && (is_sideways || command == Command::confirm);
    const bool chooses = area.choose && command == Command::confirm;
    if (adjusts) area.adjust(command == Command::left ? -1 : 1);
    if (chooses) area.choose();
    return adjusts || chooses;
}

// A search by breadth. It goes round an end only if no other way leads there.
std::optional<std::vector<Command>> ScreenAreas::way_to(Index index) const {
    for (const bool wraps : {false, true}) {
        std::map<Focus, std::pair<Focus, Command>> came_by{{focused(), {}}};
        for (std::deque<Focus> open{focused()}; !open.empty() && !came_by.contains(index);
             open.pop_front()) {
            for (const Command way : {Command::left, Command::right, Command::up, Command::down}) {
                const Focus to = next(open.front(), way, true);
                if (!wraps && to != next(open.front(), way, false)) continue;
                if (came_by.try_emplace(to, open.front(), way).second) open.push_back(to);
            }
        }
        if (!came_by.contains(index)) continue;
        std::vector<Command> way;
        for (Focus at = index; at != focused(); at = came_by[at].first)
            way.push_back(came_by[at].second);
        return std::vector<Command>{way.rbegin(), way.rend()};
    }
    return std::nullopt;
}

} // namespace engine
