// A grid of every map in assets/levels, with how far the player has come in each.
#include "game/view.hpp"
#include "screens/events/level.hpp"
#include "screens/screen.hpp"

namespace screens {

class Levels : public Raises<LevelChosen, Back>, public Hears<Cleared> {
public:
    explicit Levels(Context& context) : Raises{context}, list_{context.audio, grid, grid} {
        give_input_to(list_);
    }

    void on_enter() override { list_levels(); }
    void on_resume() override { list_levels(); }
    void on_tick() override { list_levels(); } // a map may have been saved

    void on_command(Command command) override {
        if (command == Command::back) raise(Back{});
    }

    // This screen has waited beneath the level, so its selection only has to move on by one.
    void on_answer(const Cleared& /*answer*/) {
        list_.select((list_.selected() + 1) % list_.items().size());
    }

    void draw(Canvas& canvas) const override {
        draw_scenery(canvas, context().content, ticks());
        draw_veil(canvas);
        draw_heading(canvas, "Levels", 26);
        draw_panel(canvas, list_.bounds().grown(4));
        list_.draw(canvas);
        std::size_t index = 0;
        for (const auto& level : *context().content.levels) {
            const Point under_name = list_.rect_of(index).centre() + Point{0, 12};
            if (list_.shows(index++))
                canvas.text(progress_in(level.first), under_name, {6.5F, canvas.look().faint});
        }
        if (const auto& left_out = context().content.levels->left_out; !left_out.empty())
            canvas.text(Text{"{file} is left out. Run with --check to see why"}.with(
                            "file", left_out.front()),
                        {middle, 155}, {.size = 7, .color = canvas.look().bad, .max_width = 310});
        draw_hint(canvas, "{confirm} play    {back} back");
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        return {{"cleared", std::to_string(context().progress->most_gems.size())}};
    }

private:
    static constexpr ListBox::Layout grid{.centre = {middle, 98},
                                          .width = 96,
                                          .height = 42,
                                          .text_size = 11,
                                          .columns = 3,
                                          .rows = 2};

    void list_levels() {
        std::vector<ListBox::Item> items;
        for (const auto& level : *context().content.levels)
            items.push_back(
                {level.second.name, [this, path = level.first] { raise(LevelChosen{path}); }});
        list_.set_items(items);
    }

    [[nodiscard]] Text progress_in(const std::string& path) const {
        const Progress& progress = *context().progress;
        if (progress.checkpoints.contains(path)) return "At a lantern";
        if (!progress.most_gems.contains(path)) return "Not cleared";
        const auto all =
            static_cast<int>(context().content.levels->at(path).things.at("gem").size());
        return Text{"{found} of {all} gems"}
            .with("all", all)
            .with("found", progress.most_gems.at(path));
    }

    ListBox list_;
};

Kind levels_screen() {
    return Manager::kind_of<Levels>();
}

} // namespace screens
