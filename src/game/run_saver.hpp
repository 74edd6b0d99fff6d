// Keeps a run in the player's files, so that whenever the program is killed they hold the run or
// its score. A run by the bot leaves them alone.
#pragma once

#include "game/context.hpp"
#include "game/records.hpp"

namespace game {

class RunSaver {
public:
    // `continued` is the saved run that this one goes on from.
    explicit RunSaver(Context& context, std::optional<Run> continued = {})
        : context_{context}, saved_{std::move(continued)} {}

    void begin_wave(const Run& run);
    // Call it as soon as the run is decided or given up. Its score goes in under the name last
    // given. A run that is won stays saved, since it can go on.
    std::optional<Standing> finish(const Run& run, bool won);

    [[nodiscard]] bool is_saved() const { return saved_.has_value(); }

private:
    void save(const Run& run);
    void remove_saved_run();

    Context& context_;
    std::optional<Run> saved_;
};

[[nodiscard]] std::optional<Run> own_saved_run(const Context& context); // if it is still saved

// Puts the player's name to a score that `finish` has entered.
void sign_score(Context& context, Standing& standing, const std::string& name);

// Whether the player has yet to clear the first wave.
[[nodiscard]] bool is_new_player(const Context& context);
[[nodiscard]] bool has_won(const Context& context);

} // namespace game
