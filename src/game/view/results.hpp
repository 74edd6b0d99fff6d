// The picture of a finished run: its score as it counts up, its figures, and confetti for a win.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "engine/ui/list_box.hpp"
#include "game/records.hpp"

namespace game {

struct Results {
    Run run;
    engine::Text heading;
    bool won;                   // which brings trophies and confetti
    engine::Text feat, verdict; // under the score, and under the figures
    bool has_trophy = false;
};

[[nodiscard]] Results results_of(const Outcome& outcome, const ScoreTable& scores);
[[nodiscard]] std::vector<engine::Fact> facts_of(const Outcome& outcome);
[[nodiscard]] engine::ListBox results_list(platform::Audio& audio); // empty
[[nodiscard]] std::string as_time(int ticks);

// Leaves room below for a list of three items. `time` is in ticks, and so is the count's length.
void draw_results(engine::Canvas& canvas, const Results& results, float time, float count_length);
void draw_medal(engine::Canvas& canvas, Medal medal, engine::Point centre);

} // namespace game
