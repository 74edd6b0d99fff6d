// The game, as the screens see it. Keep these public names, and make all else your own.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "game/content.hpp"
#include "game/context.hpp"
#include "game/run_saver.hpp"

namespace game {

inline constexpr engine::Rect pause_button{562, 8, 36, 36}; // for the mouse

class Game {
public:
    Game(Context& context, const Run& start);

    // From `begin` to `leave`, it keeps the run and its score in the player's files.
    void begin() { saver_.begin(run_); }
    void leave() { saver_.leave(run_); }

    void tick(const Controls& controls) { context_.autopilot ? tick_by_bot() : step(controls); }
    void tick_by_bot();
    void pause() { context_.audio.stop("game/"); }
    void give_up();
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] std::optional<Run> saved_run() const; // as it stands, if it can be continued
    [[nodiscard]] bool has_points_at_stake() const { return run_.score > 0; }
    [[nodiscard]] Outcome outcome() const { return {run_, is_won(), hash(), saver_.rank()}; }
    [[nodiscard]] static std::string music() { return "music"; }
    [[nodiscard]] engine::Rect player_box() const;
    [[nodiscard]] bool is_over() const { return run_.lives <= 0 || is_won(); }
    [[nodiscard]] std::vector<engine::Fact> facts() const;
    [[nodiscard]] std::vector<engine::ActorInfo> actors() const;

private:
    void step(const Controls& controls);
    void move_ball();
    [[nodiscard]] bool is_won() const { return run_.wave == last_wave() && dodged_ == 5; }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] int last_wave() const { return run_.is_endless() ? max_wave : 5; }
    [[nodiscard]] int speed() const { return 3 + run_.wave + static_cast<int>(run_.difficulty); }

    Context& context_;
    engine::ChartActor<Player> chart_;
    Run run_;
    RunSaver saver_{context_};
    fsm::Random random_;
    Player player_;
    int ball_x_ = 1200, ball_height_ = 0, dodged_ = 0;
    int lives_before_wave_ = run_.lives;
};

} // namespace game
