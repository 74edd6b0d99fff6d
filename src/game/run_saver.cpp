#include "game/run_saver.hpp"

namespace game {

// In its first wave a run has nothing to go on from.
std::shared_ptr<const Run> latest_of(const engine::Record<SavedRuns>& runs) {
    return runs->all().empty() ? nullptr : std::make_shared<const Run>(runs->all().front());
}

std::optional<Run> own_saved_run(const Context& context) {
    const std::vector<Run>& all = context.saved_runs->all();
    if (!context.own_run || std::find(all.begin(), all.end(), *context.own_run) == all.end())
        return std::nullopt;
    return *context.own_run;
}

void RunSaver::begin_wave(const Run& run) {
    if (context_.autopilot || (run.wave == 1 && !saved_)) return;
    save(run);
    if (run.wave > 1 && !context_.player->taught)
        context_.player.change([](PlayerRecord& player) { player.taught = true; });
}

// It replaces only its own earlier save, so no other run is lost.
void RunSaver::save(const Run& run) {
    const std::optional<Run> replaced = std::exchange(saved_, run);
    context_.own_run = std::make_shared<const Run>(run);
    const std::vector<Run>& all = context_.saved_runs->all();
    if (std::find(all.begin(), all.end(), run) != all.end()) return;
    context_.saved_runs.change([&](SavedRuns& runs) {
        if (replaced) runs.remove(*replaced);
        runs.add(run);
    });
}

std::optional<Standing> RunSaver::finish(const Run& run, bool won) {
    if (context_.autopilot) return std::nullopt;
    const HighScore entry{run.difficulty, context_.player->name,   run.score,
                          run.wave,       won || run.won_with > 0, run.medals};
    const auto make_room = [&](ScoreTable& table) {
        if (run.won_with > 0) table.withdraw_victory(run.difficulty, run.won_with);
    };
    ScoreTable rivals = *context_.scores;
    make_room(rivals);
    const std::optional<int> rank = rivals.rank(run.difficulty, run.score);

    const bool is_safe = !rank || context_.scores.change([&](ScoreTable& table) {
        make_room(table);
        table.add(entry);
    });
    if (won) context_.player.change([](PlayerRecord& player) { player.won = true; });
    if (won && run.wave < max_wave) {
        save(run.after_victory());
    } else if (saved_) {
        is_safe ? remove_saved_run() : context_.saved_runs.forget();
        context_.own_run.reset();
    }
    if (!rank) return std::nullopt;
    return Standing{entry, *rank};
}

void RunSaver::remove_saved_run() {
    const Run own = std::exchange(saved_, std::nullopt).value();
    bool has_others = false;
    context_.saved_runs.change([&](SavedRuns& runs) {
        runs.remove(own);
        has_others = !runs.all().empty();
    });
    if (!has_others) context_.saved_runs.remove();
}

void sign_score(Context& context, Standing& standing, const std::string& name) {
    if (name == standing.entry.name) return;
    context.scores.change([&](ScoreTable& table) { table.rename(standing.entry, name); });
    context.player.change([&](PlayerRecord& player) { player.name = name; });
    standing.entry.name = name;
}

// Files from before there was a record of the player may show it too.
bool is_new_player(const Context& context) {
    if (context.player->taught || context.saved_runs->latest().value_or(Run{}).wave > 1)
        return false;
    for (const Difficulty difficulty : difficulties) {
        for (const HighScore& entry : context.scores->best(difficulty)) {
            if (entry.wave > 1) return false;
        }
    }
    return true;
}

bool has_won(const Context& context) {
    for (const Difficulty difficulty : difficulties) {
        for (const HighScore& entry : context.scores->best(difficulty)) {
            if (entry.won) return true;
        }
    }
    return context.player->won;
}

} // namespace game
