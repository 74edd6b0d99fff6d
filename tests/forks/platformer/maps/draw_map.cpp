// draw_map ASSETS MAP: draws a map at its own size with no parallax, as tmxrasterizer does. It
// saves it in pieces of 960×540 named piece-ROW-COLUMN.png, and prints how many make a row.
#include "engine/data/content_reader.hpp"
#include "game/formats/tiled.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 3) return 2;
    const std::filesystem::path assets = argv[1];
    fsm::Findings warnings;
    engine::ContentReader reader{assets};
    for (const std::string& path :
         reader.list("", {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json"}))
        reader.read(path);
    const tiled::Map map = tiled::read(reader.files, argv[2], warnings).value_or(tiled::Map{});
    for (const fsm::Finding& warning : warnings) std::cerr << warning.text() << '\n';

    const platform::System system;
    engine::Canvas canvas{nullptr, assets};
    const auto across = static_cast<int>(std::ceil(map.bounds().w / 960)),
               down = static_cast<int>(std::ceil(map.bounds().h / 540));
    for (int piece = 0; piece < across * down; ++piece) {
        const std::div_t place = std::div(piece, across);
        const engine::Camera camera{{map.bounds().x + static_cast<float>(place.rem * 960),
                                     map.bounds().y + static_cast<float>(place.quot * 540)},
                                    1.0F / 3};
        canvas.begin_frame();
        canvas.fill(engine::screen_rect(), {0, 0, 0}); // tmxrasterizer leaves out the background
        const auto scope = canvas.through(camera);
        tiled::draw(canvas, map, map.layers, {camera.visible(), map.parallax_origin});
        canvas.save("piece-" + std::to_string(100 + place.quot) + "-" +
                    std::to_string(100 + place.rem) + ".png");
    }
    std::cout << across << '\n';
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
