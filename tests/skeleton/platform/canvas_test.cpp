#include "platform/easel.hpp"

#include <set>

using namespace platform;

namespace {

// Three cells of 16 pixels: red, green and blue.
void add_sheets(Easel& easel) {
    easel.add_png("png", 48, 16, [](int x, int) { return x < 16 ? red : x < 32 ? green : blue; });
    easel.assets.write("art/svg.svg", svg_of("<path d='M0 0h16v16H0z' fill='red'/>"
                                             "<path d='M16 0h16v16H16z' fill='#0f0'/>"
                                             "<path d='M32 0h16v16H32z' fill='blue'/>",
                                             "0 0 48 16"));
}

constexpr Rect green_cell{16, 0, 16, 16};

} // namespace

namespace {

Point from_window(const Canvas& canvas, Point at) {
    const Rect place = canvas.place_in_window();
    return (at - Point{place.x, place.y}) * (whole_screen.w / place.w);
}

} // namespace

TEST_CASE("a frame is the same after the textures were lost") {
    const System system;
    const support::Folder folder;
    Canvas canvas{nullptr, support::assets_dir};
    const auto frame = [&](const std::string& text) {
        canvas.begin_frame();
        canvas.picture("ui/icon", {10, 10, 64, 64});
        canvas.text(text, {200, 200}, {});
        canvas.save(folder / "frame.png");
        return folder.read("frame.png");
    };
    const std::string before = frame("Zoë Ж Ω");
    canvas.forget_textures();
    CHECK((frame("Zoë Ж Ω") == before));
    CHECK((frame("") != before));
    CHECK_NOTHROW(frame("\u200b")); // zero wide
}

TEST_CASE("under letterboxing a point in the window maps to what is drawn there") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const System system;
    const Window window{1920, 540, Bitmap{1, 1}};
    const Canvas canvas{&window, support::assets_dir};
    CHECK(from_window(canvas, {960, 270}) == Point{480, 270});
    CHECK(from_window(canvas, {480, 0}) == Point{0, 0});
    CHECK_FALSE(whole_screen.contains(from_window(canvas, {470, 270})));
}

TEST_CASE("tiles side by side show no seam, overlap or neighbour, at any size, scroll and zoom") {
    for (const int height : {540, 768, 900}) {
        Easel easel{height * 16 / 9, height};
        add_sheets(easel);
        for (const Camera camera : {Camera{}, Camera{{3.3F, 7.5F}}, Camera{{0.5F, 0.25F}, 1.37F}}) {
            for (int kind = 0; kind < 8; ++kind) {
                CAPTURE(height);
                CAPTURE(kind);
                const bool translucent = kind / 4 == 1;
                easel.canvas.begin_frame();
                for (int cell = 0; cell < 49; ++cell) {
                    const auto scope = easel.canvas.through(camera);
                    const std::div_t place = std::div(cell, 7);
                    easel.canvas.picture(kind % 2 == 0 ? "png" : "svg",
                                         {32 * static_cast<float>(place.rem),
                                          32 * static_cast<float>(place.quot), 32, 32},
                                         {.tint = Color{}.faded(translucent ? 0.5F : 1),
                                          .part = green_cell,
                                          .pixelated = kind / 2 % 2 == 1});
                }
                int wrong = 0;
                for (const Color pixel : easel.read({0, 0, 200, 200}).pixels) {
                    if (std::abs(pixel.g - (translucent ? 127 : 255)) > 4 || pixel.r + pixel.b > 0)
                        ++wrong;
                }
                CHECK(wrong == 0);
            }
        }
    }
}

TEST_CASE_FIXTURE(Easel, "pixel art keeps hard edges, and a flipped part is the same part") {
    add_sheets(*this);
    canvas.picture("png", {0, 0, 333, 50}, {.pixelated = true});
    CHECK(colours({0, 0, 333, 50}) == "0000ff 00ff00 ff0000");
    canvas.picture("png", {0, 0, 333, 50});
    CHECK(colours({0, 0, 333, 50}).size() > 21);
    for (const bool pixelated : {false, true}) {
        canvas.picture("png", {0, 0, 100, 50},
                       {.flip = true, .part = {0, 0, 32, 16}, .pixelated = pixelated});
        CHECK(colours({0, 0, 40, 50}) == hex(green));
        CHECK(colours({60, 0, 40, 50}) == hex(red));
    }
}

TEST_CASE_FIXTURE(Easel, "a part outside its sheet is reported once, and not drawn") {
    add_sheets(*this);
    for (const bool pixelated : {false, true, true})
        canvas.picture("png", {0, 0, 16, 16}, {.part = {40, 0, 16, 16}, .pixelated = pixelated});
    CHECK(colours({0, 0, 16, 16}) == hex(black));
    CHECK(said == (assets.path / "art" / "png.png").string() +
                      ": error: a part of 16×16 at 40, 0 isn't inside its 48×16 pixels");
}

TEST_CASE_FIXTURE(Easel, "the colour of clear pixels never shows, however a picture is scaled") {
    add_png("white", 64, 64, [](int x, int y) {
        return std::abs(x - 31) + std::abs(y - 31) < 24 ? Color{} : Color{0, 0, 0, 0};
    });
    canvas.fill(whole_screen, {});
    for (const float side : {9.0F, 32.0F, 64.0F, 150.0F}) {
        canvas.picture("white", {10, 10, side, side});
        canvas.picture("white", {200, 10, side, side}, {.stretch = {1.3F, 0.7F}});
        canvas.picture("white", {400, 10, side, side}, {.degrees = 20});
    }
    int darkest = 255;
    for (const Color pixel : read({0, 0, 600, 200}).pixels)
        darkest = std::min<int>(darkest, pixel.g);
    CHECK(darkest >= 250);
}

TEST_CASE("cameras and clips nest and end with their scopes, and a camera maps the pointer back") {
    Easel easel{1920, 1200};
    Canvas& canvas = easel.canvas;
    const Camera camera{{100, 50}, 2};
    {
        const auto clip = canvas.clip({0, 0, 30, 540});
        const auto scope = canvas.through(camera);
        canvas.fill({110, 60, 10, 10}, red);
        const auto nothing = canvas.clip({200, 200, 5, 5});
        canvas.box({0, 0, 900, 900}, 4, blue);
    }
    canvas.fill({500, 0, 10, 10}, green);
    CHECK(easel.colours({20, 20, 10, 20}) == hex(red));
    CHECK(easel.colours({30, 20, 10, 20}) == hex(black));
    CHECK(easel.colours(whole_screen) == "000000 00ff00 ff0000");
    CHECK(camera.to_world({20, 20}) == Point{110, 60});
    CHECK(camera.to_screen(Point{110, 60}) == Point{20, 20});
}

TEST_CASE("a following camera stays inside the world, and centres one that is too small") {
    CHECK(Camera::following({500, 300}, 2, {0, 0, 1000, 600}).offset == Point{260, 165});
    CHECK(Camera::following({0, 600}, 2, {0, 0, 1000, 600}).offset == Point{0, 330});
    CHECK(Camera::following({0, 0}, 1, {0, 0, 160, 600}).offset == Point{-400, 0});
}

TEST_CASE_FIXTURE(Easel, "a zooming camera makes no textures") {
    add_sheets(*this);
    const auto frame = [&](float zoom) {
        canvas.begin_frame();
        const auto scope = canvas.through({{zoom, 0}, zoom});
        canvas.picture("svg", {5, 5, 48, 16});
        canvas.picture("png", {5, 30, 16, 16}, {.part = green_cell, .pixelated = true});
        canvas.box({60, 5, 200, 30}, 6, red, blue);
        canvas.fill({0, 50, 150, 150}, blue.faded(0.5F));
        canvas.text("Zoom", {50, 50}, {.max_width = 30});
        return canvas.textures_made();
    };
    const std::int64_t made = frame(1);
    CHECK(made >= 5);
    for (int step = 1; step < 40; ++step) CHECK(frame(static_cast<float>(step) / 9) == made);
}

TEST_CASE_FIXTURE(Easel, "what was rehearsed is ready later, and again after a resize") {
    add_sheets(*this);
    const auto drawing = [](Canvas& on) { on.picture("svg", {0, 0, 96, 32}); };
    canvas.rehearse(drawing);
    CHECK(colours({0, 0, 96, 32}) == hex(black));
    for (const int height : {540, 720}) {
        window.resize(height * 16 / 9, height);
        SDL_PumpEvents();
        for (int frame = 0; frame < 20; ++frame) canvas.begin_frame();
        const std::int64_t made = canvas.textures_made();
        drawing(canvas);
        CHECK(canvas.textures_made() == made);
        CHECK(read({0, 0, 30, 30}).height == height / 18);
        CHECK(colours({0, 0, 30, 30}) == hex(red));
    }
}

TEST_CASE_FIXTURE(Easel, "a saved picture replaces the old one, and a damaged one doesn't") {
    const auto after_saving = [&](const std::string& file) {
        canvas.reload(assets.path / "art" / file);
        canvas.picture("it", {0, 0, 8, 8});
        return colours({0, 0, 8, 8});
    };
    assets.write("art/it.svg", svg_of("<path d='M0 0h8v8H0z' fill='red'/>"));
    CHECK(after_saving("it.svg") == hex(red));
    assets.edit("art/it.svg", "red", "blue");
    CHECK(after_saving("it.svg") == hex(blue));
    add_png("it", 8, 8, [](int, int) { return green; });
    CHECK(after_saving("it.png") == hex(green));
    assets.write("art/it.png", assets.read("art/it.png").substr(0, 60));
    CHECK(after_saving("it.png") == hex(green));
    CHECK(support::has(said, "it.png: error: the picture is damaged"));
}

TEST_CASE_FIXTURE(Easel,
                  "a missing picture is reported once, and has a placeholder until it comes") {
    int reports = 0;
    const fsm::Connection counting =
        canvas.news().missing.connect([&](const fsm::Finding& /*finding*/) { ++reports; });
    for (const bool pixelated : {false, true})
        canvas.picture("it", {0, 0, 8, 8}, {.pixelated = pixelated});
    CHECK(colours({4, 0, 4, 4}) == hex({255, 0, 255}));
    CHECK(reports == 1);
    CHECK_THROWS(canvas.load("it"));

    add_png("it", 8, 8, [](int, int) { return green; });
    CHECK(canvas.reload(assets.path / "art/it.png"));
    canvas.picture("it", {0, 0, 8, 8});
    CHECK(colours({0, 0, 8, 8}) == hex(green));
}

TEST_CASE_FIXTURE(Easel, "a missing letter shows, and a style can name another font") {
    canvas.text("游", {50, 50}, {});
    CHECK(colours({30, 30, 40, 40}) != hex(black));
    CHECK(canvas.text_width("游戏", 20) > 15);
    CHECK_THROWS_WITH(canvas.text("A", {}, {.font = "font/other.ttf"}),
                      doctest::Contains{"other.ttf"});
    std::filesystem::copy(assets / Look{}.font, assets / "font/other.ttf");
    canvas.text("A", {150, 50}, {.font = "font/other.ttf"});
    CHECK(colours({130, 30, 40, 40}) != hex(black));
}

TEST_CASE_FIXTURE(
    Easel, "a picture with a clear margin keeps its place when flipped, stretched or turned") {
    assets.write("art/it.svg", svg_of("<path d='M1 1h2v2H1z' fill='red'/>"));
    const auto lands_on = [&](const PictureStyle& style, Rect expected) {
        canvas.begin_frame();
        canvas.picture("it", {100, 100, 80, 80}, style);
        const bool covered = colours(expected.grown(-3)).starts_with("f");
        canvas.fill(expected.grown(3), black);
        return covered && colours(whole_screen) == hex(black);
    };
    CHECK(lands_on({}, {110, 110, 20, 20}));
    CHECK(lands_on({.flip = true}, {150, 110, 20, 20}));
    CHECK(lands_on({.stretch = {2, 1}}, {80, 110, 40, 20}));
    CHECK(lands_on({.degrees = 90}, {150, 110, 20, 20}));
    CHECK(lands_on({.flip = true, .degrees = 90}, {150, 150, 20, 20}));
}

TEST_CASE("a sprite that the camera follows stands still") {
    Easel easel{1280, 720};
    add_sheets(easel);
    std::set<std::string> edges;
    for (int frame = 0; frame < 40; ++frame) {
        const Point at{500 + 0.37F * static_cast<float>(frame), 500};
        easel.canvas.begin_frame();
        {
            const auto scope = easel.canvas.through(Camera::following(at, 4, {0, 0, 2000, 2000}));
            easel.canvas.picture("png", Rect::around(at, 16, 16),
                                 {.part = green_cell, .pixelated = true});
        }
        std::string row;
        for (const Color pixel : easel.read({400, 270, 160, 1}).pixels)
            row += pixel.g > 0 ? '#' : '.';
        edges.insert(row);
    }
    CHECK(edges.size() == 1);
    CHECK(edges.begin()->find(".#") != std::string::npos);
}

TEST_CASE_FIXTURE(Easel, "a clip moves no pixel of pixel art") {
    add_png("stripes", 16, 16, [](int x, int y) { return (x + y) % 2 == 0 ? red : blue; });
    for (const bool flip : {false, true}) {
        const auto drawn = [&](Rect clip) {
            canvas.begin_frame();
            {
                const auto scope = canvas.clip(clip);
                canvas.picture("stripes", {10, 10, 80, 80}, {.flip = flip, .pixelated = true});
            }
            std::string pixels;
            for (const Color pixel : read({30, 30, 40, 40}).pixels) pixels += hex(pixel);
            return pixels;
        };
        for (const float cut : {11.0F, 13.0F, 22.0F, 29.0F})
            CHECK((drawn({cut, cut, 59, 59}) == drawn(whole_screen)));
    }
}
