// Chooses moves as a curious player would. It learns which of them make progress on each screen.
// Each player also has tastes of its own, so that one only ends its turns and another never does,
// as in Groce's swarm testing.
#pragma once

#include "explorer/gestures.hpp"
#include "explorer/playback.hpp"

namespace explorer {

class Player {
public:
    Player(Playback& playback, std::uint64_t seed) : playback_{playback}, random_{seed} {
        change_tastes();
    }

    void wander(int moves);
    void browse(); // scrolls through the active screen's list
    // Tries everything to leave the active screen, and notes a fault if nothing does.
    void leave();

private:
    struct Choice {
        Name verb, object;
        double weight;
        std::function<Move()> make;
        std::size_t variants = 1; // a drag may go to any target, so it takes more tries to judge
        Name place = object;      // which tells two of one name apart
    };
    using Choices = std::vector<Choice>;

    void change_tastes();
    void take_turn(Step longest);
    bool makes_progress(const Move& move, bool seldom_works); // it plays it
    void note_change_of_screen(Name from, Name move);
    [[nodiscard]] Name here() const; // the scene
    [[nodiscard]] Name name_of(Name verb, Name object) const { return screen_ + verb + object; }
    [[nodiscard]] double fitness_of(const Choice& choice) const;
    [[nodiscard]] double promise_of(const Choice& choice) const;

    // In player_choices.cpp.
    [[nodiscard]] Choices choices();
    void add_keys(Choices& choices);
    void add_areas(Choices& choices);
    void add_pointing(Choices& choices, const Spot& spot, double weight, bool can_drag);
    void add_pairs(Choices& choices, Name verb, const Spot& from, double weight);
    [[nodiscard]] bool is_button(const Spot& spot) const;
    [[nodiscard]] Inputs press(engine::ActionId action);
    [[nodiscard]] Move choose(std::size_t area, engine::Command command);
    [[nodiscard]] Move release();
    [[nodiscard]] const engine::ScreenAreas& areas() const;
    [[nodiscard]] const engine::Keymap& keymap() const { return playback_.instance().keymap(); }
    [[nodiscard]] std::size_t below(std::size_t limit);

    Playback& playback_;
    fsm::Random random_;
    std::uint64_t tastes_ = 0;
    int stubbornness_ = 0;  // the chance, in a hundred, that it repeats a move that made progress
    bool is_hasty_ = false; // it doesn't wait for a move to play out
    bool is_thrifty_ = false, by_finger_ = false;

    // These four hold until the scene changes.
    Name screen_;
    std::vector<Name> facts_;
    Choices choices_;
    std::vector<Spot> targets_;     // of a drag
    std::set<Name> failed_;         // since the last progress
    std::set<Name> visited_;        // scenes
    std::map<Name, Name> ways_out_; // the move that left each scene for another screen
    std::optional<Name> to_repeat_;
    std::optional<Name> pair_; // the verb of this turn's drag, with the target that it chose
};

} // namespace explorer
