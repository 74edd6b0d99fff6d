// A level. It gets ticks only while it is on top, so covering it pauses it.
#include "game/view.hpp"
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
    Playing(Context& context, const LevelChosen& event) : Raises{context}, path_{event.path} {}

    void on_command(Command command) override {
        if (command == Command::pause) raise(Pause{});
    }
    void on_focus_lost() override { raise(Pause{}); }
    void on_unplugged() override { raise(Pause{}); }

    // The pause menu's answers.
    void on_answer(const Leave& answer) { raise(answer); }
    void on_answer(const Restart& /*answer*/) {
        context().progress.change([&](Progress& progress) { progress.checkpoints.erase(path_); });
        if (!context().content.levels->contains(path_)) return raise(Leave{}); // it has a fault now
        world_ = new_world();
        view_ = {context(), world_};
    }

    // A lone player may use any device.
    void on_tick() override {
        std::vector<Controls> controls;
        controls.reserve(world_.heroes.size());
        for (const Hero& hero : world_.heroes)
            controls.push_back(world_.heroes.size() == 1 ? take_controls()
                                                         : take_controls(hero.player));
        world_.tick(controls);
        view_.tick();
        for (const Happening& happening : world_.happenings)
            play_sound(happening.kind), save(happening.kind);
        if (world_.is_cleared()) is_the_end() ? raise(AllCleared{}) : raise(Cleared{});
    }

    void draw(Canvas& canvas) const override {
        view_.draw(canvas);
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
            const Rect box = view_.camera().to_screen(actor.body.box());
            if (whole_screen.contains(box.centre()))
                all.push_back({id, name, box, &actor.chart.chart(), actor.chart.state()});
        };
        for (const Hero& hero : world_.heroes)
            add(-1 - static_cast<int>(hero.player), "hero", hero);
        for (const Snail& snail : world_.snails) add(snail.id, "snail", snail);
        return all;
    }

private:
    [[nodiscard]] World new_world() const {
        return {context().content, path_, *context().progress, context().players.joined()};
    }

    void play_sound(Happening::Kind kind) {
        using What = Happening::Kind;
        if (kind == What::jump) context().audio.play("game/jump");
        if (kind == What::gem) context().audio.play("ui/move");
        if (kind == What::stomp) context().audio.play("ui/back");
        if (kind == What::hurt) context().audio.play("game/hurt");
        if (kind == What::lantern || kind == What::win) context().audio.play("ui/confirm");
    }

    void save(Happening::Kind kind) {
        if (kind == Happening::Kind::lantern)
            context().progress.change(
                [&](Progress& progress) { progress.checkpoints[path_] = world_.checkpoint(); });
        if (kind != Happening::Kind::win) return;
        context().progress.change([&](Progress& progress) {
            int& most = progress.most_gems[path_];
            most = std::max(most, static_cast<int>(world_.gems.size()));
            progress.checkpoints.erase(path_);
        });
    }

    [[nodiscard]] bool is_the_end() const {
        const game::Levels& levels = *context().content.levels;
        return path_ == levels.rbegin()->first &&
               std::all_of(levels.begin(), levels.end(), [&](const auto& level) {
                   return context().progress->most_gems.contains(level.first);
               });
    }

    std::string path_;
    World world_ = new_world();
    View view_{context(), world_};
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
