// The busiest frame beside a bare SDL loop, both drawn in software, and the simulation's growth.
#include "game/game.hpp"
#include "bench.hpp"
#include "demo.hpp"
#include "game/sim/enemies.hpp"

#include <SDL.h>

#include <cstdio>

namespace {

// A backdrop, 500 sprites of 32 by 32 pixels with soft edges, and 2,000 particles.
struct BareFrame {
    template <class T>
    using Owner = std::unique_ptr<T, void (*)(T*)>;

    Owner<SDL_Texture> texture(int width, int height, bool soft) const {
        Owner<SDL_Texture> made{
            SDL_CreateTexture(renderer.get(),
                              soft ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
                              SDL_TEXTUREACCESS_STREAMING, width, height),
            SDL_DestroyTexture};
        std::vector<Uint32> pixels;
        for (int at = 0; at < width * height; ++at) {
            const int x = at % width - width / 2, y = at / width - height / 2;
            pixels.push_back(static_cast<Uint32>(std::clamp(1024 - 4 * (x * x + y * y), 0, 255))
                                 << 24U |
                             0x336699U);
        }
        SDL_UpdateTexture(made.get(), nullptr, pixels.data(), width * 4);
        SDL_SetTextureBlendMode(made.get(), soft ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        return made;
    }

    std::uint32_t run() {
        SDL_SetRenderDrawColor(renderer.get(), 0, 0, 0, 255);
        SDL_RenderClear(renderer.get());
        SDL_RenderCopy(renderer.get(), backdrop.get(), nullptr, nullptr);
        SDL_SetRenderDrawBlendMode(renderer.get(), SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer.get(), 255, 200, 60, 160);
        for (int thing = 0; thing < 2500; ++thing) {
            const int size = thing < 500 ? 32 : 4;
            const SDL_Rect at{random.below(928), random.below(508), size, size};
            thing < 500 ? SDL_RenderCopy(renderer.get(), sprite.get(), nullptr, &at)
                        : SDL_RenderFillRect(renderer.get(), &at);
        }
        SDL_RenderPresent(renderer.get());
        return 0;
    }

    Owner<SDL_Surface> memory{
        SDL_CreateRGBSurfaceWithFormat(0, 960, 540, 32, SDL_PIXELFORMAT_RGB888), SDL_FreeSurface};
    Owner<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(memory.get()), SDL_DestroyRenderer};
    Owner<SDL_Texture> backdrop = texture(960, 540, false), sprite = texture(32, 32, true);
    fsm::Random random{1};
};

// Times every seventh frame of a run, then plays again up to the slowest. The bot wins its run, but
// seldom sets off a bomb, so in another she does nothing else.
template <bool Bot>
struct BusiestFrame {
    BusiestFrame() {
        int busiest = 0;
        double slowest = 0;
        for (int tick = 1; !game->is_over(); ++tick) {
            play();
            if (tick % 7 != 0) continue;
            double time = 1;
            for (int tries = 0; tries < 3 && time > slowest; ++tries)
                time = std::min(time, seconds_to_draw());
            if (time > slowest) busiest = tick;
            slowest = std::max(slowest, time);
        }
        game.emplace(context, start);
        for (int tick = 1; tick <= busiest; ++tick) play();
        std::printf("The busiest frame is at tick %d, in wave %d.\n", busiest,
                    game->outcome().run.wave);
    }

    void play() { Bot ? game->tick_by_bot() : game->tick({.held = {game::Action::duck}}); }

    double seconds_to_draw() {
        const double before = platform::seconds_now();
        run();
        return platform::seconds_now() - before;
    }

    std::uint32_t run() {
        app.canvas.begin_frame();
        game->draw(app.canvas);
        app.canvas.present();
        return 0;
    }

    std::unique_ptr<bench::Demo> demo = bench::demo({.headless = true});
    engine::Devices& app = demo->devices;
    game::Context& context = demo->context();
    game::Run start{.seed = 5};
    std::optional<game::Game> game{std::in_place, context, start};
};

constexpr std::size_t crowd_ticks = 600;

// A fight that goes on, with a heroine who has lives to spare.
template <int Enemies>
struct Fight {
    Fight() { rules.waves[0].groups = {{.wait = 1'000'000}}; }

    [[nodiscard]] std::uint32_t run() const {
        game::World world{rules, {.lives = 1000}};
        for (int enemy = 0; enemy < Enemies; ++enemy) {
            game::add_enemy(
                world, {static_cast<std::size_t>(enemy % 5), enemy * game::arena_width / Enemies});
        }
        for (std::size_t tick = 0; tick < crowd_ticks; ++tick) world.tick({});
        return world.enemies.size() == Enemies ? 1 : Enemies;
    }

    game::Rules rules = *bench::demo({.headless = true})->context().content.rules;
};

} // namespace

void bench::add_game() {
    add<BareFrame>("frame/bare SDL", 1);
    add<BusiestFrame<true>>("frame/busiest of the bot's run", 1);
    add<BusiestFrame<false>>("frame/busiest with bombs", 1);
    add<Fight<20>>("tick/20 enemies", crowd_ticks);
    add<Fight<200>>("tick/200 enemies", crowd_ticks);
}
