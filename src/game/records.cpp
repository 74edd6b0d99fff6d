// The player's files. A run's id is made from its seed, and a file with no ids gains them as it
// loads. A name is stored as it was typed, even if the fonts can't draw it.
//
// settings.toml has the engine's keys, difficulty (easy, normal, hard) and pause_on_lost_focus. An
// older file's reduce_effects = true turns on reduce_motion.
//
// scores.toml has [[scores]], each with difficulty, name (1 to 12 characters), score (up to
// 999,999,999), wave, won, medals and the run's id. The best ten of each difficulty are shown.
//
// run.toml has the latest run, at the start of a wave: difficulty, seed (its 64 bits as a signed
// number), wave, score, lives (1 to 9), won_with (the score at its victory, if it had one),
// began_endless, medals, id, and the statistics ticks, beaten and best_chain. [[others]] holds any
// further saved runs.
//
// player.toml has name (the last one entered), taught (has cleared the first wave) and won.
#include "game/records.hpp"

#include "fsm/random.hpp"

#include <algorithm>

namespace game {
namespace {

void name_field(engine::Form& form, std::string& name) {
    form.field("name", name);
    const std::u32string letters = engine::letters_of(name).value_or(U"");
    const std::string mended =
        letters.empty() ? default_name : engine::text_of(letters.substr(0, max_name_letters));
    if (name != mended) form.fail("name", "must be 1 to 12 letters on one line");
    name = mended;
}

// For a file that has no ids. They come from its values, so each reading gives the same ones.
template <class... Values>
RunId id_from(Values... values) {
    fsm::Hash hash;
    hash.add(static_cast<std::uint64_t>(values)...);
    return hash.value();
}

// A repeated id, as in a line that was copied by hand, costs neither item.
template <class Item>
void make_ids_unique(std::vector<Item>& items) {
    std::set<RunId> seen;
    for (Item& item : items) {
        while (!seen.insert(item.id).second) item.id = id_from(item.id, seen.size());
    }
}

template <class Items>
auto* with_id(Items& items, RunId id) {
    const auto found =
        std::find_if(items.begin(), items.end(), [id](const auto& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

engine::Choices medal_choices() {
    return {
        {"long_chain", "Long chain"}, {"unhurt_wave", "Unhurt wave"}, {"big_blast", "Big blast"}};
}

Run Run::after_victory() const {
    Run next = *this;
    next.won_with = std::max(score, 1);
    ++next.wave;
    return next;
}

void Run::fields(engine::Form& form) {
    form.require({"difficulty", "seed", "wave", "score", "lives"});
    form.field("difficulty", difficulty, difficulty_choices());
    form.field("seed", seed);
    form.field("wave", wave, 1, max_wave);
    form.field("score", score, 0, max_score);
    form.field("lives", lives, 1, 9);
    form.field("won_with", won_with, 0, max_score);
    form.field("ticks", ticks, 0, max_count);
    form.field("beaten", beaten, 0, max_count);
    form.field("best_chain", best_chain, 0, max_count);
    bool began_endless = kind == RunKind::endless;
    form.field("began_endless", began_endless);
    if (began_endless) kind = RunKind::endless;
    form.field("medals", medals, medal_choices());
    // A run that has won gets the id that its victory's line gets.
    if (!form.field("id", id))
        id = won_with > 0 ? id_from(difficulty, won_with) : id_from(difficulty, seed, wave, score);
}

const Run* SavedRuns::find(RunId id) const {
    return with_id(runs_, id);
}

platform::Text SavedRuns::label_of(const Run& run) const {
    const int place = static_cast<int>(find(run.id) - runs_.data());
    if (place == 0) return platform::Text{"Continue from wave {wave}"}.with("wave", run.wave);
    return platform::Text{"{number}. {difficulty}: wave {wave} ({score})"}
        .with("number", place + 1)
        .with("difficulty", game::label_of(run.difficulty))
        .with("wave", run.wave)
        .with("score", run.score);
}

void SavedRuns::put(const Run& run) {
    remove(run.id);
    runs_.insert(runs_.begin(), run);
}

void SavedRuns::remove(RunId id) {
    std::erase_if(runs_, [id](const Run& run) { return run.id == id; });
}

// The latest has the top of the file to itself, and any others follow it.
void SavedRuns::fields(engine::Form& form) {
    if (form.is_reading() ? form.is_empty() : runs_.empty()) return;
    if (runs_.empty()) runs_.emplace_back();
    runs_.front().fields(form);
    std::vector<Run> others{runs_.begin() + 1, runs_.end()};
    if (form.is_reading() || !others.empty()) form.field("others", others);
    runs_.resize(1);
    runs_.insert(runs_.end(), others.begin(), others.end());
    make_ids_unique(runs_);
}

void SavedRuns::redo(const SavedRuns& before, const SavedRuns& after) {
    for (const Run& run : before.runs_) {
        if (after.find(run.id) == nullptr) remove(run.id);
    }
    for (const Run& run : after.runs_) {
        if (const Run* old = before.find(run.id); old == nullptr || *old != run) put(run);
    }
}

void HighScore::fields(engine::Form& form) {
    form.require({"difficulty", "name", "score"});
    form.field("difficulty", difficulty, difficulty_choices());
    name_field(form, name);
    form.field("score", score, 0, max_score);
    form.field("wave", wave, 1, max_wave);
    form.field("won", won);
    form.field("medals", medals, medal_choices());
    if (!form.field("id", id))
        id = won ? id_from(difficulty, score) : id_from(difficulty, score, wave);
}

const HighScore* ScoreTable::find(RunId id) const {
    return with_id(lines_, id);
}

int ScoreTable::top(Difficulty difficulty) const {
    const std::vector<HighScore> scores = best(difficulty);
    return scores.empty() ? 0 : scores.front().score;
}

std::vector<HighScore> ScoreTable::best(Difficulty difficulty) const {
    std::vector<HighScore> found = lines_;
    std::erase_if(found, [&](const HighScore& line) { return line.difficulty != difficulty; });
    found.resize(std::min(found.size(), scores_shown));
    return found;
}

std::optional<int> ScoreTable::rank_of(RunId id) const {
    const HighScore* own = find(id);
    if (own == nullptr) return std::nullopt;
    const std::vector<HighScore> shown = best(own->difficulty);
    const HighScore* line = with_id(shown, id);
    return line == nullptr ? std::nullopt
                           : std::optional{static_cast<int>(line - shown.data()) + 1};
}

// A table that is longer than the game would make it was made so by hand, and loses nothing.
void ScoreTable::put(HighScore line) {
    if (HighScore* old = with_id(lines_, line.id)) {
        line.name = old->name;
        if (std::pair{line.score, line.wave} > std::pair{old->score, old->wave}) *old = line;
        return sort();
    }
    const auto is_rival = [&](const HighScore& each) { return each.difficulty == line.difficulty; };
    const auto rivals = std::count_if(lines_.begin(), lines_.end(), is_rival);
    lines_.push_back(line);
    sort();
    if (static_cast<std::size_t>(rivals) != scores_shown) return;
    lines_.erase(std::find_if(lines_.begin(), lines_.end(), is_rival) + rivals);
}

void ScoreTable::rename(RunId id, const std::string& name) {
    if (HighScore* line = with_id(lines_, id)) line->name = name;
}

void ScoreTable::fields(engine::Form& form) {
    form.field("scores", lines_);
    make_ids_unique(lines_);
    sort();
}

void ScoreTable::redo(const ScoreTable& before, const ScoreTable& after) {
    for (const HighScore& line : after.lines_) {
        const HighScore* old = before.find(line.id);
        if (old == nullptr || *old != line) put(line);
        if (old != nullptr && old->name != line.name) rename(line.id, line.name);
    }
}

void ScoreTable::sort() {
    const auto is_ahead = [](const HighScore& a, const HighScore& b) {
        return a.difficulty != b.difficulty ? a.difficulty < b.difficulty : a.score > b.score;
    };
    // Equal scores keep their order. clang warns of libstdc++ 12's stable_sort.
    for (auto next = lines_.begin(); next != lines_.end(); ++next) {
        std::rotate(std::upper_bound(lines_.begin(), next, *next, is_ahead), next, next + 1);
    }
}

void PlayerRecord::fields(engine::Form& form) {
    name_field(form, name);
    form.field("taught", taught);
    form.field("won", won);
}

} // namespace game
