#include "explorer/player.hpp"

namespace explorer {
namespace {

using engine::Command;

constexpr Step pause_for_thought = 20, long_wait = engine::seconds(20),
               longest_wait = engine::seconds(240);

void add_tap(Move& move, engine::Button button) {
    for (const fsm::Phase phase : {fsm::Phase::press, fsm::Phase::release})
        move.inputs.emplace_back(platform::ButtonChange{button, phase});
}

Move move_of(std::initializer_list<engine::RawInput> inputs, Step wait) {
    return {{inputs.begin(), inputs.end()}, wait};
}

Move typing(std::u32string_view text) {
    Move move{.wait = 3};
    for (const char32_t character : text) move.inputs.emplace_back(platform::Typed{character});
    return move;
}

} // namespace

void Player::wander(int moves) {
    for (; moves > 0 && !playback_.is_over(); --moves) {
        const int before = playback_.changes;
        playback_.play_until_change(any_move());
        if (playback_.changes != before)
            playback_.play({.wait = random_.below(4) == 0 ? 1 : 2 * pause_for_thought});
        playback_.look();
    }
}

void Player::browse() {
    for (std::size_t item = 0; !playback_.is_over() && item < items(); ++item) {
        if (screen().input_list()->shows(item)) continue;
        Move move{.wait = 1};
        for (const Command way : screen().input_list()->way_to(item))
            add_tap(move, playback_.instance().keymap().row(way).buttons.at(0));
        playback_.play(move);
        playback_.look();
        playback_.play({.wait = steps_between_two_looks});
    }
}

void Player::leave() {
    const int before = playback_.changes;
    const Step step = playback_.step();
    const auto tries = [&](const Move& move) {
        playback_.play_until_change(move);
        return playback_.is_over() || playback_.changes != before;
    };
    if (playback_.is_over()) return;
    for (const Step patience : {pause_for_thought, long_wait, longest_wait}) {
        for (const Command command : {Command::back, Command::pause, Command::confirm}) {
            if (tries(press(command))) return;
        }
        for (std::size_t item = 0; item < items(); ++item) {
            if (tries(choose(item, Command::confirm))) return;
        }
        for (int turn = 0; turn < 100; ++turn) {
            Move move = any_move();
            move.wait = std::min(move.wait, pause_for_thought);
            if (tries(move)) return;
        }
        if (tries(release()) || tries({.wait = patience})) return;
    }
    playback_.note(Note::Type::fault,
                   "stuck: no input and no wait leaves it, from step " + std::to_string(step));
}

Move Player::any_move() {
    for (std::size_t item = 0, first = below(items()); item < items(); ++item) {
        if (known_.insert(news_of((first + item) % items())).second)
            return choose((first + item) % items(), Command::confirm);
    }
    const engine::Keymap& keymap = playback_.instance().keymap();
    if (items() > 0 && random_.below(3) > 0)
        return choose(
            below(items()),
            std::array{Command::confirm, Command::confirm, Command::left, Command::right}.at(
                below(4)));
    if (screen().wants_text() && random_.below(2) == 0)
        return typing(std::array{U"Ada", U"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", U"<\"{a}\\'#", U" "}.at(
            below(4)));

    const int chance = random_.below(100);
    if (chance < 22) return press(Command::confirm);
    if (chance < 30) return press(random_.below(2) == 0 ? Command::back : Command::pause);
    if (chance < 50) return press(keymap.rows()[below(keymap.rows().size())].action);
    if (chance < 70 && !keymap.actions().empty()) {
        Move held = press(keymap.actions()[below(keymap.actions().size())].action);
        held.inputs.resize(held.inputs.size() / 2);
        held.wait = random_.between(5, 90);
        return held;
    }
    if (chance < 78) return release();
    if (chance < 86) return point();
    if (chance < 90) {
        using namespace platform;
        return std::array{
            move_of({FocusChange{false}, FocusChange{true}}, 5), move_of({PadRemoved{}}, 5),
            move_of({WheelTurn{-1}}, 5),
            move_of({ButtonChange{key::backspace}, ButtonChange{key::backspace, Phase::release}},
                    5)}
            .at(below(4));
    }
    return {.wait = chance < 96 ? long_wait : longest_wait};
}

// By its label where a script can say that, since then the move survives a change to those before
// it.
Move Player::choose(std::size_t item, Command command) {
    const engine::ListBox& list = *screen().input_list();
    const engine::Keymap& keymap = playback_.instance().keymap();
    const std::string& label = list.items()[item].label;
    const auto is_namesake = [&](const engine::ListBox::Item& other) {
        return other.label == label;
    };
    playback_.note(Note::Type::news, news_of(item));

    Move move{.wait = pause_for_thought};
    const bool is_plain = !label.empty() && label.size() < 999 && engine::trimmed(label) == label &&
                          engine::text_of(engine::letters_of(label).value_or(U"")) == label;
    if (is_plain && std::count_if(list.items().begin(), list.items().end(), is_namesake) == 1) {
        if (item != list.selected()) move.inputs.emplace_back(engine::SelectItem{label});
    } else {
        for (const Command way : list.way_to(item)) add_tap(move, keymap.row(way).buttons.at(0));
    }
    add_tap(move, keymap.row(command).buttons.at(0));
    return move;
}

// Mostly by the first player's first button.
Move Player::press(engine::ActionId action) {
    const engine::Keymap& keymap = playback_.instance().keymap();
    const bool is_usual = random_.below(4) > 0;
    const std::vector<engine::Button>& buttons =
        keymap.of_player(is_usual ? 0 : below(keymap.players())).row(action).buttons;
    Move move{.wait = pause_for_thought};
    if (!buttons.empty()) add_tap(move, buttons.at(is_usual ? 0 : below(buttons.size())));
    return move;
}

Move Player::point() {
    const int x = random_.below(static_cast<int>(engine::screen_rect().w)),
              y = random_.below(static_cast<int>(engine::screen_rect().h));
    using namespace platform;
    if (random_.below(3) == 0)
        return move_of({TouchChange{1, Phase::press, x, y}, TouchChange{1, Phase::release}},
                       pause_for_thought);
    return move_of(
        {PointerMove{x, y}, ButtonChange{mouse::left}, ButtonChange{mouse::left, Phase::release}},
        pause_for_thought);
}

Move Player::release() {
    const std::vector<engine::RawInput> releases = playback_.instance().input().releases();
    return {{releases.begin(), releases.end()}, 5};
}

// Without its numbers, or a label that has a score in it would be news for ever.
std::string Player::news_of(std::size_t item) const {
    const std::string& english = screen().input_list()->items()[item].label;
    std::string label = english;
    std::erase_if(label,
                  [](char letter) { return (letter >= '0' && letter <= '9') || letter == '\n'; });
    return "item " + playback_.screen() + " " + std::to_string(item) + " " + label;
}

const engine::ScreenBase& Player::screen() const {
    return *playback_.instance().screens().top().state;
}

std::size_t Player::items() const {
    return screen().input_list() != nullptr ? screen().input_list()->items().size() : 0;
}

std::size_t Player::below(std::size_t limit) {
    return limit > 0 ? static_cast<std::size_t>(random_.below(static_cast<int>(limit))) : 0;
}

} // namespace explorer
