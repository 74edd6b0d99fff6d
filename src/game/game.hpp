// One run of the game, as the screens see it. It joins the simulation to the view.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "game/content.hpp"
#include "game/context.hpp"
#include "game/daily/ghost.hpp"
#include "game/records.hpp"
#include "game/sim/bot.hpp"
#include "game/steering.hpp"
#include "game/view/effects.hpp"
#include "game/view/prompts.hpp"

namespace game {

enum class Teaching : std::uint8_t { if_new, always };

class Game {
public:
    Game(Context& context, const Run& start, Teaching teaching = Teaching::if_new);
    Game(Context& context, const Daily& daily);

    void tick(const Controls& controls);
    void tick_by_bot();
    void note_pause();
    void note_resume() { steering_.resume(context_.input); }
    void give_up() { world_.begin(Phase::lost); }
    void save_daily_score();
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] const Run& progress() const { return run_; }
    [[nodiscard]] const std::optional<Daily>& daily() const { return daily_; }
    [[nodiscard]] const Challenge& challenge() const { return challenge_; }
    [[nodiscard]] std::string music() const;
    [[nodiscard]] Rect player_box() const { return box_of(world_.heroine.body); }
    [[nodiscard]] bool is_decided() const { return world_.is_decided(); }
    [[nodiscard]] bool is_over() const { return world_.is_over(); } // its ending has been shown
    [[nodiscard]] bool is_won() const { return world_.phase == Phase::won; }
    [[nodiscard]] std::uint64_t hash() const { return world_.hash(); }

    [[nodiscard]] std::vector<engine::Fact> facts() const;
    [[nodiscard]] std::vector<engine::ActorInfo> actors() const;

private:
    Game(Context& context, Run run, const Start& start);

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
    int best_score_;
    engine::Device device_;
    bool is_hurt_in_wave_ = false;

    std::optional<Daily> daily_;
    bool is_todays_ =
        false; // when it began. Only then does it count, or an old link could mend a streak
    Challenge challenge_;
    std::shared_ptr<const Rules> first_rules_ = rules_; // the ghost keeps to these
    std::optional<Ghost> ghost_;
};

// A run that begins with the first wave after the written ones.
[[nodiscard]] Run endless_run(const Context& context, Difficulty difficulty, std::uint64_t seed);

} // namespace game
