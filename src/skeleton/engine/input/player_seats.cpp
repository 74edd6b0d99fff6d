#include "engine/input/player_seats.hpp"

#include <algorithm>

namespace engine {

std::optional<std::size_t> PlayerSeats::join(InputSource source) {
    const auto free_seat = std::find(seats_.begin(), seats_.end(), std::nullopt);
    if (!player_of(source) && free_seat != seats_.end()) *free_seat = source;
    return player_of(source);
}

std::vector<std::size_t> PlayerSeats::joined() const {
    std::vector<std::size_t> players;
    for (std::size_t player = 0; player < seats_.size(); ++player) {
        if (seats_[player]) players.push_back(player);
    }
    return players;
}

std::optional<std::size_t> PlayerSeats::player_of(InputSource source) const {
    const auto seat = std::find(seats_.begin(), seats_.end(), source);
    if (seat == seats_.end()) return std::nullopt;
    return static_cast<std::size_t>(seat - seats_.begin());
}

const Keymap& PlayerSeats::keymap_of(InputSource source) const {
    if (source.device == Device::pad) return keymap_.of_player(player_of(source).value_or(0));
    return keymap_.of_player(static_cast<std::size_t>(source.number));
}

Text PlayerSeats::prompt(InputSource source, const Text& text) const {
    return keymap_of(source).fill_in(text, source.device, source.number);
}

InputSource PlayerSeats::source_of(Button button, int pad) const {
    if (button.device == Device::pad) return {Device::pad, pad};
    if (button.device == Device::touch) return {Device::touch};
    for (std::size_t part = 1; part < seats(); ++part) {
        if (keymap_.of_player(part).has_action_on(button))
            return {Device::keyboard, static_cast<int>(part)};
    }
    return {};
}

std::vector<InputSource> PlayerSeats::all_sources() const {
    std::vector<InputSource> sources{{Device::touch}};
    for (int part = 0; part < static_cast<int>(seats()); ++part)
        sources.push_back({Device::keyboard, part});
    const int pads = seats() > 1 ? static_cast<int>(platform::pad::most_pads) : 1;
    for (int pad = 0; pad < pads; ++pad) sources.push_back({Device::pad, pad});
    return sources;
}

} // namespace engine
