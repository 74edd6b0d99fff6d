// The game, as the screens see it. Keep these public names, and make all else your own.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "game/content.hpp"
#include "game/context.hpp"
#include "game/records.hpp"

namespace game {

class Game {
public:
    Game(Context& context, const Run& start);

    void tick(const Controls& controls);
    void tick_by_bot();
    void give_up() { run_.lives = 0; }
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] const Run& progress() const { return run_; }
    [[nodiscard]] static std::string music() { return "music"; }
    [[nodiscard]] engine::Rect player_box() const;
    [[nodiscard]] bool is_decided() const { return run_.lives <= 0 || is_won(); }
    [[nodiscard]] bool is_over() const { return is_decided(); } // there is no ending to show first
    [[nodiscard]] bool is_won() const { return run_.wave == last_wave() && dodged_ == 5; }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::vector<engine::Fact> facts() const;
    [[nodiscard]] std::vector<engine::ActorInfo> actors() const;

private:
    void move_ball();
    [[nodiscard]] int last_wave() const { return run_.is_endless() ? max_wave : 5; }
    [[nodiscard]] int speed() const { return 3 + run_.wave + static_cast<int>(run_.difficulty); }

    Context& context_;
    engine::ChartActor<Player> chart_;
    Run run_;
    fsm::Random random_;
    Player player_;
    int ball_x_ = 1200, ball_height_ = 0, dodged_ = 0;
    int lives_before_wave_ = run_.lives;
};

} // namespace game
