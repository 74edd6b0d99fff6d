// Reads every picture and sound, so that a missing one shows at once, and renders the large
// pictures, so that no later frame has to. It does a share of each in each tick.
#include "game/content.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Loaded {};

class Loading : public Raises<Loaded> {
public:
    explicit Loading(Context& context)
        : Raises{context}, rehearsals_{context.content.rehearsals()} {
        for (const std::string& name : context.content.pictures())
            jobs_.emplace_back([&context, name] { context.canvas.load(name); });
        for (const std::string& name : Content::effects())
            jobs_.emplace_back([&context, name] { context.audio.load(name); });
        for (const std::string& name : context.content.tracks())
            jobs_.emplace_back([&context, name] { context.audio.load_music(name); });
        rehearsals_.emplace_back(draw_backdrop);
    }

    // The share goes by count and not by the clock, so that a replay takes the same steps.
    void on_tick() override {
        for (const auto& job : share_of(jobs_)) job();
        for (const auto& drawing : share_of(rehearsals_)) context().canvas.rehearse(drawing);
        if (ticks() >= length) raise(Loaded{});
    }

    void draw(Canvas& canvas) const override {
        const Rect bar = Rect::around(whole_screen.centre(), 320, 16);
        const float progress = std::min(1.0F, static_cast<float>(ticks()) / length);
        canvas.fill(whole_screen, color::ink);
        canvas.text("Loading", bar.centre() - Point{0, 32}, {.color = color::mist});
        canvas.box(bar, 6, color::night, color::dusk);
        canvas.fill({bar.x + 4, bar.y + 4, (bar.w - 8) * progress, bar.h - 8}, color::gold);
    }

private:
    static constexpr int length = 20; // ticks

    template <class Job>
    [[nodiscard]] std::vector<Job> share_of(const std::vector<Job>& all) const {
        const auto due_by = [&](Ticks tick) {
            return all.begin() +
                   std::ssize(all) * static_cast<int>(std::min<Ticks>(tick, length)) / length;
        };
        return {due_by(ticks() - 1), due_by(ticks())};
    }

    std::vector<std::function<void()>> jobs_;
    std::vector<Canvas::Drawing> rehearsals_;
};

Kind loading_screen() {
    return Manager::kind_of<Loading>();
}

} // namespace screens
