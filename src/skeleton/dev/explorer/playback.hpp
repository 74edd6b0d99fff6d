// Plays moves on a new instance of the game, as a rewind would, and notes what happens.
#pragma once

#include "engine/replay/script_player.hpp"
#include "explorer/scene.hpp"
#include "explorer/text_check.hpp"
#include "explorer/tries.hpp"

namespace explorer {

// What all the runs share. The program has no window, sound or folder.
struct Game {
    engine::Program& program;
    const fsm::Spec& flow = program.game->rules->flow.spec;
    std::set<std::string> placed; // what earlier runs have noted as that
    Tries tries;                  // likewise
};

// All that could be seen of one step.
struct Moment {
    std::string facts;
    std::optional<std::uint64_t> picture; // if it was painted

    bool operator==(const Moment&) const = default;
};

class Playback {
public:
    Playback(Game& game, const Run& run,
             const Journal& journal); // it starts, but makes no move yet

    std::function<bool(Step)> wants_look;  // few steps get one, since it takes as long as dozens
    std::function<bool(Step)> wants_paint; // at a look; this takes as long as thousands
    std::optional<std::vector<Moment>> moments; // from step 1, if there is a list to put them in
    Step keeps_every = 1;                       // the other moments are left empty
    int changes = 0;                            // of screen

    void play(const Move& move);
    void play_until_change(const Move& move);
    void look(); // finds the scene, and checks its text and the saves
    void paint();
    void note(Note::Type type, const std::string& text) const;
    void note_try(Name move, bool is_good);

    [[nodiscard]] Tries::Count tries_of(Name move) const { return game_.tries.of(move); }
    [[nodiscard]] const Scene& scene() const { return scene_; } // at the last look
    [[nodiscard]] bool is_real_time() const; // the active screen takes controls in each tick
    [[nodiscard]] Moment moment() const;
    [[nodiscard]] engine::Instance& instance() { return instance_; }
    [[nodiscard]] Step step() const { return instance_.steps_done(); }
    [[nodiscard]] const std::string& screen() const { return screen_; }
    // It is also over when a `select` finds no such item, as after a move before it was taken out.
    [[nodiscard]] bool is_over() const { return is_lost_ || instance_.is_over(); }

private:
    void begin(const Move& move);
    [[nodiscard]] int work_of_a_tick() const;
    void tick();
    void take(const engine::Input& input);
    void hear(const fsm::Decision& decision);
    void enter();
    void draw(std::size_t count);
    void check_saves();

    Game& game_;
    const Journal& journal_;
    Step given_length_; // the moves after that are noted
    engine::Store files_;
    engine::Instance instance_;
    std::vector<fsm::Connection> connections_;
    std::string screen_;
    TextCheck text_check_;
    Scene scene_;
    Step painted_at_ = -1;
    engine::Files saved_;
    engine::Input end_of_step_ = engine::Tick{};
    bool is_lost_ = false;
};

} // namespace explorer
