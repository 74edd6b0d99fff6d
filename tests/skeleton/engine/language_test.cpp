// Languages, the settings that help players, and the date.
#include "engine/app/narrator.hpp"
#include "support/in_process.hpp"
#include "testbed/screens.hpp"

using namespace support;

namespace {

constexpr const char* german =
    "_name = \"Deutsch\"\n\"Play\" = \"Spielen\"\n\"Language\" = \"Sprache\"\n";

// A copy of the testbed that has German.
struct Bilingual {
    Bilingual() {
        install(copy);
        fs::create_directory(copy.path / "assets/text");
        copy.write("assets/text/de.toml", german);
    }

    [[nodiscard]] std::unique_ptr<App<testbed::Manager>>
    open(const std::string& language = "") const {
        return build(
            testbed::parts(),
            {.headless = true, .data_dir = copy.path / "data", .steps = 9999, .language = language},
            copy.path / "assets");
    }

    [[nodiscard]] std::string check_with(const std::string& lines) const {
        copy.write("assets/text/de.toml", german + lines);
        const Result result = run({"--check"}, "", &copy);
        CHECK(result.status == (result.err.empty() ? 0 : 1));
        return result.err;
    }

    Folder copy;
};

std::string said_for(App<testbed::Manager>& app, const engine::Text& text) {
    return app.devices.canvas.translated(text);
}

std::string repeated(const std::string& text, std::size_t times) {
    return fsm::joined(Words(times, text), "");
}

void turn(App<testbed::Manager>& app, const std::string& key, int by = 1) {
    for (const engine::Setting& row : app.context().settings.rows()) {
        if (row.key == key) row.turn(by);
    }
}

} // namespace

TEST_CASE_FIXTURE(
    Bilingual,
    "the player's choice of language is at once, is kept, and outranks the flag once made") {
    {
        const auto app = open("de");
        CHECK(said_for(*app, "Play") == "Spielen");
        turn(*app, "language");
        CHECK(said_for(*app, "Play") == "Play");
        turn(*app, "language");
    }
    CHECK(said_for(*open(), "Play") == "Spielen");
    CHECK(said_for(*open("en"), "Play") == "Play");
    const Result unknown = run({"--headless", "--steps", "1", "--language", "xx"}, "", &copy);
    CHECK((unknown.status == 2 && has(unknown.err, "use one of en, de")));
}

TEST_CASE_FIXTURE(Bilingual, "a system's code finds the nearest file") {
    for (const char* code : {"zh-Hant", "pt-BR", "sr"})
        copy.write("assets/text/" + std::string{code} + ".toml", "");
    fsm::Findings findings;
    engine::Languages languages;
    languages.read(copy.path / "assets", findings);
    std::string found;
    for (const char* code :
         {"de_AT", "zh-TW", "zh-Hant-HK", "zh-CN", "pt", "sr-Cyrl-RS", "fi", "en-GB"}) {
        languages.from_system = {code};
        found += languages.in_use("")->code + " ";
    }
    CHECK(found == "de zh-Hant zh-Hant en pt-BR sr en en ");
    languages.from_system = {"fi", "de", "en"};
    CHECK(languages.in_use("gone")->code == "de");

    for (const char* code : {"ru_RU", "zh_CN", "no"})
        copy.write("assets/text/" + std::string{code} + ".toml", "");
    languages.read(copy.path / "assets", findings);
    found.clear();
    for (const char* code :
         {"ru", "ru_UA.UTF-8", "zh-Hans-SG", "zh-Hant-TW", "nb_NO", "sr_RS@latin", "pt-PT"})
        found += languages.find(code)->code + " ";
    CHECK(found == "ru_RU ru_RU zh_CN zh-Hant no sr pt-BR ");
}

#ifdef __linux__
TEST_CASE("the system's languages are read in gettext's order") {
    const auto after_setting = [](const char* name, const char* value) {
        setenv(name, value, 1);
        return fsm::joined(platform::preferred_languages(), " ");
    };
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANGUAGE"}) unsetenv(name);
    CHECK(after_setting("LANG", "en_US.UTF-8") == "en_US.UTF-8");
    CHECK(after_setting("LC_MESSAGES", "ru_RU") == "ru_RU");
    CHECK(after_setting("LC_ALL", "sr_RS") == "sr_RS");
    CHECK(after_setting("LANGUAGE", "fi:de") == "fi de sr_RS");
    for (const char* name : {"LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"}) unsetenv(name);
}
#endif

TEST_CASE("plurals go by the language, however its file spells the code") {
    const auto read = [](const std::string& code, const std::string& forms, int count) {
        fsm::Findings findings;
        const engine::Translation language =
            engine::read_translation({"it", "'{n} cats' = {" + forms + "}"}, code, findings);
        return language.find("{n} cats", count).value_or(engine::report_of(findings));
    };
    CHECK(read("ru_RU", "one = '{n} a', few = '{n} b', many = '{n} c'", 21) == "{n} a");
    CHECK(has(read("ru", "one = 'a', few = '{n} b', many = '{n} c'", 21),
              "lacks the placeholder {n} in its form 'one'"));
    CHECK(read("fr", "one = '{n} a', many = '{n} b', other = '{n} c'", 2'000'000) == "{n} b");
    CHECK(read("fr", "one = '{n} a', other = '{n} c'", 2'000'000) == "{n} c");
    CHECK(read("cs", "one = 'a', few = '{n} b', many = '{n} c', other = '{n} d'", 5) == "{n} d");
}

TEST_CASE_FIXTURE(Bilingual, "a notice says what it means in the player's language") {
    copy.write("assets/text/de.toml",
               "\"" + std::string{engine::notice::not_read} + "\" = 'Unlesbar.'");
    fs::create_directory(copy.path / "data");
    copy.write("data/settings.toml", "[[");
    const auto app = open("de");
    CHECK(app->notices.showing()
              .at(0)
              .translated(app->devices.canvas)
              .starts_with("Unlesbar.\nsettings.toml:1"));
}

TEST_CASE_FIXTURE(Bilingual,
                  "a saved translation replaces the old one, and a damaged one doesn't") {
    const auto app = open("de");
    const auto after_saving = [&](const std::string& text) {
        copy.write("assets/text/de.toml", text);
        app->observer<dev::HotReload>().reload({copy.path / "assets/text/de.toml"});
        return said_for(*app, "Play");
    };
    CHECK(after_saving(as_saved_by_hand("Play = 'Los'\n")) == "Los");
    CHECK(after_saving("Play = 'Lo") == "Los");
    CHECK(has(app->notices.showing().back().text, "de.toml:1: error"));
}

TEST_CASE_FIXTURE(Bilingual, "a damaged translation is left out, and the others stay") {
    copy.write("assets/text/fr.toml", "\nPlay = 'Jou");
    const Result result = run({"--headless", "--steps", "1", "--language", "de"}, "", &copy);
    CHECK(result.status == 0);
    CHECK((has(result.err, "fr.toml:2: error: ") && has(result.err, "this language is left out")));
    CHECK(open()->setup.languages == Words{"en", "de"});
    CHECK(run({"--check"}, "", &copy).status == 1);
}

TEST_CASE_FIXTURE(Bilingual, "a replay warns of a language that has gone, and plays the same") {
    const std::string script =
        copy.write("script.txt", Script{}.choose("Language").choose("Play").text);
    const Result first =
        run({"--headless", "--trace", "--play", script, "--record", copy / "run.txt"}, "", &copy);
    const Result again = run({"--headless", "--trace", "--play", copy / "run.txt"});
    CHECK(again.out == first.out);
    CHECK(has(again.err, "warning: this was recorded with the language 'de'"));
}

TEST_CASE_FIXTURE(Bilingual,
                  "--check names the line and the cause of each fault in a translation") {
    CHECK(check_with(
              "'{n} cats' = { one = 'eine Katze', other = '{n} Katzen' }\n'Yet to do' = ''") == "");
    const std::vector<Words> faults{
        {"'Wave {n}' = 'Welle {m}'", "has the placeholder {m}"},
        {"'Wave {n}' = 'Welle {n'", "lacks the placeholder {n}"},
        {"'{n} cats' = { other = '{n} Katzen' }", "plural forms one, other"},
        {"'{n} cats' = { one = 'a', few = '{n}', other = '{n}' }", "plural forms one, other"},
        {"Exit = 3", "must be text in quotes"},
        {"Exit = '終了'", "no font has '終'"},
        {"Exit = 'बाहर निकलें'", "change their shape"},
        {"Exit = 'e" + repeated("\u0301\u0323", 500) + "'", "more than 30 combining marks"},
        {"_fonts = [" + repeated("'font/Play-Bold.ttf',", 17) + "]", "more than 16 fonts"},
        {"Exit = 'יציאה'", "from right to left"}};
    for (const Words& fault : faults) {
        const std::string said = check_with(fault[0]);
        CHECK_MESSAGE((has(said, "de.toml:4: ") && has(said, fault[1])), said);
    }
    CHECK(has(check_with("_fonts = ['font/None.ttf']"), "isn't in assets"));
}

TEST_CASE_FIXTURE(Bilingual,
                  "the narrator says the screen, the item with its value, and each notice, once") {
    const auto app = open("de");
    engine::Narrator narrator;
    const auto news = [&] {
        return narrator.news(app->screens(), app->devices.canvas, app->notices, 0);
    };
    CHECK(news() == "Menu\nSpielen");
    CHECK(news() == "");
    app->tap(platform::key::up);
    CHECK(news() == "Reduce motion: Off");
    app->tap(platform::key::right);
    app->notices.say("Saved");
    CHECK(news() == "Reduce motion: On\nSaved");
    CHECK(news() == "");
    app->tap(platform::key::down), app->tap(platform::key::enter);
    CHECK(news() == "Field\n100");
}

TEST_CASE_FIXTURE(Bilingual, "motion follows the system until the player chooses") {
    const auto app = open();
    app->setup.host.reduces_motion = true;
    app->start();
    turn(*app, "game_speed", -1);
    CHECK(app->context().settings.reduces_motion());
    CHECK_FALSE(has(copy.read("data/settings.toml"), "reduce_motion"));
    turn(*app, "reduce_motion");
    CHECK_FALSE(app->context().settings.reduces_motion());
    CHECK(has(copy.read("data/settings.toml"),
              "game_speed = 90\nlarge_menus = false\nreduce_motion = false"));
}

TEST_CASE("with reduced motion, each effect is a fade") {
    const Folder folder;
    const auto frame = [&](const std::string& effect, bool reduced) {
        folder.write("settings.toml",
                     std::string{"format = 1\nreduce_motion = "} + (reduced ? "true" : "false"));
        const std::string flow = replaced(read(assets_dir / "flow.toml"), "fade = 10",
                                          "fade = 10, effect = '" + effect + "'");
        return picture(Script{}.choose("Play").wait(2), {"--flow", folder.write("flow.toml", flow),
                                                         "--data-dir", folder.path.string()});
    };
    CHECK((frame("slide-left", true) == frame("fade", true)));
    CHECK((frame("slide-left", false) != frame("fade", false)));
}

TEST_CASE("a recording carries the date, and each change of it") {
    const Folder folder;
    play(Script{}.line("date 2028-02-29"),
         {"--date", "2028-02-28", "--record", folder / "run.txt"});
    const auto app = build(testbed::parts(), {.headless = true, .play = folder / "run.txt"});
    CHECK(app->context().today.text() == "2028-02-28");
    app->wait(40);
    CHECK(app->context().today.text() == "2028-02-29");
    for (const char* bad : {"2027-02-29", "2027-3-1", "1969-12-31", "2027/03/01", "today"})
        CHECK(run({"--headless", "--steps", "1", "--date", bad}).status == 2);
}

TEST_CASE("a file from a browser's old storage is merged with what was saved meanwhile") {
    const Folder folder;
    folder.write("settings.earlier.toml", "format = 1\nzoom = 4\nmusic_volume = 10\n");
    folder.write("settings.toml", "format = 1\nmusic_volume = 90\n");
    play(Script{}, {"--data-dir", folder.path.string()});
    CHECK(has(folder.read("settings.toml"), "zoom = 4\nmusic_volume = 90"));
    CHECK_FALSE(folder.has("settings.earlier.toml"));
}
