// The examples of src/skeleton/platform/README.md. With UPDATE_DOCS set, its pictures are written
// anew.
#include "engine/ui/widgets.hpp"
#include "platform/easel.hpp"

using namespace platform;

namespace {

struct Page : Easel {
    Page() {
        std::filesystem::copy(pictures / "sheet.png", assets.path / "art");
        canvas.fill(whole_screen, {0x33, 0x2b, 0x38});
    }

    void show(const std::string& name, int height) {
        CHECK(said == "");
        if (SDL_getenv("UPDATE_DOCS") == nullptr) return;
        save_png(read({0, 0, 600, static_cast<float>(height)}), 600, height, pictures / name);
    }

    [[nodiscard]] std::size_t count_colours(Rect rect) { return colours(rect).size() / 7 + 1; }

    std::filesystem::path pictures = support::source_dir / "src/skeleton/platform/pictures";
};

} // namespace

TEST_CASE_FIXTURE(Page, "the page's sprites") {
    const Rect hero{64, 32, 16, 16}; // in the sheet's own pixels
    canvas.picture("sheet", {16, 16, 256, 128}, {.pixelated = true});
    canvas.picture("sheet", {290, 32, 96, 96}, {.part = hero});
    canvas.picture("sheet", {390, 32, 96, 96}, {.part = hero, .pixelated = true});
    canvas.picture("sheet", {490, 32, 96, 96}, {.flip = true, .part = hero, .pixelated = true});
    CHECK(count_colours({290, 32, 96, 96}) > 100);
    CHECK(count_colours({390, 32, 96, 96}) < 12);
    show("sprites.png", 160);
}

TEST_CASE_FIXTURE(Page, "the page's camera") {
    const auto draw_map = [&] {
        const std::string map = "0150004400005015"
                                "0000004400100000"
                                "2222223322222200"
                                "0100004400000250"
                                "5000504401500200";
        for (std::size_t at = 0; at < map.size(); ++at) {
            const std::div_t place = std::div(static_cast<int>(at), 16);
            canvas.picture(
                "sheet",
                {16 * static_cast<float>(place.rem), 16 * static_cast<float>(place.quot), 16, 16},
                {.part = {16 * static_cast<float>(map[at] - '0'), 0, 16, 16}, .pixelated = true});
        }
    };
    const Camera camera{.offset = {40, 10}, .zoom = 4};
    {
        const auto clip = canvas.clip({16, 16, 568, 168});
        const auto scope = canvas.through(camera);
        draw_map(); // in the world's units
    }
    canvas.text("Score 120", {30, 40}, {.align = Align::left, .shadow = true}); // in the screen's
    CHECK(count_colours({0, 0, 16, 200}) == 1);
    CHECK(count_colours({16, 60, 568, 124}) > 8);
    show("camera.png", 200);
}

TEST_CASE_FIXTURE(Page, "the page's paragraph") {
    using engine::draw_paragraph;
    const std::string text = "A line that is too long for its area is broken between words.\n"
                             "A newline is kept, and a missing letter shows: 游";
    const float height = draw_paragraph(canvas, text, {20, 16, 480, 0}, {.align = Align::left});
    CHECK(height == doctest::Approx(3 * 26));
    show("text.png", 110);
}
