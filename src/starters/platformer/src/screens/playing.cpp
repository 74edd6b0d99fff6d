// A level. It gets ticks only while it is on top, so covering it pauses it.
#include "game/world.hpp"
#include "screens/events/level.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Pause {};

class Playing : public Raises<Pause, Leave, Cleared, AllCleared>,
                public Takes<LevelChosen>,
                public Hears<Leave, Restart> {
public:
    explicit Playing(Context& context)
        : Playing{context, LevelChosen{context.content.levels->begin()->first}} {}
    Playing(Context& context, const LevelChosen& event)
        : Raises{context}, path_{event.path}, world_{context, path_} {}

    void on_command(Command command) override {
        if (command == Command::pause) raise(Pause{});
    }
    void on_focus_lost() override { raise(Pause{}); }
    void on_unplugged() override { raise(Pause{}); }

    // The pause menu's answers.
    void on_answer(const Leave& answer) { raise(answer); }
    void on_answer(const Restart& /*answer*/) {
        context().progress.change([&](Progress& progress) { progress.checkpoints.erase(path_); });
        world_ = World{context(), path_};
    }

    // A lone player may use any device.
    void on_tick() override {
        std::vector<Controls> controls;
        controls.reserve(world_.heroes.size());
        for (const Hero& hero : world_.heroes)
            controls.push_back(world_.heroes.size() == 1 ? take_controls()
                                                         : take_controls(hero.player));
        world_.tick(controls);
        if (world_.is_cleared()) is_the_end() ? raise(AllCleared{}) : raise(Cleared{});
    }

    void draw(Canvas& canvas) const override {
        world_.draw(canvas);
        context().content.sprites->draw(canvas, "Gem", 0, {11, 19});
        canvas.text(std::to_string(world_.gems.size()) + " / " +
                        std::to_string(world_.level().things.at("gem").size()),
                    {19, 11}, {9, canvas.look().text, Align::left, true});
    }

    // What tests, --trace and the inspector can see.
    [[nodiscard]] std::vector<Fact> facts() const override {
        std::vector<Fact> all{{"gems", std::to_string(world_.gems.size())},
                              {"lantern", std::to_string(world_.lantern)}};
        for (const Hero& hero : world_.heroes) {
            const std::string number = std::to_string(hero.player + 1);
            all.push_back({"x" + number, std::to_string(std::lround(hero.body.feet.x))});
            all.push_back({"y" + number, std::to_string(std::lround(hero.body.feet.y))});
            all.push_back({"state" + number, hero.chart.name()});
        }
        return all;
    }

    [[nodiscard]] std::vector<ActorInfo> actors() const override {
        std::vector<ActorInfo> all;
        const auto add = [&](int id, const std::string& name, const auto& actor) {
            const Rect box = world_.camera().to_screen(actor.body.box());
            if (whole_screen.contains(box.centre()))
                all.push_back({id, name, box, &actor.chart.chart(), actor.chart.state()});
        };
        for (const Hero& hero : world_.heroes)
            add(-1 - static_cast<int>(hero.player), "hero", hero);
        for (const Snail& snail : world_.snails) add(snail.id, "snail", snail);
        return all;
    }

private:
    [[nodiscard]] bool is_the_end() const {
        const game::Levels& levels = *context().content.levels;
        return path_ == levels.rbegin()->first &&
               std::all_of(levels.begin(), levels.end(), [&](const auto& level) {
                   return context().progress->most_gems.contains(level.first);
               });
    }

    std::string path_;
    World world_;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
