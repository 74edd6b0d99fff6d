// The first wave's lessons alone, with no score and nothing saved, and none that lasts long.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "game/content.hpp"
#include "game/context.hpp"
#include "game/steering.hpp"
#include "game/view/effects.hpp"
#include "game/view/prompts.hpp"

namespace game {

class Practice {
public:
    explicit Practice(Context& context);

    void tick(const Controls& controls);
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] bool is_over() const;
    [[nodiscard]] bool is_passed() const { return 2 * learnt_ > lessons(); }
    [[nodiscard]] std::vector<engine::Fact> facts() const;

private:
    [[nodiscard]] int lessons() const; // all that come before the one on pausing

    Context& context_;
    std::shared_ptr<const Rules> rules_;
    World world_;
    Effects effects_{0};
    Prompts prompts_;
    Steering steering_;
    engine::Device device_;
    int learnt_ = 0;
};

} // namespace game
