#include "game/run_saver.hpp"

#include "fsm/random.hpp"
#include "game/daily/daily_scores.hpp"

namespace game {
namespace {

void save_place(Context& context, const Run& place) {
    context.own_run = place.id;
    const Run* saved = context.saved_runs->find(place.id);
    if (saved == nullptr || *saved != place)
        context.saved_runs.change([&](SavedRuns& runs) { runs.put(place); });
}

void remove_place(Context& context, RunId id) {
    if (context.saved_runs->find(id) == nullptr) return;
    bool has_others = false;
    const bool is_saved = context.saved_runs.change([&](SavedRuns& runs) {
        runs.remove(id);
        has_others = !runs.all().empty();
    });
    if (is_saved && !has_others) context.saved_runs.remove();
}

// The line is under the name last given, until it is signed. Returns false if it isn't safe yet.
bool save_score(Context& context, const Run& run, bool won) {
    const HighScore line{run.difficulty,          context.player->name, run.score, run.wave,
                         won || run.won_with > 0, run.medals,           run.id};
    ScoreTable with_it = *context.scores;
    with_it.put(line);
    if (run.score == 0 || !with_it.rank_of(run.id)) return true;
    return context.scores.change([&](ScoreTable& table) { table.put(line); });
}

// The score goes first, and the run stays if that fails, so that one of them is always there.
void end_run(Context& context, const Run& run, bool won) {
    if (save_score(context, run, won)) remove_place(context, run.id);
}

// Each time that it rises, so that a run which is cut off keeps its score.
void save_daily_score(Context& context, const Run& run) {
    if (context.daily->has(run.day) && run.score <= context.daily->best(run.day)) return;
    context.daily.change([&](DailyScores& scores) { scores.add(run.day, run.score); });
}

Run fresh_run(const Context& context, RunKind kind, Difficulty difficulty) {
    fsm::Hash hash;
    hash.add(context.seed, static_cast<int>(kind), static_cast<int>(difficulty));
    RunId id = hash.value();
    while (context.scores->find(id) != nullptr || context.saved_runs->find(id) != nullptr) ++id;
    return {.difficulty = difficulty, .seed = context.seed, .kind = kind, .id = id};
}

bool has_line(const Context& context, bool (*is_wanted)(const HighScore&)) {
    return std::any_of(difficulties.begin(), difficulties.end(), [&](Difficulty difficulty) {
        const std::vector<HighScore> lines = context.scores->best(difficulty);
        return std::any_of(lines.begin(), lines.end(), is_wanted);
    });
}

} // namespace

Run new_run(const Context& context, RunKind kind) {
    return fresh_run(context, kind, context.settings->difficulty);
}

Run run_in_place_of(const std::optional<Run>& given_up, const Context& context) {
    Run run = new_run(context);
    if (given_up) run.replaces = std::make_shared<const Run>(*given_up);
    return run;
}

Run run_like(const Run& played, const Context& context) {
    if (played.rival) return daily_run(context, played.day, played.rival);
    if (played.kind == RunKind::daily) return daily_run(context, context.today);
    return fresh_run(context, played.kind, played.difficulty);
}

Run daily_run(const Context& context, engine::Date day, std::shared_ptr<const Rival> rival) {
    return {.kind = RunKind::daily,
            .day = day,
            .rival = std::move(rival),
            .counts = day == context.today};
}

RunId latest_of(const engine::Record<SavedRuns>& runs) {
    return runs->all().empty() ? 0 : runs->all().front().id;
}

std::optional<Run> own_saved_run(const Context& context) {
    const Run* run = context.saved_runs->find(context.own_run);
    return run == nullptr || context.autopilot ? std::nullopt : std::optional{*run};
}

std::string name_for(const Context& context, RunId id) {
    const HighScore* line = context.scores->find(id);
    return line != nullptr ? line->name : context.player->name;
}

void sign_score(Context& context, RunId id, const std::string& name) {
    context.scores.change([&](ScoreTable& table) { table.rename(id, name); });
    if (name != context.player->name)
        context.player.change([&](PlayerRecord& player) { player.name = name; });
}

// Files from before there was a record of the player may show these two.
bool is_new_player(const Context& context) {
    const std::vector<Run>& saved = context.saved_runs->all();
    return !context.player->taught && (saved.empty() || saved.front().wave == 1) &&
           !has_line(context, [](const HighScore& line) { return line.wave > 1; });
}

bool has_won(const Context& context) {
    return context.player->won || has_line(context, [](const HighScore& line) { return line.won; });
}

void RunSaver::begin(const Run& run) {
    ++context_.seed; // for the next run
    is_saving_ = !context_.autopilot && run.counts;
    wave_ = run.wave;
    if (!is_saving_) return;
    if (run.replaces) end_run(context_, *run.replaces, false);
    if (run.won_with > 0 || context_.saved_runs->find(run.id) != nullptr) mark_place(run);
}

void RunSaver::follow(const Run& run, bool is_decided, bool is_won) {
    if (!is_saving_) return;
    if (is_decided) return finish(run, is_won);
    if (run.kind == RunKind::daily && run.score > 0) save_daily_score(context_, run);
    if (std::exchange(wave_, run.wave) != run.wave) mark_place(run);
    // After a rewind, or in another tab, this run may have ended. Here it goes on.
    if (place_ && context_.saved_runs->find(run.id) == nullptr) save_place(context_, *place_);
}

void RunSaver::leave(const Run& run) {
    if (!is_saving_) return;
    if (place_) return save_place(context_, *place_);
    if (context_.saved_runs->find(run.id) == nullptr) finish(run, false);
}

void RunSaver::mark_place(const Run& run) {
    if (run.kind == RunKind::daily) return; // it is too short to need saving part-way
    place_ = run;
    place_->replaces = nullptr;
    if (run.kind == RunKind::lessons) place_->kind = RunKind::usual; // they are over
    save_place(context_, *place_);
    if (run.wave > 1 && !context_.player->taught)
        context_.player.change([](PlayerRecord& player) { player.taught = true; });
}

void RunSaver::finish(const Run& run, bool won) {
    is_saving_ = false;
    if (run.kind == RunKind::daily) return save_daily_score(context_, run);
    if (won) context_.player.change([](PlayerRecord& player) { player.won = true; });
    if (Outcome{run, won}.can_go_on()) {
        save_score(context_, run, won);
        mark_place(run.after_victory());
    } else {
        end_run(context_, run, won);
    }
    const HighScore* line = context_.scores->find(run.id);
    if (line != nullptr && line->score == run.score) rank_ = context_.scores->rank_of(run.id);
}

} // namespace game
