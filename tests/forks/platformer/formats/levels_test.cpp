// What the platformer makes of a map.
#include "fsm/random.hpp"
#include "game/body.hpp"
#include "platform/system.hpp"
#include "support/program.hpp"

#include <numbers>

#include <set>

using namespace support;
using game::Point;
using game::Rect;

namespace {

constexpr const char* meadow = "assets/levels/1-meadow.tmx";

// A copy of the game, to be edited.
struct EditedMap {
    EditedMap() { install(copy); }

    void add(const std::string& layer) const { copy.edit(meadow, "</map>", layer + "</map>"); }
    [[nodiscard]] std::string checked() const { return run({"--check"}, "", &copy).err; }
    // In the first level, after so many ticks of running right.
    [[nodiscard]] Result after(int ticks) const {
        Script script = Script{}.tap("Return").wait(20).tap("Space Space").wait(20).tap("Return");
        script.wait(9).line("key down D").wait(ticks).line("key up D").wait(20).line("skip");
        return run({"--headless", "--trace", "--play", copy.write("script.txt", script.text)}, "",
                   &copy);
    }
    [[nodiscard]] std::string place_after(int ticks) const {
        const Result result = after(ticks);
        return result.fact("x1") + " " + result.fact("y1");
    }

    Folder copy;
};

std::string pair(const char* first, const char* second, Point point) {
    return std::string{" "} + first + "='" + std::to_string(point.x) + "' " + second + "='" +
           std::to_string(point.y) + "'";
}

game::Level level_of(const std::string& layers) {
    const std::string text =
        "<map orientation='orthogonal' width='20' height='12' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='TILES.tsx'/>" +
        layers + "</map>";
    const engine::Files files{
        {"levels/a.tmx", {(assets_dir / "levels/a.tmx").string(), text}},
        {"levels/tiles.tsx", engine::read_source(assets_dir / "levels/tiles.tsx")}};
    fsm::Findings warnings;
    return {tiled::read(files, "levels/a.tmx", warnings).value_or(tiled::Map{}), "a"};
}

} // namespace

TEST_CASE("an object of any shape, turn and layer acts where it is shown") {
    const platform::System system;
    engine::Canvas canvas{nullptr, assets_dir};
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        fsm::Random random{seed};
        const auto any = [&](int low, int high) {
            return static_cast<float>(random.between(4 * low, 4 * high)) / 4;
        };
        const Point outer{any(-20, 20), any(-20, 20)}, inner{any(-20, 20), any(-20, 20)};
        const Point pivot{any(110, 210), any(80, 100)}, size{any(8, 28), any(8, 28)};
        const float degrees =
            seed % 3 == 0 ? 90 * static_cast<float>(random.below(4)) : any(-360, 360);
        const std::string triangle =
            "'0,0 " + std::to_string(size.x) + ",0 0," + std::to_string(size.y) + "'/>";
        const std::array<std::string, 5> shapes{">", "><ellipse/>", "><polygon points=" + triangle,
                                                "><polyline points=" + triangle, " gid='1'>"};
        const std::size_t shape = seed % shapes.size();
        const auto level_with = [&](const std::string& type) {
            return level_of("<group" + pair("offsetx", "offsety", outer) + "><objectgroup" +
                            pair("offsetx", "offsety", inner) + "><object type='" + type + "'" +
                            pair("x", "y", pivot) + pair("width", "height", size) + " rotation='" +
                            std::to_string(degrees) + "'" + shapes.at(shape) +
                            "</object></objectgroup></group>");
        };
        // A share of its size, as a place on the map. A tile hangs from its bottom left corner.
        const auto shown_at = [&](float across, float down) {
            const float radians = degrees * std::numbers::pi_v<float> / 180;
            const Point own{size.x * across, size.y * (shape == 4 ? down - 1 : down)};
            return outer + inner + pivot + own * std::cos(radians) +
                   Point{-own.y, own.x} * std::sin(radians);
        };

        const game::Level solid = level_with("solid");
        const auto blocks = [&](Point at) {
            return !solid.terrain_in(Rect::around(at, 1.2F, 1.2F), "solid").empty();
        };
        CHECK(blocks(shown_at(0.5F, 0.5F)));
        CHECK_FALSE(blocks(shown_at(1.5F, 0.5F)));
        CHECK_FALSE(blocks(shown_at(0.5F, -0.5F)));
        if (shape != 1) CHECK(blocks(shown_at(0.99F, 0.99F)) == (shape == 0 || shape == 4));

        const Rect gem = level_with("gem").things.at("gem").at(0).box;
        if (shape != 1) CHECK(gem.grown(0.1F).contains(shown_at(1, 0)));
        if (shape != 2 && shape != 3) CHECK((gem.centre() - shown_at(0.5F, 0.5F)).length() < 0.1F);
        const auto drawn =
            canvas
                .survey([&](engine::Canvas& unseen) {
                    tiled::draw(unseen, solid.map, solid.map.layers, {solid.map.bounds()});
                })
                .spots;
        REQUIRE(drawn.size() == (shape == 4 ? 1 : 0));
        if (shape == 4) CHECK((drawn[0] - gem.centre()).length() < 0.1F);

        game::Body body{shown_at(0.4F, 0.4F)};
        body.stand_clear(solid);
        CHECK(solid.terrain_in(body.box(), "solid").empty());
    }
}

TEST_CASE_FIXTURE(EditedMap, "a start in the floor stands on it, and its layer's offset counts") {
    const std::string usual = place_after(30);
    copy.edit(meadow, R"(x="32" y="144")", R"(x="32" y="144.5")");
    CHECK(place_after(30) == usual);
    copy.edit(meadow, R"(name="Things")", R"(name="Things" offsetx="96")");
    CHECK(after(0).fact("x1") == "136");
}

TEST_CASE_FIXTURE(EditedMap,
                  "an object blocks as its layer's class says, and a slope is walked up") {
    add("<objectgroup class='solid'><object x='80' y='144'><polygon points='0,0 40,-30 70,-30 "
        "70,0'/></object>"
        "<object x='140' y='0' width='9' height='144'/></objectgroup>");
    CHECK(place_after(200) == "135 114");
    CHECK(checked() == "");
}

TEST_CASE_FIXTURE(EditedMap, "a fall out of the map hurts") {
    copy.write(meadow, "<map orientation='orthogonal' width='20' height='12' tilewidth='16' "
                       "tileheight='16'><objectgroup>"
                       "<object type='start' x='20' y='180'/><object type='solid' y='180' "
                       "width='40' height='9'/></objectgroup></map>");
    CHECK(after(30).fact("state1") == "Hurt");
}

TEST_CASE_FIXTURE(EditedMap, "a map that can't be played is left out, with its message") {
    copy.write("assets/levels/0-draft.tmx", "<map");
    copy.write("assets/levels/world.ldtk", "{}");
    copy.write("assets/levels/ogmo.json", R"({"layers": []})");
    for (const char* said : {"0-draft.tmx:1: warning: 0-draft.tmx is left out: it isn't XML",
                             "world.ldtk is left out", "ogmo.json is left out"})
        CHECK_MESSAGE(has(checked(), said), said);
    CHECK(after(0).fact("y1") == "144");
}

TEST_CASE_FIXTURE(EditedMap, "--check reports what would have no effect") {
    add("<objectgroup name='Collision'><object width='9' height='9'/></objectgroup>"
        "<objectgroup><object type='Gem'/><object name='exit'/><object "
        "type='solid'/></objectgroup>");
    copy.edit("assets/levels/tiles.tsx", R"(id="6" type="ledge")", R"(id="6" type="gem")");
    copy.edit("assets/art/sprites.json", R"("name": "Run")", R"("name": "run")");
    copy.edit("assets/art/sprites.json", R"("name": "Lit")", R"("name": "Gem")");
    const std::string all = checked();
    for (const char* said :
         {"set its Class to solid", "'Gem' has no effect; spell it gem", "set its Class to exit",
          "has no size", "a gem is painted on the tile layer", "'run' is never played",
          "'Gem' is repeated", "too: Lit, Run"})
        CHECK_MESSAGE(has(all, said), said);
}

TEST_CASE("levels are in the order of their numbers") {
    const std::set<std::string, game::NaturalOrder> names{"10-c", "2-b",     "1-a",
                                                          "02-a", "World 9", "world 10"};
    CHECK(std::vector(names.begin(), names.end()) ==
          Words{"1-a", "02-a", "2-b", "10-c", "World 9", "world 10"});
}

TEST_CASE("with Jump on the pad's B, that joins, and Drop goes back") {
    const Folder data;
    data.write("settings.toml", "format = 1\n[pad]\njump = ['b']\n");
    const Words flags{"--data-dir", data.path.string()};
    CHECK(play(Script{}.pad("a").wait(20).pad("b"), flags).fact("players") == "1");
    CHECK(play(Script{}.pad("a").wait(20).pad("b dpdown dpdown"), flags).fact("stack") == "Title");
}
