// Chooses moves as a curious player would.
#pragma once

#include "explorer/playback.hpp"
#include "fsm/random.hpp"

namespace explorer {

class Player {
public:
    // `known` is the news of earlier runs. It prefers the items that aren't among them.
    Player(Playback& playback, std::uint64_t seed, std::set<std::string> known = {})
        : playback_{playback}, random_{seed}, known_{std::move(known)} {}

    void wander(int moves);
    void browse(); // scrolls through the active screen's list
    // Tries everything to leave the active screen, and notes a fault if nothing does.
    void leave();

private:
    [[nodiscard]] Move any_move();
    [[nodiscard]] Move choose(std::size_t item, engine::Command command);
    [[nodiscard]] Move press(engine::ActionId action);
    [[nodiscard]] Move point();
    [[nodiscard]] Move release();
    [[nodiscard]] std::string news_of(std::size_t item) const;
    [[nodiscard]] const engine::ScreenBase& screen() const;
    [[nodiscard]] std::size_t items() const;
    [[nodiscard]] std::size_t below(std::size_t limit);

    Playback& playback_;
    fsm::Random random_;
    std::set<std::string> known_;
};

} // namespace explorer
