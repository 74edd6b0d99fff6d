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

// Tile 300 has one collision shape, in its top left corner. Tile 301 has none.
std::string shaped_tiles(const std::string& attributes = "") {
    return "<tileset firstgid='300' tilewidth='16' tileheight='16' " + attributes +
           "><image source='../art/tiles.png'/><tile id='0'><objectgroup><object width='8' "
           "height='4'/>"
           "<object name='hand' x='9' y='9'><point/></object></objectgroup></tile></tileset>";
}

// A layer of one cell, at 0, 0 but for its offset.
std::string one_cell(std::uint32_t number, const std::string& attributes) {
    return "<layer width='1' height='1' " + attributes + "><data encoding='csv'>" +
           std::to_string(number) + "</data></layer>";
}

std::string box_of(const game::Level& level, const char* type = "solid") {
    std::string all;
    for (const Rect box : level.terrain_in({-99, -99, 999, 999}, type)) {
        const std::string one = pair("x", "y", {box.x, box.y}) + pair("w", "h", {box.w, box.h});
        if (!has(all, one)) all += one;
    }
    return all;
}
std::string box_of(Rect box) {
    return pair("x", "y", {box.x, box.y}) + pair("w", "h", {box.w, box.h});
}

} // namespace

TEST_CASE("a tile collides as its shapes do, however it is flipped, scaled or turned") {
    const std::array<Rect, 8> by_flips{{{0, 0, 8, 4},
                                        {0, 0, 4, 8},
                                        {0, 12, 8, 4},
                                        {0, 8, 4, 8},
                                        {8, 0, 8, 4},
                                        {12, 0, 4, 8},
                                        {8, 12, 8, 4},
                                        {12, 8, 4, 8}}};
    for (std::uint32_t flips = 0; flips < by_flips.size(); ++flips) {
        const game::Level level =
            level_of(shaped_tiles() + one_cell(300 | flips << 29U, "class='solid'"));
        CHECK(box_of(level) == box_of(by_flips.at(flips)));
    }
    const std::string object = "<objectgroup><object gid='300' type='ledge' x='100' y='50' "
                               "width='32' height='48' rotation='90'/></objectgroup>";
    CHECK(box_of(level_of(shaped_tiles() + object), "ledge") == box_of({136, 50, 12, 16}));
}

TEST_CASE("a tile with no shapes collides where its picture is") {
    const std::string large =
        "<tileset firstgid='300' tilewidth='48' tileheight='32' class='solid'>"
        "<tileoffset x='5' y='2'/><image source='../art/tiles.png'/></tileset>";
    const game::Level level = level_of(large + one_cell(300, "offsetx='32' offsety='64'"));
    CHECK(box_of(level) == box_of({37, 50, 48, 32}));
    CHECK(level.terrain_in({83, 51, 1, 1}, "solid").size() == 1);
}

TEST_CASE("a class that the game doesn't know gives way to the layer's") {
    CHECK(box_of(level_of(shaped_tiles("class='brick'") + one_cell(301, "class='solid'"))) ==
          box_of({0, 0, 16, 16}));
    CHECK(box_of(level_of("<objectgroup class='solid'><object type='Wall' width='9' "
                          "height='9'/></objectgroup>")) == box_of({0, 0, 9, 9}));
}

TEST_CASE("a capsule has round ends and a flat top") {
    const game::Level level = level_of("<objectgroup class='solid'><object width='60' "
                                       "height='20'><capsule/></object></objectgroup>");
    CHECK(level.terrain_in({0, 0, 1, 1}, "solid").empty());
    CHECK(level.terrain_in({11, 0, 1, 0.5F}, "solid").size() == 1);
}

TEST_CASE("what is deadly hurts feet on the ground, however little of it shows") {
    for (const char* height : {"2", "8", "40"}) {
        const game::Level level =
            level_of(std::string{"<objectgroup class='deadly'><object y='98' width='50' height='"} +
                     height + "'/></objectgroup>");
        CHECK(game::Body{.feet = {20, 100}, .on_ground = true}.touches_deadly(level));
        CHECK_FALSE(game::Body{.feet = {20, 100}}.touches_deadly(level));
    }
}

TEST_CASE("a deadly floor hurts, but a pit beside the floor doesn't") {
    const auto hurts = [](const std::string& deadly) {
        return game::Body{.feet = {49, 100}, .on_ground = true}.touches_deadly(
            level_of("<objectgroup><object type='solid' y='100' width='50' height='20'/>"
                     "<object type='deadly' y='100' " +
                     deadly + "</object></objectgroup>"));
    };
    CHECK(hurts("><polyline points='0,0 50,0'/>"));
    CHECK(hurts("width='50' height='20'>"));
    CHECK_FALSE(hurts("x='50' width='50' height='20'>"));
}

TEST_CASE("a tile layer's own x and y move it by whole cells") {
    CHECK(box_of(level_of(shaped_tiles() + one_cell(301, "class='solid' x='2' y='1'"))) ==
          box_of({32, 16, 16, 16}));
}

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

TEST_CASE_FIXTURE(EditedMap, "an exit is reached in the air too") {
    add("<objectgroup><object type='exit' x='20' y='90' width='40' height='20'/></objectgroup>");
    copy.edit(meadow, R"(x="32" y="144")", R"(x="32" y="60")");
    CHECK(after(0).fact("state1") == "Cheer");
}

TEST_CASE_FIXTURE(EditedMap, "an infinite map reaches as far as its layers are shifted") {
    copy.write(
        meadow,
        "<map orientation='orthogonal' infinite='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='tiles.tsx'/><layer offsetx='160'><data encoding='csv'>"
        "<chunk x='-10' y='4' width='4' height='1'>1,1,1,1</chunk></data></layer>"
        "<objectgroup><object type='start' x='8' y='64'/></objectgroup></map>");
    CHECK(place_after(90) == "59 64");
}

TEST_CASE_FIXTURE(EditedMap, "a map that can't be played is left out, with its message") {
    copy.write("assets/levels/0-draft.tmx", "<map");
    copy.write("assets/levels/world.ldtk", "{}");
    copy.write("assets/levels/ogmo.json", R"({"layers": []})");
    const std::string too_large(engine::max_data_file_bytes + 1, ' ');
    copy.write("assets/levels/huge.tmx", too_large);
    copy.write("assets/words.json", too_large);
    copy.write("assets/levels/1-meadow.tmx~", "<map");
    CHECK_FALSE(has(checked(), "tmx~"));
    for (const char* said : {"huge.tmx is left out: it is over 16 MiB",
                             "0-draft.tmx:1: warning: 0-draft.tmx is left out: it isn't XML",
                             "world.ldtk is left out", "ogmo.json is left out"})
        CHECK_MESSAGE(has(checked(), said), said);
    CHECK(after(0).fact("y1") == "144");
}

TEST_CASE_FIXTURE(EditedMap, "--check reports what would have no effect") {
    add("<objectgroup name='Collision'><object width='9' height='9'/></objectgroup>"
        "<objectgroup><object type='Gem'/><object name='exit'/><object type='solid'/>"
        "<object type='legde'/><object type='snails'/><object type='gem' x='-50'/>"
        "<object type='deadly' x='20' y='100' width='40' height='44'/></objectgroup>" +
        shaped_tiles() + one_cell(300, "name='Hills'"));
    copy.edit("assets/levels/tiles.tsx", R"(id="6" type="ledge")", R"(id="6" type="gem")");
    copy.edit("assets/art/sprites.json", R"("name": "Run")", R"("name": "run")");
    copy.edit("assets/art/sprites.json", R"("name": "Lit")", R"("name": "Gem")");
    const std::string all = checked();
    for (const char* said :
         {"on the layer 'Collision' have no effect", "on the layer 'Hills' have no effect",
          "spell it ledge", "spell it snail", "this gem is outside the map",
          "this start is in something deadly", "'Gem' has no effect; spell it gem",
          "set its Class to exit", "has no size", "a gem is painted on the tile layer",
          "'run' is never played", "'Gem' is repeated", "too: Lit, Run"})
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
