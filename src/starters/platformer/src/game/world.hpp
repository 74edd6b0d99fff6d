// One go at a level, and what is saved of it. world.cpp has its rules, and view.cpp draws it.
#pragma once

#include "game/content.hpp"
#include "game/context.hpp"

namespace game {

// A level as it stood when a lantern was lit. Things are known by their ids in the map.
struct Checkpoint {
    struct KeptSnail {
        int id = 0;
        Point feet;
        bool faces_left = false;
        fsm::NamedChartState state;

        void fields(engine::Form& form) {
            form.field("id", id);
            form.field("x", feet.x, -1e7F, 1e7F);
            form.field("y", feet.y, -1e7F, 1e7F);
            form.field("faces_left", faces_left);
            form.field("state", state);
        }
    };

    int lantern = 0;
    std::set<int> gems;
    std::vector<KeptSnail> snails;

    void fields(engine::Form& form) {
        form.field("lantern", lantern);
        form.field("gems", gems);
        form.field("snails", snails);
    }
};

// Each is by the path of a level's file.
struct Progress {
    std::map<std::string, int> most_gems; // of the levels that have been cleared
    std::map<std::string, Checkpoint> checkpoints;

    void fields(engine::Form& form) {
        form.field("most_gems", most_gems, 0, 1'000'000);
        form.field("checkpoints", checkpoints);
    }
};

class World {
public:
    struct Dust {
        Point at, speed;
        int age = 0;
    };
    static constexpr int dust_ticks = 20;

    World(Context& context, std::string path); // from its checkpoint, if it has one

    void tick(const std::vector<Controls>& controls); // one for each hero

    [[nodiscard]] const Level& level() const { return context_->content.levels->at(path_); }
    [[nodiscard]] bool is_cleared() const;
    [[nodiscard]] engine::Camera camera(float blend = 1) const;
    void draw(engine::Canvas& canvas) const;

    std::vector<Hero> heroes;
    std::vector<Snail> snails;
    std::set<int> gems; // those that have been taken
    int lantern = 0;    // the one that is lit

private:
    void gather_snails();
    void steer(Hero& hero, const Controls& controls);
    void move(Hero& hero, const Controls& controls);
    void meet_things(Hero& hero);
    void meet_snails(Hero& hero);
    void hurt(Hero& hero);
    void move(Snail& snail);
    void keep_together();
    void light(int id);
    void win();
    void puff(Point at, int count);
    [[nodiscard]] Point start() const;
    [[nodiscard]] Point focus() const;

    void draw_things(engine::Canvas& canvas) const;
    void draw_signs(engine::Canvas& canvas) const;

    Context* context_;
    std::string path_;
    fsm::Random random_{1};
    std::vector<Dust> dust_;
    Point eye_, eye_before_; // what the camera looks at
    int ticks_ = 0, shake_ticks_ = 0;
};

// The first level's scenery, drifting by, for the screens that have no game beneath them.
void draw_scenery(engine::Canvas& canvas, const Content& content, fsm::Ticks ticks);

constexpr int milliseconds(fsm::Ticks ticks) {
    return static_cast<int>(std::int64_t{ticks} % engine::seconds(86'400) * 1000 /
                            platform::ticks_per_second);
}

inline Point feet_of(const tiled::Object& object) {
    return {object.box.centre().x, object.box.bottom()};
}

} // namespace game
