// A cheat code, which a finite automaton picks out of the directions that are pressed.
#pragma once

#include "fsm/recogniser.hpp"
#include "game/context.hpp"

namespace game {

class Secret {
public:
    void hear(engine::Command command, Context& context) {
        if (!engine::ActionId{command}.is_direction()) return;
        heard_ = code_.next(heard_, letter(command));
        if (code_.accepted(heard_).empty()) return;
        context.canvas.set_palette(context.canvas.has_palette() ? nullptr : second_palette);
        context.audio.play("ui/secret");
    }

private:
    static constexpr std::array directions{engine::Command::up, engine::Command::down,
                                           engine::Command::left, engine::Command::right};

    static fsm::EventId letter(engine::Command direction) {
        return static_cast<fsm::EventId>(
            std::find(directions.begin(), directions.end(), direction) - directions.begin());
    }

    static fsm::Recogniser code() {
        using enum engine::Command;
        std::vector<fsm::EventId> word;
        for (const engine::Command each : {up, up, down, down, left, right, left, right})
            word.push_back(letter(each));
        return {directions.size(), {word}};
    }

    // Night becomes jungle green, and gold becomes pink.
    static engine::Color second_palette(engine::Color from) {
        return {from.r, from.b, from.g, from.a};
    }

    fsm::Recogniser code_ = code();
    fsm::StateId heard_ = fsm::Recogniser::start;
};

} // namespace game
