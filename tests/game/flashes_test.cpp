// WCAG 2.2's limit on flashes. A flash is a rise and a fall of a tenth of full brightness, where
// the darker is below 0.8, or a change to a saturated red and back. No more than three in a second
// may cover a quarter of a 341×256 part of a 1024×768 screen. This test adds up such pixels over
// the whole screen, which is stricter.
#include "game/everything.hpp"
#include "game/game.hpp"
#include "platform/sdl.hpp"
#include "screens/screen.hpp"
#include "support/in_process.hpp"

#include <cmath>

namespace {

constexpr int frame_width = 96, frame_height = 54;
constexpr float area_allowed = 341.0F * 256 / 4 / (1024 * 768);

// When one value has lately turned from rising to falling, or back.
class Turns {
public:
    struct Level {
        float value = 0;
        bool counts = false; // a change does, if either of its ends does
    };

    void add(Level level, float least_change, int now) {
        if ((level.value > extreme_.value) == is_rising_) {
            extreme_ = level;
        } else if (std::abs(level.value - extreme_.value) >= least_change &&
                   (level.counts || extreme_.counts)) {
            frames_[count_++ % frames_.size()] = now;
            is_rising_ = !is_rising_;
            extreme_ = level;
        }
    }
    [[nodiscard]] bool is_flashing(int now) const {
        return count_ >= frames_.size() && now - frames_[count_ % frames_.size()] < 60;
    }

private:
    Level extreme_;
    bool is_rising_ = true;
    std::array<int, 7> frames_{}; // of the latest turns; six are three flashes
    std::size_t count_ = 0;
};

class FlashMeter {
public:
    FlashMeter() {
        for (std::size_t value = 0; value < linear_.size(); ++value) {
            const float share = static_cast<float>(value) / 255;
            linear_[value] =
                share <= 0.04045F ? share / 12.92F : std::pow((share + 0.055F) / 1.055F, 2.4F);
        }
    }

    void add(const std::vector<platform::Color>& frame) {
        int flashing = 0, brightened = 0;
        ++now_;
        for (std::size_t at = 0; at < frame.size(); ++at) {
            const platform::Color color = frame[at];
            const float red = linear_[color.r],
                        brightness =
                            0.2126F * red + 0.7152F * linear_[color.g] + 0.0722F * linear_[color.b];
            Pixel& pixel = pixels_[at];
            if (now_ > 1 && (brightness - pixel.last > 0.03F || red - pixel.last_red > 0.08F))
                ++brightened;
            pixel.last = brightness;
            pixel.last_red = red;
            // WCAG's working definition: red is four fifths of the colour, and this changes by 20.
            const float others = linear_[color.g] + linear_[color.b];
            const float redness = std::max(0.0F, red - others) * 320;
            pixel.light.add({brightness, brightness < 0.8F}, 0.1F, now_);
            pixel.red.add({redness, red > 0 && red >= 4 * others}, 20, now_);
            if (pixel.light.is_flashing(now_) || pixel.red.is_flashing(now_)) ++flashing;
        }
        most_flashing =
            std::max(most_flashing, static_cast<float>(flashing) / (frame_width * frame_height));
        most_brightened = std::max(most_brightened,
                                   static_cast<float>(brightened) / (frame_width * frame_height));
    }

    // Shares of the screen: that flashed more than three times in a second, and that grew brighter
    // or redder from one frame to the next.
    float most_flashing = 0, most_brightened = 0;

private:
    struct Pixel {
        float last = 0, last_red = 0;
        Turns light, red;
    };

    std::array<float, 256> linear_{};
    std::vector<Pixel> pixels_{std::size_t{frame_width} * frame_height};
    int now_ = 0;
};

} // namespace

TEST_CASE("the meter tells three flashes a second from four") {
    for (const int period : {20, 14}) {
        FlashMeter meter;
        for (int frame = 0; frame < 200; ++frame)
            meter.add({std::size_t{frame_width} * frame_height,
                       frame % period < period / 2 ? platform::Color{} : platform::Color{0, 0, 0}});
        CHECK((meter.most_flashing > area_allowed) == (period == 14));
        CHECK(meter.most_brightened == 1);
    }
}

TEST_CASE("the meter counts a red flash that hardly changes the brightness") {
    FlashMeter meter;
    for (int frame = 0; frame < 200; ++frame)
        meter.add({std::size_t{frame_width} * frame_height,
                   frame % 14 < 7 ? platform::Color{200, 0, 0} : platform::Color{98, 98, 98}});
    CHECK(meter.most_flashing == 1);
}

TEST_CASE(
    "a whole run, with bombs and hits, stays within the limit, and nothing flashes the screen" *
    doctest::test_suite("slow")) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const auto app = support::build<screens::Manager>(
        {.screens = screens::all(), .row_actions = screens::row_actions()},
        {.headless = true, .steps = 1});
    const platform::Window window{frame_width, frame_height, platform::Bitmap{1, 1}};
    SDL_SetWindowMinimumSize(SDL_GetWindowFromID(window.id()), 1, 1);
    SDL_SetWindowSize(SDL_GetWindowFromID(window.id()), frame_width, frame_height);
    engine::Canvas canvas{&window, support::assets_dir, game::look()};
    std::vector<platform::Color> frame(std::size_t{frame_width} * frame_height);
    const SDL_Rect whole{0, 0, frame_width, frame_height};

    // The bot sets off no bombs, so a second player ducks until the lives are gone.
    for (const bool ducks : {false, true}) {
        FlashMeter meter;
        app->context().autopilot = !ducks;
        game::Game game{app->context(), {.seed = 5, .wave = ducks ? 4 : 1}};
        while (!game.is_over()) {
            ducks ? game.tick({.held = {game::Action::duck}}) : game.tick_by_bot();
            canvas.begin_frame();
            game.draw(canvas);
            SDL_RenderReadPixels(&platform::renderer_of(canvas), &whole, SDL_PIXELFORMAT_RGBA32,
                                 frame.data(), frame_width * 4);
            meter.add(frame);
        }
        MESSAGE("flashing: ", 100 * meter.most_flashing,
                "% of the screen; brightened at once: ", 100 * meter.most_brightened, "%");
        CHECK(game.outcome().won != ducks);
        CHECK(meter.most_flashing < area_allowed);
        CHECK(meter.most_brightened < 0.5F);
    }
}
