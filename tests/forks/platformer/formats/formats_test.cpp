// The platformer's two loaders. tests/forks/check_maps compares what they draw with Tiled.
#include "game/content.hpp"
#include "platform/files.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

// The map with each feature, after an edit.
tiled::Map features(const std::string& from = "map", const std::string& to = "map") {
    engine::Files files;
    const fs::path here = source_dir / "tests/maps", levels = assets_dir / "levels";
    for (const fs::path& file : {here / "features.tmx", here / "sign.tx", levels / "tiles.tsx"})
        files["levels/" + file.filename().string()] = {(levels / file.filename()).string(),
                                                       read(file)};
    std::string& text = files.at("levels/features.tmx").text;
    text = "\xef\xbb\xbf" + replaced(text, from, to);
    fsm::Findings warnings;
    tiled::Map map = tiled::read(files, "levels/features.tmx", warnings).value_or(tiled::Map{});
    if (!warnings.empty()) throw platform::Failure{warnings.front()};
    return map;
}

aseprite::Sheet sheet_of(const std::string& text) {
    fsm::Findings warnings;
    aseprite::Sheet sheet =
        aseprite::read({{"art/x.json", {(assets_dir / "art/x.json").string(), text}}}, warnings);
    if (!warnings.empty()) throw platform::Failure{warnings.front()};
    return sheet;
}

// Three frames of 100, 200 and 100 ms, in a hash whose keys don't sort in their order.
std::string hash_with(const std::string& tag) {
    const auto frame = [](const std::string& key, int x, int duration) {
        return '"' + key + R"(": {"frame": {"x": )" + std::to_string(x) +
               R"(, "y": 0, "w": 8, "h": 8}, "rotated": false, "spriteSourceSize": {"x": 1, "y": 2},)" +
               R"("sourceSize": {"w": 16, "h": 16}, "duration": )" + std::to_string(duration) + "}";
    };
    return "{\"frames\": {" + frame("c 0", 0, 100) + ",\n" + frame("a 1", 8, 200) + ",\n" +
           frame("b 2", 16, 100) +
           R"(}, "meta": {"image": "sprites.png", "frameTags": [{"name": "T", "from": 0, "to": 2, )" +
           tag + "}]}}";
}

std::string fault_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const platform::Failure& failure) {
        return failure.what();
    }
    return "no fault";
}

} // namespace

TEST_CASE("an object has what its template and its tile have, unless it has its own") {
    const tiled::Map map = features();
    std::map<int, tiled::Object> objects;
    for (const tiled::Object& object : map.layers.back().objects) objects[object.id] = object;
    CHECK(objects.at(1).name == "post");
    CHECK(objects.at(1).properties == tiled::Properties{{"kept", "7"}, {"text", "Its own"}});
    CHECK(tiled::bounds_of(tiled::outline_of({}, objects.at(1))).y == 168);
    CHECK(objects.at(2).type == "snail");
    CHECK(objects.at(7).type == "zone");
    CHECK(tiled::bounds_of(tiled::outline_of({}, objects.at(7))).bottom() == 14);
}

TEST_CASE("what a map can't have gets its line, its name and the remedy") {
    const std::vector<std::array<const char*, 3>> cases{
        {"orthogonal", "isometric",
         "tmx:2: error: a map whose orientation is 'isometric' can't be drawn; in Map Properties"},
        {"encoding=\"csv\"", "encoding=\"base64\" compression=\"zstd\"",
         "tmx:14: error: 'zstd' compression"},
        {"encoding=\"csv\"", "encoding=\"base64\" compression=\"zlib\"",
         "tmx:14: error: this layer's data is damaged"},
        {"height=\"16\"><data", "height=\"9999999\"><data", "16000000 cells"},
        {"tilewidth=\"16\"", "tilewidth=\"0\"", "'tilewidth' must be 1 or more"},
        {"offsetx=\"3\"", "offsetx=\"nan\"", "tmx:11: error: 'offsetx' must be a number"},
        {"\n18,", "\n999,", "tile 999 is in no tileset"},
        {"\n18,", "\nx,", "cell 1 of this layer"},
        {"tiles.tsx", "tiles.json", "tmx:3: error: there is no tileset 'tiles.json'"},
        {"../art/tiles.png", "../../tiles.png", "is outside assets"},
        {"../art/tiles.png", "gone.png", "tmx:10: error: there is no image 'gone.png'"},
        {"../art/tiles.png", "photo.jpg", "use a PNG or SVG"},
        {"height=\"8\"/>", "height=\"8\"><text>Hi</text></object>", "warning: a text object"},
        {"</map>", "", "it isn't XML"}};
    for (const auto& each : cases) {
        const std::string said = fault_of([&] { (void)features(each[0], each[1]); });
        CHECK_MESSAGE(has(said, each[2]), said);
    }
}

TEST_CASE("a tag plays in its direction, by its frames' durations, as often as it says") {
    const auto played = [](const std::string& tag) {
        const aseprite::Sheet sheet = sheet_of(hash_with(tag));
        std::string frames;
        for (int time = 0; time < 1200; time += 100)
            frames += std::to_string(sheet.frame_at(sheet.tags.at("T"), time));
        return frames;
    };
    CHECK(played(R"("direction": "forward")") == "011201120112");
    CHECK(played(R"("direction": "reverse")") == "211021102110");
    CHECK(played(R"("direction": "pingpong")") == "011211011211");
    CHECK(played(R"("direction": "pingpong_reverse")") == "211011211011");
    CHECK(played(R"("direction": "forward", "repeat": "2")") == "011201122222");
    CHECK(played(R"("direction": "pingpong", "repeat": "2")") == "011211000000");
}

TEST_CASE("a sheet is read in its own order, and its faults are named") {
    const std::string good = hash_with(R"("direction": "forward")");
    CHECK(sheet_of(as_saved_by_hand(good)).frames.at(1).part.x == 8);
    CHECK_NOTHROW(sheet_of(replaced(good, "sprites.png", "Sprites.PNG")));
    const auto fault = [&](const std::string& from, const std::string& to) {
        return fault_of([&] { (void)sheet_of(replaced(good, from, to)); });
    };
    CHECK(has(fault("\"a 1\":", "\"a 1\""), "x.json:2: error"));
    CHECK(has(fault("false", "true"), "x.json:1: error: this frame is rotated"));
    CHECK(has(fault("\"to\": 2", "\"to\": 3"), "aren't those that its tags count"));
    CHECK(has(fault("duration", "length"), "'duration' is missing"));
    CHECK(has(fault("sprites.png", "sprites.gif"), "sprites.gif, isn't a PNG"));

    fsm::Findings warnings;
    const engine::Source too_wide{(assets_dir / "art/x.json").string(),
                                  replaced(good, "\"x\": 8", "\"x\": 800")};
    static_cast<void>(aseprite::read({{"art/x.json", too_wide}}, warnings));
    CHECK(has(warnings.at(0).message, "isn't inside"));
}

TEST_CASE("whatever Aseprite's dialog is set to, a tag has its own frames or there is a message") {
    // The sprite has five frames. A is its second and third, and B its fifth.
    const auto first_of_b = [](const std::vector<std::string>& names) {
        std::string frames;
        for (const std::string& name : names) {
            frames +=
                (frames.empty() ? "" : ",") + std::string{R"({"filename": ")"} + name +
                R"(.aseprite", "frame": {"x": 0, "y": 0, "w": 12, "h": 12}, "duration": 9,)"
                R"("spriteSourceSize": {"x": 3, "y": 3, "w": 8, "h": 8}, "sourceSize": {"w": 16, "h": 16}})";
        }
        std::string found;
        const std::string fault = fault_of([&] {
            const aseprite::Sheet sheet = sheet_of(
                R"({"frames": [)" + frames +
                R"(], "meta": {"image": "C:\\art\\sprites.png", "frameTags": [)"
                R"({"name": "A", "from": 1, "to": 2}, {"name": "B", "from": 4, "to": 4}]}})");
            CHECK((sheet.picture == "sprites" && sheet.frames[0].offset == platform::Point{1, 1}));
            found = names.at(sheet.frame_at(sheet.tags.at("B"), 0));
        });
        return has(fault, "Ignore Empty") ? "a message" : found;
    };
    CHECK(first_of_b({"s 0", "s 1", "s 2", "s 3", "s 4"}) == "s 4");
    CHECK(first_of_b({"s #A 0", "s #A 1", "s #B 0"}) == "s #B 0");
    CHECK(first_of_b({"s #A 1", "s #A 2", "s #B 4"}) == "s #B 4");
    CHECK(first_of_b({"s #A 0", "s #A 1", "s #B"}) == "s #B");
    CHECK(first_of_b({"s 0", "s 1", "s 2", "s 4", "s 5"}) == "a message");
    CHECK(first_of_b({"s 1", "s 2", "s 3", "s 4", "s 5"}) == "a message");
    CHECK(first_of_b({"0-a", "1-a", "2-a", "3-a", "4-a", "0-b", "1-b", "2-b", "3-b", "4-b"}) ==
          "a message");
    CHECK(first_of_b({"s (a) #A 0", "s (a) #A 1", "s (b) #A 0", "s (b) #A 1", "s (a) #B",
                      "s (b) #B"}) == "a message");
    CHECK(first_of_b({"s (a) 0", "s (a) 1", "s (a) 2", "s (a) 3", "s (a) 4", "s (b) 0", "s (b) 1",
                      "s (b) 2", "s (b) 3", "s (b) 4"}) == "a message");
    CHECK(first_of_b({"s (a) #A 0", "s (a) #A 1", "s (a) #B 0", "s (b) #A 0", "s (b) #A 1",
                      "s (b) #B 0"}) == "a message");
}

TEST_CASE("JSON that is nested too deep is refused") {
    CHECK(
        has(fault_of([] { (void)sheet_of(std::string(200'000, '[') + std::string(200'000, ']')); }),
            "nested more than 100"));
}
