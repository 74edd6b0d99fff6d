#include "inspector/timeline.hpp"

#include "inspector/palette.hpp"

namespace inspector {
namespace {

using engine::Align;
using engine::Canvas;
using engine::Step;

struct Stretch {
    Step from;
    const std::string* name;
};

// Each stretch lasts until the next, and the last until `end`.
template <class Place>
void draw_lane(Canvas& canvas, Rect lane, const std::vector<Stretch>& stretches, Step end,
               Place x_of) {
    canvas.fill(lane, color::night);
    for (std::size_t index = 0; index < stretches.size(); ++index) {
        const Step to = index + 1 < stretches.size() ? stretches[index + 1].from : end;
        const float left = std::max(x_of(stretches[index].from), lane.x);
        const float width = std::min(x_of(to), lane.right()) - left;
        const std::string& name = *stretches[index].name;
        if (width < 0 || name.empty()) continue;
        canvas.fill({left, lane.y, width, lane.h}, color::dusk);
        canvas.fill({left, lane.y, 1, lane.h}, color::sky);
        if (width > 20)
            canvas.text(shortened(canvas, name, width - 6), {left + 4, lane.centre().y},
                        {text_size, color::paper, Align::left});
    }
}

float x_in_whole(Step step, Step end) {
    const Rect lane = Timeline::whole_lane;
    return lane.x + lane.w * static_cast<float>(step) / static_cast<float>(std::max<Step>(end, 1));
}

} // namespace

Step Timeline::step_at(float x) const {
    for (const LogLine& decision : decisions) {
        if (std::abs(x_in_whole(decision.step, end) - x) < 2) return decision.step;
    }
    return std::lround((x - whole_lane.x) / whole_lane.w * static_cast<float>(end));
}

void Timeline::draw(Canvas& canvas, const Cast& cast) const {
    std::vector<Stretch> screens{{0, &first_screen}}, states;
    for (const LogLine& decision : decisions) {
        if (decision.done) screens.push_back({decision.step, &decision.active});
    }
    for (const StateChange& change : cast.changes.all()) {
        if (change.actor == cast.selected()) states.push_back({change.step, &change.state});
    }
    draw_lane(canvas, whole_lane, screens, end,
              [this](Step step) { return x_in_whole(step, end); });
    const Step known =
        cast.changes.all().empty() ? now : std::max(now, cast.changes.all().back().step);
    draw_lane(canvas, near_lane, states, known, [this](Step step) {
        return near_lane.centre().x + static_cast<float>(step - now) * near_pixels;
    });
    if (states.empty())
        canvas.text("Drag above to go anywhere in the run, or here to go step by step",
                    {near_lane.x + 4, near_lane.centre().y}, {text_size, color::mist, Align::left});

    canvas.fill(Rect::around({x_in_whole(now, end), whole_lane.centre().y}, 3, 20), color::gold);
    canvas.fill(Rect::around(near_lane.centre(), 3, 18), color::gold);
    canvas.text("step " + std::to_string(now), {6, whole_lane.centre().y},
                {text_size, color::gold, Align::left});
    canvas.text("of " + std::to_string(end), {6, near_lane.centre().y},
                {text_size, color::mist, Align::left});
}

} // namespace inspector
