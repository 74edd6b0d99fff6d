// The best score of each day on which the player has played that day's run. daily.toml has them
// under [best], as in `2027-03-01 = 1200`.
#pragma once

#include "engine/data/date.hpp"
#include "game/records.hpp"

namespace game {

class DailyScores {
public:
    void add(engine::Date day, int score) { best_[day.text()] = std::max(score, best(day)); }

    [[nodiscard]] bool has(engine::Date day) const { return best_.contains(day.text()); }
    [[nodiscard]] int best(engine::Date day) const { return has(day) ? best_.at(day.text()) : 0; }

    // The days in a row, up to today. Today doesn't break it until it is over.
    [[nodiscard]] int streak(engine::Date today) const {
        int days = 0;
        for (engine::Date day{today.days - (has(today) ? 0 : 1)}; has(day); --day.days) ++days;
        return days;
    }

    void fields(engine::Form& form) {
        form.field("best", best_, 0, max_score);
        // If that heading has been cut, the days stand at the top of the file.
        for (const std::string& key : form.keys()) {
            if (engine::Date::parse(key)) form.field(key, best_[key], 0, max_score);
        }
    }

    // See engine/save/record.hpp.
    void redo(const DailyScores& /*before*/, const DailyScores& after) {
        for (const auto& [day, score] : after.best_) best_[day] = std::max(best_[day], score);
    }

private:
    std::map<std::string, int> best_; // by date
};

} // namespace game
