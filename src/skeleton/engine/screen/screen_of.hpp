// A screen of one particular game: it has that game's context, and hears its actions.
#pragma once

#include "engine/screen/context.hpp"
#include "engine/screen/screen_base.hpp"
#include "fsm/flow/factory.hpp"

namespace engine {

template <class Context>
class ScreenOf : public ScreenBase {
public:
    using Action = typename Context::Action;

    explicit ScreenOf(Context& context)
        : ScreenBase{context.players, context.input, context.settings.basic()}, context_{context} {}

    virtual void on_action(Action /*action*/) {}

protected:
    [[nodiscard]] Context& context() const { return context_; }

    // Call it once a tick, or once for each player. With no player, it joins all the devices.
    [[nodiscard]] ControlsOf<Action> take_controls(std::optional<std::size_t> player = {}) {
        const Gatherer::Gathered gathered = take_gathered(player);
        ControlsOf<Action> controls{.pointer = gathered.pointer,
                                    .mouse_leads =
                                        gathered.pointer && gathered.device == Device::mouse,
                                    .device = gathered.device};
        for (const ActionId action : gathered.held) controls.held.insert(action.as<Action>());
        for (const ActionId action : gathered.pressed) controls.pressed.insert(action.as<Action>());
        for (const auto& [action, strength] : gathered.strengths)
            controls.strengths[action.template as<Action>()] =
                std::max(strength, controls.strength(action.template as<Action>()));
        return controls;
    }

private:
    void on_any_action(ActionId action) final { on_action(action.as<Action>()); }

    Context& context_;
};

using fsm::Hears;
using fsm::Takes;

// The state manager for a game's screens.
template <class Context, class AllEvents = fsm::Events<>>
using ManagerOf = fsm::Factory<Context, ScreenBase, AllEvents>;

} // namespace engine
