#include "explorer/player.hpp"

#include "explorer/frontier.hpp"

namespace explorer {

using engine::Command;

void Player::change_tastes() {
    tastes_ = random_.next();
    stubbornness_ = std::array{0, 0, 60, 100}.at(below(4));
    is_hasty_ = below(6) == 0;
    is_thrifty_ = below(2) == 0;
    choices_.clear();
    by_finger_ = below(5) == 0;
}

void Player::wander(int moves) {
    const Step end = playback_.step() + 2 * longest_wait;
    playback_.look();
    for (; moves > 0 && !playback_.is_over() && playback_.step() < end; --moves)
        take_turn(longest_wait);
}

void Player::take_turn(Step longest) {
    screen_ = playback_.screen();
    if (choices_.empty()) {
        facts_.clear();
        for (const Feature& feature : playback_.scene().features) {
            if (feature.name.starts_with("fact ") && facts_.size() < 10 &&
                !playback_.is_real_time())
                facts_.push_back(Name{feature.name} + feature.value);
        }
        choices_ = choices();
        for (Choice& choice : choices_) choice.weight *= promise_of(choice) * fitness_of(choice);
    }
    const auto weight_of = [&](const Choice& choice) {
        const double taste = std::array{0.1, 0.4, 1.0, 1.0, 3.0, 12.0}.at(
            fsm::Random{tastes_ ^ choice.object.number()}.next() % 6);
        return choice.weight *
               (failed_.contains(choice.place + choice.verb) ? 0.01
                : failed_.contains(choice.place)             ? 0.25
                                                             : 1) *
               taste;
    };
    const auto again = std::find_if(choices_.begin(), choices_.end(), [&](const Choice& each) {
        return each.verb + each.object == to_repeat_;
    });
    const Choice choice = again != choices_.end() ? *again : one_of(choices_, random_, weight_of);

    pair_.reset();
    Move move = choice.make();
    move.wait = std::min(move.wait, longest);
    const Tries::Count tries = playback_.tries_of(name_of(choice.verb, choice.object));
    const bool seldom_works =
        tries.all > 3 && 5 * tries.good < tries.all && choice.verb != "hover" && below(8) > 0;
    const Name from = here();
    const std::size_t depth = playback_.instance().screens().layers().size();
    const int changes = playback_.changes;
    const bool was_real_time = playback_.is_real_time();
    bool is_progress = makes_progress(move, seldom_works);
    if (was_real_time)
        playback_.note_try(name_of(choice.verb, choice.object) + "opens",
                           playback_.changes != changes);
    if (playback_.changes != changes) {
        const bool went_up = playback_.instance().screens().layers().size() >= depth;
        note_change_of_screen(from, went_up ? name_of(choice.verb, choice.object) : Name{});
    } else if (is_progress && !playback_.is_real_time()) {
        is_progress = visited_.insert(here()).second; // to turn a page and turn it back is none
    }
    is_progress ? failed_.clear() : failed_.insert({choice.place, choice.place + choice.verb});
    const bool repeats =
        is_progress && playback_.changes == changes && random_.below(100) < stubbornness_;
    to_repeat_ =
        repeats ? std::optional{pair_.value_or(choice.verb) + choice.object} : std::nullopt;
    if (is_hasty_) return; // it can't tell which of its moves has had the effect

    // A drag that works becomes a choice of its own, and only a new one is a find.
    const bool is_find =
        is_progress && pair_ && playback_.tries_of(name_of(*pair_, choice.object)).all == 0;
    playback_.note_try(name_of(choice.verb, choice.object), pair_ ? is_find : is_progress);
    for (const Name fact : pair_ ? std::vector<Name>{} : facts_)
        playback_.note_try(name_of(choice.verb, choice.place) + fact, is_progress);
    if (!is_find) return;
    playback_.note_try(name_of(*pair_, choice.object), true);
    playback_.note_try(name_of("has a target", choice.object), true);
}

Name Player::here() const {
    Name name;
    for (const Feature& feature : playback_.scene().features) {
        if (feature.name != "text") name = name + feature.value;
    }
    return name;
}

// A move is a detour if it often ends where it began, as to pause does.
void Player::note_change_of_screen(Name from, Name move) {
    playback_.note_try(move + "detour", false);
    ways_out_[from] = move;
    if (const auto way = ways_out_.extract(here()))
        playback_.note_try(way.mapped() + "detour", true);
}

// In a game of turns it waits for all to be still, so that the next move gets no credit for this.
// A look costs far more than the facts do, so a move that seldom works is judged by those alone.
bool Player::makes_progress(const Move& move, bool seldom_works) {
    const bool takes_time = !is_hasty_ && !playback_.is_real_time();
    const int changes = playback_.changes;
    const auto changes_facts = [&](const Move& part) {
        const std::string before = playback_.moment().facts;
        playback_.play_until_change(part);
        return playback_.moment().facts != before;
    };
    bool is_moving = changes_facts({move.inputs, std::max<Step>(move.wait, takes_time ? 70 : 1)});
    if (!is_moving && seldom_works && playback_.changes == changes) return false;
    for (int waits = is_hasty_ ? 0 : 4; is_moving && waits > 0 && !playback_.is_real_time();
         --waits)
        is_moving = changes_facts({.wait = 90});
    if (playback_.changes != changes) playback_.play({.wait = is_hasty_ ? 2 : 32});

    const Scene before = playback_.scene();
    playback_.look();
    if (playback_.changes != changes || playback_.scene().features != before.features)
        choices_.clear();
    return playback_.changes != changes || playback_.scene().is_progress_from(before);
}

// A move that works one time in four is as good as any: a card needs energy, and a door its key.
double Player::promise_of(const Choice& choice) const {
    const Tries::Count tries = playback_.tries_of(name_of(choice.verb, choice.object));
    // What always works, as to end the turn does, can wait until nothing else will.
    if (is_thrifty_ && tries.all > 20 && 10 * tries.good > 7 * tries.all &&
        !playback_.is_real_time())
        return 0.08;
    const auto patience = static_cast<double>(choice.variants);
    if (tries.all == 0) return 4;
    const Tries::Count detours = playback_.tries_of(name_of(choice.verb, choice.object) + "detour");
    // One that opens a screen only in some places, as to talk does, is worth trying everywhere.
    const Tries::Count opens = playback_.tries_of(name_of(choice.verb, choice.object) + "opens");
    if (playback_.is_real_time() && detours.good > 0 && 3 * opens.good < opens.all) return 6;
    if (detours.all > 6 && 6 * detours.good > detours.all) return 0.03;
    return std::clamp((4 * tries.good + patience / 2) / (tries.all + patience / 2), 0.002, 1.0);
}

// How much better or worse than usual it has done under the present facts, such as "energy=0".
double Player::fitness_of(const Choice& choice) const {
    const Tries::Count tries = playback_.tries_of(name_of(choice.verb, choice.object));
    if (tries.good == 0) return 1;
    const double usual = static_cast<double>(tries.good) / tries.all;
    double least = 1, most = 1;
    for (const Name fact : facts_) {
        const Tries::Count under = playback_.tries_of(name_of(choice.verb, choice.place) + fact);
        const double fitness = (under.good + usual) / (under.all + 1) / usual;
        least = std::min(least, fitness), most = std::max(most, fitness);
    }
    return least * most;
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
        choices_.clear();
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
