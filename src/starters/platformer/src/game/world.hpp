// One go at a level, and what is saved of it. The world only simulates: the playing screen makes
// its sounds and its saves, and view.hpp draws it.
#pragma once

#include "game/content.hpp"
#include "game/settings.hpp"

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

// What a tick did, for the sounds, the saves and the view.
struct Happening {
    enum class Kind : std::uint8_t { jump, land, gem, lantern, stomp, hurt, catch_up, win };

    Kind kind;
    Point at;
};

class World {
public:
    // It begins from the level's checkpoint, if it has one.
    World(const Content& content, std::string path, const Progress& progress,
          std::vector<std::size_t> players);

    void tick(const std::vector<Controls>& controls); // one for each hero

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] bool is_cleared() const;
    [[nodiscard]] Checkpoint checkpoint() const;

    std::vector<Hero> heroes;
    std::vector<Snail> snails;
    std::set<int> gems;                // those that have been taken
    int lantern = 0;                   // the one that is lit
    std::vector<Happening> happenings; // of the last tick

private:
    void follow_reload();
    void restore(const Checkpoint& saved);
    void steer(Hero& hero, const Controls& controls);
    void move(Hero& hero, const Controls& controls);
    void meet_things(Hero& hero);
    void meet_snails(Hero& hero);
    void hurt(Hero& hero);
    void move(Snail& snail);
    void keep_together();
    void note(Happening::Kind kind, Point at) { happenings.push_back({kind, at}); }
    [[nodiscard]] Body at_start(float aside = 0) const;

    const Content* content_;
    std::string path_;
    std::shared_ptr<const Levels> levels_; // which keeps the level alive through a reload
    const Level* level_ = nullptr;
};

} // namespace game
