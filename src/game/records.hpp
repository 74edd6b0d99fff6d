// What outlives the program besides the settings: the saved runs, the high scores and the player.
#pragma once

#include "game/run.hpp"

namespace game {

inline constexpr std::size_t max_name_letters = 12, scores_shown = 10;
inline constexpr const char* default_name = "Player";

// Each run that can go on, as it was at the start of a wave.
class SavedRuns {
public:
    [[nodiscard]] const std::vector<Run>& all() const { return runs_; } // the latest first
    [[nodiscard]] const Run* find(RunId id) const;
    [[nodiscard]] platform::Text label_of(const Run& run) const; // no two have the same

    void put(const Run& run); // in place of its earlier save
    void remove(RunId id);

    void fields(engine::Form& form);
    void redo(const SavedRuns& before, const SavedRuns& after); // see engine/save/record.hpp

private:
    std::vector<Run> runs_;
};

struct HighScore {
    Difficulty difficulty = Difficulty::normal;
    std::string name = default_name;
    int score = 0, wave = 1;
    bool won = false;
    Medals medals;
    RunId id = 0;

    void fields(engine::Form& form);
    bool operator==(const HighScore&) const = default;
};

class ScoreTable {
public:
    [[nodiscard]] const HighScore* find(RunId id) const;
    [[nodiscard]] int top(Difficulty difficulty) const;                     // 0 if there is none
    [[nodiscard]] std::vector<HighScore> best(Difficulty difficulty) const; // ten at most
    [[nodiscard]] std::optional<int> rank_of(RunId id) const;               // among those, from 1

    // A run that has a line keeps its name, and its better score. Of two runs with equal scores,
    // the earlier stays ahead.
    void put(HighScore line);
    void rename(RunId id, const std::string& name);

    void fields(engine::Form& form);
    void redo(const ScoreTable& before, const ScoreTable& after);

private:
    void sort();

    std::vector<HighScore> lines_;
};

struct PlayerRecord {
    std::string name = default_name; // the last one given
    bool taught = false;             // has cleared the first wave
    bool won = false;

    void fields(engine::Form& form);
};

} // namespace game
