// The part of Player that lists what could be done now.
#include "explorer/player.hpp"

namespace explorer {

using engine::Command;
using engine::Point;

Player::Choices Player::choices() {
    using namespace platform;
    Choices all;
    const auto add = [&](const std::string& name, double weight, const Move& move) {
        all.push_back({"do", name, weight, [move] { return move; }});
    };
    // In real time these always seem to work, and cost as much as many other moves.
    const double idle = playback_.is_real_time() ? 0.1 : 1;
    add("wait", 0.3 * idle, {.wait = long_wait});
    add("wait long", 0.15 * idle, {.wait = longest_wait});
    add("focus", 0.05, {{FocusChange{false}, FocusChange{true}}, 5});
    add("unplug", 0.05, {{PadRemoved{}}, 5});
    add("wheel", 0.1, {{WheelTurn{-1}}, 5});
    add("erase", 0.1, {tap_of(key::backspace), 5});
    if (playback_.instance().screens().top().state->wants_text()) {
        for (const char32_t* text :
             {U"Ada", U"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", U"<\"{a}\\'#", U" "})
            add("type " + engine::text_of(text), 1, {typing_of(text), 3});
    }
    all.push_back({"click", "anywhere", 0.3, [this] {
                       const Point at{static_cast<float>(random_.below(1000)) * screen_rect().w,
                                      static_cast<float>(random_.below(1000)) * screen_rect().h};
                       return Move{click_at(at * 0.001F, by_finger_), pause_for_thought};
                   }});
    add_keys(all);
    const std::vector<Spot>& spots = playback_.scene().spots;
    targets_ = spots;
    add_areas(all);
    for (const Spot& spot : spots)
        add_pointing(all, spot,
                     (areas().size() > 0 || playback_.is_real_time() ? 1.0 : 6.0) /
                         static_cast<double>(10 + spots.size()),
                     true);
    return all;
}

void Player::add_keys(Choices& choices) {
    for (const engine::ActionRow& row : keymap().rows()) {
        const engine::ActionId action = row.action;
        const bool leaves = action == Command::back || action == Command::pause;
        choices.push_back({"press", row.name,
                           leaves                       ? 0.1
                           : action == Command::confirm ? 1
                                                        : 0.5,
                           [this, action] { return Move{press(action), pause_for_thought}; }});
        if (action.is_command()) continue;
        choices.push_back({"hold", row.name, 1, [this, action] {
                               Inputs inputs = press(action);
                               inputs.resize(inputs.size() / 2);
                               return Move{(below(2) == 0 ? release().inputs : Inputs{}) + inputs,
                                           random_.between(5, 90)};
                           }});
    }
    choices.push_back({"release", "all", 0.5, [this] { return release(); }});
    // For a cursor that the game keeps itself, and whose moves may show in no fact.
    choices.push_back({"steer and confirm", "", areas().size() > 0 ? 0 : 1.0, [this] {
                           std::vector<Command> way(1 + below(4), static_cast<Command>(below(4)));
                           way.push_back(Command::confirm);
                           return Move{taps_of(way, keymap()), pause_for_thought};
                       }});
}

void Player::add_areas(Choices& choices) {
    constexpr std::size_t most = 60; // of a long list, at one time
    const std::size_t count = areas().size(), first = count > most ? below(count) : 0;
    for (std::size_t offset = 0; offset < std::min(count, most); ++offset) {
        const std::size_t area = (first + offset) % count;
        const std::string label = without_numbers(areas()[area].label);
        const engine::LabelledArea& it = areas()[area];
        const auto add = [&](Name verb, double weight, Command command) {
            choices.push_back(
                {verb, label, weight, [=, this] { return choose(area, command); }, 1, Name{area}});
        };
        add("choose", it.takes_focus && (it.choose || it.adjust) ? 2 : 0.1, Command::confirm);
        if (it.adjust) add("lower", 1, Command::left);
        if (area < areas().listed()) continue;
        targets_.push_back({label, areas().point_on(area)});
        add_pointing(choices, targets_.back(), it.drop ? 1 : 0.1, it.drop || !it.choose);
    }
}

void Player::add_pointing(Choices& choices, const Spot& spot, double weight, bool can_drag) {
    const Point at = spot.at;
    const std::size_t first = choices.size();
    const auto right_click = [at] {
        return Move{hover_at(at) + tap_of(platform::mouse::right), pause_for_thought};
    };
    const auto click = [this, at] { return Move{click_at(at, by_finger_), pause_for_thought}; };
    choices.push_back(
        {"hover", spot.name, weight / 2, [at] { return Move{hover_at(at), engine::seconds(1)}; }});
    choices.push_back({"click", spot.name, weight, click});
    choices.push_back({"right-click", spot.name, weight / 100, right_click});
    if (can_drag) add_pairs(choices, "drag", spot, is_button(spot) ? weight / 20 : weight);
    if (can_drag && !is_button(spot))
        add_pairs(choices, "pick", spot, weight / 4); // a card, then its target
    for (std::size_t index = first; index < choices.size(); ++index)
        choices[index].place = Name{static_cast<std::uint64_t>(std::lround(at.x * 10'000 + at.y))};
}

void Player::add_pairs(Choices& choices, Name verb, const Spot& from, double weight) {
    const auto move_to = [this, at = from.at, is_drag = verb == "drag"](Point to) {
        return Move{is_drag ? drag_of(at, to, by_finger_)
                            : click_at(at, by_finger_) + click_at(to, by_finger_),
                    pause_for_thought};
    };
    const auto to_any = [this, verb, move_to] {
        const Spot& target = targets_[below(targets_.size())];
        if (verb == "pick" && is_button(target)) return Move{};
        pair_ = verb + target.name;
        return move_to(target.at);
    };
    choices.push_back({verb, from.name, weight, to_any, targets_.size()});

    if (playback_.tries_of(name_of("has a target", from.name)).all == 0) return;
    Choices known;
    for (const Spot& target : targets_) {
        if (playback_.tries_of(name_of(verb + target.name, from.name)).good > 0)
            known.push_back({verb + target.name, from.name, 0,
                             [move_to, to = target.at] { return move_to(to); }});
    }
    for (Choice& choice : known) choice.weight = 4 * weight / static_cast<double>(known.size());
    choices.insert(choices.end(), known.begin(), known.end());
}

// A click on it works alone, or may. To drag from it or to pick it would only be another click.
bool Player::is_button(const Spot& spot) const {
    const Tries::Count tries = playback_.tries_of(name_of("click", spot.name));
    return 20 * tries.good >= tries.all;
}

Move Player::choose(std::size_t area, Command command) {
    if (area >= areas().size()) return {}; // it has gone since the last look
    const bool is_own = area >= areas().listed();
    const std::optional<Inputs> selection = selection_of(areas(), area, keymap());
    if (!selection || (is_own && command == Command::confirm && below(2) == 0))
        return {click_at(areas().point_on(area), by_finger_), pause_for_thought};
    return {*selection + taps_of({command}, keymap()), pause_for_thought};
}

// Mostly by the first player's first button.
Inputs Player::press(engine::ActionId action) {
    const bool is_usual = random_.below(4) > 0;
    const std::vector<engine::Button>& buttons =
        keymap().of_player(is_usual ? 0 : below(keymap().players())).row(action).buttons;
    return buttons.empty() ? Inputs{} : tap_of(buttons.at(is_usual ? 0 : below(buttons.size())));
}

Move Player::release() {
    const std::vector<engine::RawInput> releases = playback_.instance().input().releases();
    return {{releases.begin(), releases.end()}, 5};
}

const engine::ScreenAreas& Player::areas() const {
    return playback_.instance().screens().top().state->all_areas();
}

} // namespace explorer
