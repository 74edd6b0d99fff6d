#include "game/game.hpp"

#include "game/daily/daily_scores.hpp"
#include "game/view/hud.hpp"
#include "game/view/scene.hpp"
#include "game/view/sounds.hpp"

namespace game {
namespace {

// The simulation can't include the engine, so it has its own names for these limits.
static_assert(score_limit == max_score && wave_limit == max_wave);

constexpr int long_chain = 5, big_blast = 3; // hits that earn a medal

Start start_of(const Run& run, const Context& context) {
    if (run.kind == RunKind::daily) return daily_start(run.day.days);
    const int after_the_last = static_cast<int>(context.content.rules->waves.size()) + 1;
    const bool is_new_endless = run.kind == RunKind::endless && run.wave == 1;
    const bool teaches = run.kind == RunKind::lessons || is_new_player(context);
    return {static_cast<std::size_t>(run.difficulty),
            run.seed,
            is_new_endless ? after_the_last : run.wave,
            run.score,
            run.lives,
            teaches && !context.autopilot,
            run.is_endless()};
}

} // namespace

Game::Game(Context& context, const Run& run)
    : context_{context}, rules_{context.content.rules}, world_{*rules_, start_of(run, context)},
      effects_{run.score}, run_{run}, best_score_{context.scores->top(run.difficulty)},
      device_{context.device} {
    run_.wave = world_.wave;
    if (run.kind != RunKind::daily) return;
    best_score_ = run.rival || !run.counts ? 0 : context.daily->best(run.day);
    challenge_ = {run.day,
                  context.player->name,
                  {},
                  static_cast<std::uint32_t>(context.content.rules_hash()),
                  static_cast<std::uint32_t>(world_.hash())};
    if (run.rival) ghost_.emplace(*first_rules_, run.day, *run.rival);
}

void Game::tick(const Controls& controls) {
    if (context_.autopilot) return tick_by_bot();
    device_ = controls.device;
    step(steering_.input_for(controls, world_.heroine.body));
}

void Game::tick_by_bot() {
    best_score_ = 0; // it sets no record
    step(bot_.play(Sight{world_}));
}

void Game::pause() {
    context_.audio.stop("game/");
    prompts_.note_pause();
    steering_.pause(context_.input, context_.keymap);
}

void Game::give_up() {
    if (world_.is_decided()) return;
    world_.begin(Phase::lost);
    saver_.follow(run_, true, false);
}

std::optional<Run> Game::saved_run() const {
    return saver_.can_go_on() ? std::optional{run_} : std::nullopt;
}

void Game::step(const Input& input) {
    if (rules_ != context_.content.rules) {
        world_.adopt(*context_.content.rules);
        rules_ = context_.content.rules;
    }
    const bool counts = !world_.is_decided();
    world_.tick(input);
    if (counts) count_figures();
    if (counts && challenge_) keep_for_challenge(input);
    if (ghost_) ghost_->tick();
    saver_.follow(run_, world_.is_decided(), is_won());

    effects_.tick();
    effects_.watch(world_);
    prompts_.watch(world_);
    play_sounds(context_.audio, world_);
}

void Game::count_figures() {
    using Kind = Happening::Kind;
    const auto count = [&](Kind kind) {
        return static_cast<int>(
            std::count_if(world_.happenings.begin(), world_.happenings.end(),
                          [kind](const Happening& each) { return each.kind == kind; }));
    };
    run_.wave = world_.wave, run_.score = world_.score, run_.lives = world_.lives;
    run_.ticks = std::min(run_.ticks + 1, max_count);
    run_.beaten = std::min(run_.beaten + count(Kind::wreck), max_count);
    run_.best_chain = std::max(run_.best_chain, world_.heroine.chain);

    is_hurt_in_wave_ = world_.phase != Phase::intro && (is_hurt_in_wave_ || count(Kind::hurt) > 0);
    if (world_.wave == 1 && run_.kind != RunKind::daily) return; // that one is practice
    if (world_.heroine.chain >= long_chain) run_.medals.insert(Medal::long_chain);
    if (count(Kind::wave) + count(Kind::victory) > 0 && !is_hurt_in_wave_)
        run_.medals.insert(Medal::unhurt_wave);
    if (count(Kind::bomb) > 0 && count(Kind::hit) >= big_blast)
        run_.medals.insert(Medal::big_blast);
}

void Game::keep_for_challenge(const Input& input) {
    challenge_->inputs.push_back(input);
    challenge_->ending = static_cast<std::uint32_t>(world_.hash());
    if (challenge_->inputs.size() == daily_tick_limit) give_up();
}

void Game::draw(engine::Canvas& canvas) const {
    const Poses& poses = context_.content.poses;
    draw_scene(canvas, world_, poses, effects_, context_.settings.reduces_motion());
    if (ghost_ && !ghost_->is_done())
        draw_ghost(canvas, world_, ghost_->world(), ghost_->name(), poses);
    if (ghost_) draw_rival_score(canvas, ghost_->name(), ghost_->world().score);
    draw_hud(canvas, world_, effects_, best_score_);
    if (challenge_)
        draw_daily_limits(canvas, static_cast<int>(daily_tick_limit - challenge_->inputs.size()),
                          run_.counts);
    prompts_.draw(canvas, world_, context_.keymap, device_, context_.settings->large_menus);
}

std::string Game::music() const {
    return music_of(world_);
}

std::vector<engine::Fact> Game::facts() const {
    std::vector<engine::Fact> facts{{"score", std::to_string(world_.score)},
                                    {"wave", std::to_string(world_.wave)},
                                    {"lives", std::to_string(world_.lives)},
                                    {"heroine", rules_->heroine->describe(world_.heroine.state)},
                                    {"x", std::to_string(world_.heroine.body.x / pixel)},
                                    {"hash", engine::in_hex(world_.hash())}};
    if (const auto skill = prompts_.asked())
        facts.push_back({"prompt", skill_names()[static_cast<std::size_t>(*skill)]});
    if (ghost_) facts.push_back({"ghost", std::to_string(ghost_->world().score)});
    if (ghost_)
        facts.push_back({"ghost_x", std::to_string(ghost_->world().heroine.body.x / pixel)});
    return facts;
}

std::vector<engine::ActorInfo> Game::actors() const {
    std::vector<engine::ActorInfo> actors{
        {0, "heroine", box_of(world_.heroine.body), &*rules_->heroine, world_.heroine.state}};
    for (const Enemy& enemy : world_.enemies) {
        actors.push_back({enemy.id, world_.creature_of(enemy).name, box_of(enemy.body),
                          &world_.chart_of(enemy), enemy.state});
    }
    return actors;
}

} // namespace game
