// One run of the game, as the screens see it. It joins the simulation to the view.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "game/content.hpp"
#include "game/context.hpp"
#include "game/daily/ghost.hpp"
#include "game/run_saver.hpp"
#include "game/sim/bot.hpp"
#include "game/steering.hpp"
#include "game/view/effects.hpp"
#include "game/view/prompts.hpp"

namespace game {

class Game {
public:
    Game(Context& context, const Run& run);

    // From `begin` to `leave`, it keeps the run and its score in the player's files.
    void begin() { saver_.begin(run_); }
    void leave() { saver_.leave(run_); }

    void tick(const Controls& controls); // with --autopilot, the bot plays instead
    void tick_by_bot();
    void pause();
    void give_up();
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] std::optional<Run> saved_run() const; // as it stands, if it can be continued
    [[nodiscard]] bool has_points_at_stake() const {
        return !world_.is_decided() && run_.score > 0;
    }
    [[nodiscard]] Outcome outcome() const { return {run_, is_won(), world_.hash(), saver_.rank()}; }
    [[nodiscard]] const std::optional<Challenge>& challenge() const { return challenge_; }
    [[nodiscard]] std::string music() const;
    [[nodiscard]] Rect player_box() const { return box_of(world_.heroine.body); }
    [[nodiscard]] bool is_over() const { return world_.is_over(); } // its ending has been shown

    [[nodiscard]] std::vector<engine::Fact> facts() const;
    [[nodiscard]] std::vector<engine::ActorInfo> actors() const;

private:
    [[nodiscard]] bool is_won() const { return world_.phase == Phase::won; }
    void step(const Input& input);
    void count_figures();
    void keep_for_challenge(const Input& input);

    Context& context_;
    std::shared_ptr<const Rules> rules_;
    World world_;
    Effects effects_;
    Prompts prompts_;
    Steering steering_;
    Bot bot_;
    Run run_;
    RunSaver saver_{context_};
    int best_score_;
    engine::Device device_;
    bool is_hurt_in_wave_ = false;

    std::optional<Challenge> challenge_;                // only a daily run makes one
    std::shared_ptr<const Rules> first_rules_ = rules_; // the ghost keeps to these
    std::optional<Ghost> ghost_;
};

} // namespace game
