// time_maps ASSETS: how the times to draw and to load a map grow with its size. See tests/bench.
#include "game/formats/tiled.hpp"
#include "platform/system.hpp"

#include <chrono>
#include <iostream>

namespace {

// Its tiles repeat every ten cells, so the middle of each map looks the same.
engine::Files map_of(int side, const std::filesystem::path& assets) {
    const std::string size =
        "width='" + std::to_string(side) + "' height='" + std::to_string(side) + "'";
    std::string text = "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size +
                       "><tileset firstgid='1' source='tiles.tsx'/><layer><data encoding='csv'>";
    for (int cell = 0; cell < side * side; ++cell) text += std::to_string(1 + cell % 10) + ",";
    return {
        {"levels/map.tmx", {(assets / "levels/map.tmx").string(), text + "</data></layer></map>"}},
        {"levels/tiles.tsx", engine::read_source(assets / "levels/tiles.tsx")}};
}

// The best of several, in milliseconds.
double time_of(int tries, const std::function<void()>& work) {
    double best = 1e9;
    for (; tries > 0; --tries) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(
            best,
            std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
                .count());
    }
    return best;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2) return 2;
    const platform::System system;
    engine::Canvas canvas{nullptr, argv[1]};
    double smallest = 0;
    for (const int side : {50, 250, 500, 1000}) {
        const engine::Files files = map_of(side, argv[1]);
        fsm::Findings warnings;
        tiled::Map map;
        const double load = time_of(5, [&] {
            map = tiled::read(files, "levels/map.tmx", warnings).value_or(tiled::Map{});
        });
        const engine::Camera camera =
            engine::Camera::following(map.bounds().centre(), 1, map.bounds());
        const double draw = time_of(200, [&] {
            canvas.begin_frame();
            {
                const auto scope = canvas.through(camera);
                tiled::draw(canvas, map, map.layers, {camera.visible()});
            }
            canvas.present();
        });
        if (smallest == 0) smallest = draw;
        std::cout << side << "×" << side << ": draws in " << draw << " ms, ratio "
                  << draw / smallest << "; loads in " << load << " ms, "
                  << load * 1e6 / (side * side) << " ns a cell\n";
    }
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
