// The walk. It gets ticks only while it is on top, so a talk, the shop or the bag stops the slimes
// in mid-leap, and nothing here has to know.
#include "game/view.hpp"
#include "screens/events/saving.hpp"
#include "screens/events/village.hpp"
#include "screens/screen.hpp"

namespace screens {

struct Pause {};

class Playing : public Raises<Pause, Talk, OpenInventory>, public Takes<Load> {
public:
    explicit Playing(Context& context) : Playing{context, Load{{.at = home(context)}}} {}
    Playing(Context& context, const Load& event)
        : Raises{context}, start_{event.hero}, world_{context} {}

    void on_enter() override {
        *context().hero = start_;
        context().audio.load_music("wilds");
    }
    void on_pause() override { context().audio.fade_music(0.4F); }
    void on_resume() override { context().audio.fade_music(1); }
    void on_exit() override { context().audio.fade_music(1); }
    void on_focus_lost() override { raise(Pause{}); }
    void on_unplugged() override { raise(Pause{}); }

    void on_command(Command command) override {
        if (command == Command::pause) raise(Pause{});
    }

    void on_action(Action action) override {
        if (action == Action::bag) raise(OpenInventory{});
        if (action == Action::talk && world_.in_reach()) say(world_.use(*world_.in_reach()));
    }

    void on_tick() override {
        const Controls controls = take_controls();
        Hero& hero = *context().hero;
        world_.tick(controls.direction(Action::west, Action::east, Action::north, Action::south),
                    aim_of(controls));
        const bool in_wilds =
            hero.at.x >= tile * static_cast<float>(context().content.land->wilds_from);
        context().audio.change_music(in_wilds ? "wilds" : "village", seconds(1));
        if (hero.hearts > 0) return;
        hero.at = home(context());
        hero.hearts = Hero::most_hearts;
        hero.gold /= 2;
        say("fainted");
    }

    void draw(Canvas& canvas) const override {
        const bool by_pad = context().device == Device::pad;
        draw_world(canvas, world_, ticks());
        if (context().device == Device::touch) return; // its buttons speak for themselves
        draw_hint(
            canvas,
            prompt(context(),
                   std::string{
                       by_pad
                           ? "[Stick] walk    [R-stick] throw"
                           : "{north}{west}{south}{east} walk    [left click] or {sling} throw"} +
                       "    {bag} bag    {pause} menu"));
    }

    // What tests, --trace and the inspector can see.
    [[nodiscard]] std::vector<Fact> facts() const override {
        const Hero& hero = *context().hero;
        return {{"x", std::to_string(hero.at.x)},
                {"y", std::to_string(hero.at.y)},
                {"hearts", std::to_string(hero.hearts)},
                {"gold", std::to_string(hero.gold)},
                {"facing", std::to_string(world_.facing.x)},
                {"music", context().audio.music()}};
    }

    [[nodiscard]] std::vector<ActorInfo> actors() const override {
        std::vector<ActorInfo> all;
        for (const Slime& slime : world_.slimes) {
            const Rect box = camera_of(world_).to_screen(Rect::around(slime.at, tile, tile));
            if (!whole_screen.contains(box.centre())) continue;
            all.push_back({static_cast<int>(&slime - world_.slimes.data()), "slime", box,
                           world_.chart.get(), slime.state});
        }
        return all;
    }

private:
    static Point home(const Context& context) { return context.content.land->places('@').front(); }
    void say(const std::string& key) { raise(Talk{context().content.land->speeches.at(key)}); }

    // The right stick and the arrows throw their own way. The throw button aims at the pointer,
    // which the camera maps back into the world, or else straight ahead.
    [[nodiscard]] Point aim_of(const Controls& controls) const {
        if (!controls.held.contains(Action::sling) && !controls.pressed.contains(Action::sling))
            return controls.direction(Action::aim_west, Action::aim_east, Action::aim_north,
                                      Action::aim_south);
        if (!controls.pointer || context().device == Device::pad ||
            context().device == Device::touch)
            return world_.facing;
        return camera_of(world_).to_world(*controls.pointer) - context().hero->at;
    }

    Hero start_;
    World world_;
};

Kind playing_screen() {
    return Manager::kind_of<Playing>();
}

} // namespace screens
