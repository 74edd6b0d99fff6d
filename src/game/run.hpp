// A run is one game, from its first wave to its end. This one value says which run to play, and
// how far it has got. It holds nothing of the simulation, so a saved one survives new rules.
#pragma once

#include "engine/data/date.hpp"
#include "game/difficulty.hpp"

namespace game {

inline constexpr int max_score = 999'999'999, max_count = max_score, max_wave = 9999;

// Wave 1 is practice and earns none, except in a daily run.
enum class Medal : std::uint8_t {
    long_chain,  // five hits without landing
    unhurt_wave, // cleared without being hurt
    big_blast,   // three hits with one bomb
};
using Medals = std::set<Medal>;

[[nodiscard]] engine::Choices medal_choices();

// A run keeps its id, however often it is continued or rewound. So it has at most one saved place
// and one line of the scores.
using RunId = std::uint64_t;

enum class RunKind : std::uint8_t {
    usual,
    endless, // it begins after the last written wave
    lessons, // it teaches the moves, even to a player who knows them
    daily,   // it is the same for everyone on that day
};

struct Rival; // whose ghost the player races

struct Run {
    Difficulty difficulty = Difficulty::normal;
    std::uint64_t seed = 1;
    int wave = 1, score = 0, lives = 3;
    int won_with = 0;                          // its score at victory, if it has gone on from one
    int ticks = 0, beaten = 0, best_chain = 0; // its figures so far
    Medals medals;
    RunKind kind = RunKind::usual;
    RunId id = 0;

    // These aren't saved.
    std::shared_ptr<const Run> replaces; // the run that this one gives up as it begins
    engine::Date day;                    // of a daily run
    std::shared_ptr<const Rival> rival;
    bool counts = true; // its score is kept

    [[nodiscard]] bool is_endless() const { return kind == RunKind::endless || won_with > 0; }
    [[nodiscard]] Run after_victory() const; // at the start of the next wave

    void fields(engine::Form& form);
    bool operator==(const Run&) const = default;
};

struct Outcome {
    Run run;
    bool won = false;
    std::uint64_t hash = 0;  // of the simulation, for tests
    std::optional<int> rank; // in the high scores, from 1

    [[nodiscard]] bool can_go_on() const { return won && run.wave < max_wave; }
};

} // namespace game
