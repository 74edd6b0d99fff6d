// Runs and the player's files: making a run, keeping it saved, and signing its score.
//
// A run's place is saved at the start of each wave after its first, and at wave 11 on a victory.
// Its score is saved as soon as it is won or lost. If it has a line already, that keeps its name
// and the better score. Its place is removed only once its score is safe.
//
// The id comes from the seed. So two copies that are given one --seed, and start before either has
// saved, play the same run.
#pragma once

#include "game/context.hpp"
#include "game/records.hpp"

namespace game {

// At the chosen difficulty, with the next seed and an id of its own.
[[nodiscard]] Run new_run(const Context& context, RunKind kind = RunKind::usual);
[[nodiscard]] Run run_in_place_of(const std::optional<Run>& given_up, const Context& context);
[[nodiscard]] Run run_like(const Run& played, const Context& context); // from its start
// A daily run counts only on its own day, or an old link could mend a streak.
[[nodiscard]] Run daily_run(const Context& context, engine::Date day,
                            std::shared_ptr<const Rival> rival = {});

// The saved run that a new game would give up. One that another tab has saved is left to that tab.
[[nodiscard]] std::optional<Run> own_saved_run(const Context& context);

[[nodiscard]] std::string name_for(const Context& context, RunId id); // to offer in name entry
void sign_score(Context& context, RunId id, const std::string& name);

[[nodiscard]] bool is_new_player(const Context& context); // who has yet to clear the first wave
[[nodiscard]] bool has_won(const Context& context);

// Keeps one run in the player's files, so that whenever the program is killed they hold the run or
// its score. It does nothing before `begin`, or when the bot plays.
class RunSaver {
public:
    explicit RunSaver(Context& context) : context_{context} {}

    void begin(const Run& run);
    void follow(const Run& run, bool is_decided, bool is_won); // call it whenever the run changes
    void leave(const Run& run);

    [[nodiscard]] bool can_go_on() const { return is_saving_ && place_.has_value(); }
    [[nodiscard]] std::optional<int> rank() const { return rank_; }

private:
    void mark_place(const Run& run);
    void finish(const Run& run, bool won);

    Context& context_;
    bool is_saving_ = false;
    int wave_ = 0;
    std::optional<Run> place_; // where it would go on from. In its first wave there is nowhere
    std::optional<int> rank_;
};

} // namespace game
