// Text, its translation, and its letters.
#include "platform/easel.hpp"
#include "platform/font.hpp"
#include "platform/translation.hpp"

using namespace platform;

namespace {

Translation russian() {
    return {"ru",
            "Русский",
            {},
            {{"Back", {{"other", "Назад"}}},
             {"{name} is on {level}", {{"other", "{level}: {name}"}}},
             {"{count} days",
              {{"one", "{count} день"}, {"few", "{count} дня"}, {"many", "{count} дней"}}}}};
}

// With the demo's fallback fonts.
struct Printer {
    Printer() {
        for (const char* font : {"Noto-Latin.ttf", "Noto-TC.otf"})
            std::filesystem::copy(support::source_dir / "assets/font" / font,
                                  easel.assets.path / "font");
        easel.canvas.reload(easel.assets.path / "font/Noto-TC.otf");
    }

    std::uint64_t picture_of(const std::string& text, std::string_view font = {}) {
        easel.canvas.begin_frame();
        const auto draw = [&](Canvas& canvas) {
            canvas.text(text, {200, 100}, {.size = 40, .font = font});
        };
        drawn = easel.canvas.survey(draw).texts.at(0);
        draw(easel.canvas);
        return easel.canvas.fingerprint();
    }

    Easel easel{320, 180};
    DrawnText drawn;
};

} // namespace

TEST_CASE("a text is its English, and is translated with its values in their new places") {
    const Text text =
        Text{"{name} is on {level}"}.with("name", std::string{"Ann"}).with("level", Text{"Back"});
    CHECK(text == "Ann is on Back");
    CHECK(text.in(russian()) == "Назад: Ann");
    CHECK(text.keys() == std::vector<std::string>{"{name} is on {level}", "Back"});
    CHECK(Text{"No entry {n}"}.with("n", 3).in(russian()) == "No entry 3");
    CHECK(Text{"60%"}.keys().empty());
}

TEST_CASE("a player's text is never translated or filled in") {
    for (const std::string name : {"Back", "{level}", "{name}", "{", "}{"}) {
        CHECK(Text{"{name} is on {level}"}.with("name", name).with("level", 2).in(russian()) ==
              "2: " + name);
        CHECK(Text::verbatim(name).with("level", 2).in(russian()) == name);
    }
}

TEST_CASE("a text that is changed as a string shows the change") {
    Text text = Text{"{count} days"}.with("count", 2);
    text += "!";
    CHECK(text.in(russian()) == "2 days!");
}

TEST_CASE("a number chooses the plural form") {
    const auto days = [](int count) { return Text::counted("{count} day", "{count} days", count); };
    CHECK((days(1) == "1 day" && days(21) == "21 days"));
    std::string all;
    for (const int count : {0, 1, 2, 5, 11, 12, 21, 104}) all += days(count).in(russian()) + ",";
    CHECK(all == "0 дней,1 день,2 дня,5 дней,11 дней,12 дней,21 день,104 дня,");
    CHECK(plural_form("pl", 21) + plural_form("sr-Latn", 5) + plural_form("fr", 0) +
              plural_form("zh-Hant", 1) ==
          "manyotheroneother");
}

TEST_CASE_FIXTURE(Printer, "a space of any kind is a blank") {
    const std::uint64_t box = picture_of("Ready\u0e01");
    CHECK(drawn.missing == "\u0e01");
    for (const std::string space : {"\u00a0", "\u2009", "\u202f", "\u3000", "\u2007", "\t"}) {
        CHECK(picture_of("Ready" + space) != box);
        CHECK(drawn.missing == "");
        picture_of(space);
        CHECK(easel.colours(whole_screen) == hex(black));
        CHECK(easel.canvas.text_width(space, 40) > 5);
    }
}

TEST_CASE_FIXTURE(Printer,
                  "text is drawn and measured alike in each normal form, and in several fonts") {
    for (const auto& forms : {std::array<std::string, 2>{"Nguy\u1ec5n", "Nguye\u0302\u0303n"},
                              {"Zo\u00eb \u0439", "Zoe\u0308 \u0438\u0306"}}) {
        CHECK(picture_of(forms[0]) == picture_of(forms[1]));
        CHECK(drawn.missing == "");
        CHECK(easel.canvas.text_width(forms[0], 20) == easel.canvas.text_width(forms[1], 20));
    }
    picture_of("Wave 波 3");
    CHECK(drawn.missing == "");
    CHECK(drawn.box.w == doctest::Approx(easel.canvas.text_width("Wave 波 3", 40)).epsilon(0.06));
}

TEST_CASE_FIXTURE(Printer, "a font of bitmaps is drawn at the size that is asked for") {
    easel.assets.write(
        "font/dots.bdf",
        "STARTFONT 2.1\nFONT dots\nSIZE 8 72 72\nFONTBOUNDINGBOX 8 8 0 0\nSTARTPROPERTIES 4\n"
        "FONT_ASCENT 8\nFONT_DESCENT 1\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n"
        "ENDPROPERTIES\nCHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 1000 0\nDWIDTH 8 0\nBBX 8 8 0 0\n"
        "BITMAP\nFF\nFF\nFF\nFF\nFF\nFF\nFF\nFF\nENDCHAR\nENDFONT\n");
    picture_of("AA", "font/dots.bdf");
    CHECK(drawn.box.w == doctest::Approx(80).epsilon(0.1));
    CHECK(easel.canvas.text_width("AA", 40, "font/dots.bdf") == doctest::Approx(80).epsilon(0.1));
}

TEST_CASE("a font that is cut off anywhere is refused") {
    const System system;
    const support::Folder folder;
    for (const char* name : {"Play-Bold.ttf", "Noto-TC.otf"}) {
        const std::string bytes = support::read(support::source_dir / "assets/font" / name);
        for (const std::size_t percent : {0U, 10U, 50U, 90U, 99U})
            CHECK_THROWS_WITH(
                Font{folder.write(name, bytes.substr(0, bytes.size() * percent / 100))},
                doctest::Contains{"damaged"});
    }
}
