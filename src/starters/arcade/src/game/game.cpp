// A starter game: jump over the low balls, and duck under the high ones.
#include "game/game.hpp"

#include "engine/ui/widgets.hpp"
#include "game/look.hpp"

namespace game {

using namespace engine;

namespace {

constexpr int ground = 488, ball_size = 30, run_speed = 4;

Point point(int x, int height) {
    return {static_cast<float>(x), static_cast<float>(ground - height)};
}

} // namespace

Game::Game(Context& context, const Run& start)
    : context_{context}, chart_{context.content.chart}, run_{start}, random_{start.seed} {
    run_.wave = std::min(run_.wave, last_wave());
    chart_.start(player_);
}

void Game::step(const Controls& controls) {
    const auto send = [&](Move move) { chart_.send(move, player_); };
    send(controls.held.contains(Action::duck) ? Move::duck : Move::stand);
    if (controls.pressed.contains(Action::jump)) send(Move::jump);
    chart_.tick(player_);
    if (player_.height <= 0) send(Move::land);
    if (controls.held.contains(Action::run_left)) player_.x = std::max(player_.x - run_speed, 20);
    if (controls.held.contains(Action::run_right)) player_.x = std::min(player_.x + run_speed, 940);
    ++run_.ticks;
    move_ball();
    saver_.follow(run_, is_over(), is_won());
}

void Game::give_up() {
    run_.lives = 0;
    saver_.follow(run_, true, false);
}

std::optional<Run> Game::saved_run() const {
    return saver_.can_go_on() ? std::optional{run_} : std::nullopt;
}

void Game::move_ball() {
    ball_x_ -= speed();
    const bool hit =
        player_box().grown(ball_size / 3.0F).contains(point(ball_x_, ball_height_ + ball_size / 2));
    if (!hit && ball_x_ > -ball_size) return;
    context_.audio.play(hit ? "ui/back" : "ui/confirm");
    ball_x_ = random_.between(1400, 1700);
    ball_height_ = random_.below(2) * 36;
    if (hit) return void(--run_.lives);
    run_.score = std::min(run_.score + 100, max_score);
    ++run_.beaten;
    if (++dodged_ < 5) return;
    if (std::exchange(lives_before_wave_, run_.lives) == run_.lives)
        run_.medals.insert(Medal::unhurt_wave);
    if (is_won()) return;
    dodged_ = 0;
    ++run_.wave;
}

void Game::tick_by_bot() {
    const bool near = ball_x_ > player_.x && ball_x_ - player_.x < 17 * speed();
    step(ball_height_ > 0 ? Controls{.held = {Action::duck}}
         : near           ? Controls{.pressed = {Action::jump}}
                          : Controls{});
}

Rect Game::player_box() const {
    const float height = chart_.has(Stance::low) ? 28 : 56;
    return Rect::around(point(player_.x, player_.height) - Point{0, height / 2}, 36, height);
}

void Game::draw(Canvas& canvas) const {
    const Point behind{static_cast<float>(speed()) * (1 - canvas.blend), 0}; // between two ticks
    const Point ball = point(ball_x_, ball_height_ + ball_size / 2) + behind;
    draw_backdrop(canvas);
    canvas.box(player_box(), 10, color::mint, color::ink);
    canvas.box(Rect::around(ball, ball_size, ball_size), ball_size / 2.0F, color::coral,
               color::ink);
    canvas.text(with_commas(run_.score), {20, 28}, {28, color::paper, Align::left});
    canvas.text(
        Text{"Best {score}"}.with("score", with_commas(context_.scores->top(run_.difficulty))),
        {20, 56}, {17, color::mist, Align::left});
    canvas.text(Text{"Wave {wave}"}.with("wave", run_.wave), {middle, 28}, {20, color::paper});
    canvas.text(Text{"Lives {lives}"}.with("lives", run_.lives), {940, 28},
                {20, color::paper, Align::right});
    draw_prompt(canvas, context_.prompt("{jump} jump    {duck} duck"), {middle, 518}, 16,
                color::mist);
}

std::uint64_t Game::hash() const {
    fsm::Hash hash;
    hash.add(chart_.state().chosen, player_.x, player_.height, ball_x_, ball_height_, run_.score,
             run_.lives);
    return hash.value();
}

std::vector<Fact> Game::facts() const {
    return {{"score", std::to_string(run_.score)},
            {"wave", std::to_string(run_.wave)},
            {"lives", std::to_string(run_.lives)},
            {"x", std::to_string(player_.x)},
            {"hash", in_hex(hash())}};
}

std::vector<ActorInfo> Game::actors() const {
    return {{0, "player", player_box(), &chart_.chart(), chart_.state()}};
}

} // namespace game
