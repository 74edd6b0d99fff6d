#include "game/practice.hpp"

#include "game/sim/lessons.hpp"
#include "game/sim/waves.hpp"
#include "game/view/scene.hpp"
#include "game/view/sounds.hpp"

namespace game {

Practice::Practice(Context& context)
    : context_{context}, rules_{context.content.rules}, world_{*rules_, {.teaching = true}},
      device_{context.device} {
    if (lessons() > 0) begin_lesson(world_, 0);
}

int Practice::lessons() const {
    const std::vector<Lesson>& all = world_.this_wave().lessons;
    const auto is_pause = [](const Lesson& lesson) { return lesson.skill == Skill::pause; };
    return static_cast<int>(std::find_if(all.begin(), all.end(), is_pause) - all.begin());
}

// The last lesson's tick mark shows while the next would be getting ready.
bool Practice::is_over() const {
    return world_.phase != Phase::lesson ||
           (static_cast<int>(world_.group) >= lessons() && world_.phase_ticks >= portal_ticks - 1);
}

void Practice::tick(const Controls& controls) {
    constexpr engine::Ticks longest_lesson = engine::seconds(12);
    device_ = controls.device;
    world_.tick(steering_.input_for(controls, world_.heroine.body));
    for (const Happening& happening : world_.happenings)
        learnt_ += happening.kind == Happening::Kind::learnt ? 1 : 0;
    if (world_.phase == Phase::lesson && world_.phase_ticks > longest_lesson)
        begin_lesson(world_, world_.group + 1);

    effects_.tick();
    effects_.watch(world_);
    prompts_.watch(world_);
    play_sounds(context_.audio, world_);
}

void Practice::draw(engine::Canvas& canvas) const {
    const engine::Text progress =
        engine::Text{"Before the race: {number} of {count}"}
            .with("number", std::min(static_cast<int>(world_.group) + 1, lessons()))
            .with("count", lessons());
    draw_scene(canvas, world_, context_.content.poses, effects_,
               context_.settings.reduces_motion());
    canvas.box(Rect::around({engine::middle, 30}, 300, 32), 16, color::ink.faded(0.7F));
    canvas.text(progress, {engine::middle, 30},
                {.size = 18, .color = color::paper, .max_width = 280});
    prompts_.draw(canvas, world_, context_.keymap, device_, context_.settings->large_menus);
}

std::vector<engine::Fact> Practice::facts() const {
    std::vector<engine::Fact> facts{{"x", std::to_string(world_.heroine.body.x / pixel)}};
    if (const auto skill = prompts_.asked())
        facts.push_back({"prompt", skill_names()[static_cast<std::size_t>(*skill)]});
    return facts;
}

} // namespace game
