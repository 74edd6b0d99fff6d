#include "explorer/player.hpp"

#include "explorer/frontier.hpp"

namespace explorer {

using engine::Command;

void Player::change_tastes() {
    tastes_ = random_.next();
    stubbornness_ = std::array{0, 0, 60, 100}.at(below(4));
    pace_ = std::array{2, 32, 32, 90}.at(below(4));
    by_finger_ = below(5) == 0;
}

void Player::wander(int moves) {
    const Step end = playback_.step() + longest_wait;
    playback_.look();
    for (; moves > 0 && !playback_.is_over() && playback_.step() < end; --moves)
        take_turn(longest_wait);
}

void Player::take_turn(Step longest) {
    const Choices all = choices();
    const auto weight_of = [&](const Choice& choice) {
        fsm::Hash hash{tastes_};
        for (const char letter : choice.object) hash.add(letter);
        const double taste = std::array{0.1, 0.4, 1.0, 1.0, 3.0, 12.0}.at(hash.value() % 6);
        return choice.weight * promise_of(choice) *
               (failed_.contains(choice.name()) ? 0.03 : taste);
    };
    const auto again = std::find_if(all.begin(), all.end(),
                                    [&](const Choice& each) { return each.name() == to_repeat_; });
    const Choice& choice = again != all.end() ? *again : one_of(all, random_, weight_of);

    const std::string screen = playback_.screen() + " ";
    pair_.clear();
    Move move = choice.make();
    move.wait = std::min(move.wait, longest);
    const bool is_progress = makes_progress(move);
    // A drag that works becomes a choice of its own, and only a new one is a find.
    const bool is_find = is_progress && playback_.tries_of(screen + pair_).all == 0;
    playback_.note_try(screen + choice.name(), pair_.empty() ? is_progress : is_find);
    if (!pair_.empty() && is_find) playback_.note_try(screen + pair_, true);
    is_progress ? failed_.clear() : void(failed_.insert(choice.name()));
    const bool repeats = is_progress && random_.below(100) < stubbornness_;
    to_repeat_ = !repeats ? "" : pair_.empty() ? choice.name() : pair_;
}

bool Player::makes_progress(const Move& move) {
    const int changes = playback_.changes;
    const Scene before = playback_.scene();
    playback_.play_until_change(move);
    playback_.look();
    if (playback_.changes == changes && !playback_.scene().is_progress_from(before)) return false;
    playback_.play({.wait = pace_});
    playback_.look();
    return true;
}

// A move that works one time in four is as good as any: a card needs energy, and a door its key.
double Player::promise_of(const Choice& choice) const {
    const Tries tries = playback_.tries_of(playback_.screen() + " " + choice.name());
    const auto patience = static_cast<double>(choice.variants);
    if (tries.all == 0) return 4;
    return std::clamp((4 * tries.good + patience / 2) / (tries.all + patience / 2), 0.01, 1.0);
}

void Player::browse() {
    for (std::size_t item = 0; !playback_.is_over() && item < areas().size(); ++item) {
        if (areas().shows(item)) continue;
        playback_.play({selection_of(areas(), item, keymap()).value_or(Inputs{})});
        playback_.look();
        playback_.play({.wait = steps_between_two_looks});
    }
}

void Player::leave() {
    const int before = playback_.changes;
    const Step step = playback_.step();
    const auto has_left = [&] { return playback_.is_over() || playback_.changes != before; };
    const auto tries = [&](const Move& move) {
        playback_.play_until_change(move);
        return has_left();
    };
    if (has_left()) return;
    for (const Step patience : {pause_for_thought, long_wait, longest_wait}) {
        for (const Command command : {Command::back, Command::pause, Command::confirm}) {
            if (tries({press(command), pause_for_thought})) return;
        }
        for (std::size_t area = 0; area < areas().size(); ++area) {
            if (tries(choose(area, Command::confirm))) return;
        }
        playback_.look();
        for (int turn = 1; turn <= 800; ++turn) {
            take_turn(pause_for_thought);
            if (has_left()) return;
            if (turn % 50 == 0) change_tastes();
        }
        if (tries(release()) || tries({.wait = patience})) return;
    }
    playback_.note(Note::Type::fault,
                   "stuck: no input and no wait leaves it, from step " + std::to_string(step));
}

std::size_t Player::below(std::size_t limit) {
    return limit > 0 ? static_cast<std::size_t>(random_.below(static_cast<int>(limit))) : 0;
}

} // namespace explorer
