// The daily run, and the link that sends one on.
#include "game/daily/ghost.hpp"
#include "game/daily/input_coding.hpp"
#include "game/rig.hpp"
#include "game/sim/bot.hpp"

using namespace game;
using support::has;
using support::Result;
using support::Script;

namespace {

Script daily() {
    return Script{}.tap("Return").choose("Daily run");
}

const Result& bots_run() {
    static const Result result = play(daily().wait(12000), {"--date", "2027-03-01", "--autopilot"});
    return result;
}

LinkFault fault_of(const std::string& link) {
    const auto read = read_challenge(link);
    return std::holds_alternative<LinkFault>(read) ? std::get<LinkFault>(read) : LinkFault::none;
}

// Changes about `changes` times a second.
std::vector<Input> random_inputs(std::size_t ticks, int changes, std::uint64_t seed) {
    fsm::Random random{seed};
    std::vector<Input> inputs;
    for (Input input; inputs.size() < ticks; inputs.push_back(input)) {
        const int change = random.below(60) < changes ? random.below(3) : -1;
        if (change == 0) input.move = (input.move + 2 + random.below(2)) % 3 - 1;
        input.jump_pressed = change == 1 && (input.jump = !input.jump);
        input.down_pressed = change == 2 && (input.down = !input.down);
    }
    return inputs;
}

} // namespace

TEST_CASE("over a year the bot finishes nine daily runs in ten, and doing nothing finishes none" *
          doctest::test_suite("slow")) {
    int wins = 0, ticks_in_wins = 0;
    std::size_t longest_link = 0;
    for (int day = 0; day < 365; ++day) {
        World world{shipped_rules(), daily_start(engine::Date{}.days + day)}, idle = world;
        Challenge challenge{.name = "Twelve chars"};
        for (Bot bot; !world.is_decided() && challenge.inputs.size() < daily_tick_limit;)
            world.tick(challenge.inputs.emplace_back(bot.play(Sight{world})));
        for (std::size_t tick = 0; tick < daily_tick_limit && !idle.is_decided(); ++tick)
            idle.tick({});
        REQUIRE(idle.phase != Phase::won);
        if (world.phase != Phase::won) continue;
        ++wins, ticks_in_wins += static_cast<int>(challenge.inputs.size());
        longest_link = std::max(longest_link, code_of(challenge).size());
    }
    MESSAGE("the bot won ", wins, " of 365, in ", ticks_in_wins / wins / 60,
            " s on average; its longest code has ", longest_link, " letters");
    CHECK(wins >= 329);
    CHECK(std::abs(ticks_in_wins / wins / 60 - 120) < 20);
    CHECK(longest_link < 1400);
}

TEST_CASE("a day's run is the same whatever the seed and the settings, and another day's isn't") {
    const support::Folder folder;
    folder.write("settings.toml", "format = 1\ndifficulty = 'hard'\n");
    const Script script = daily().wait(500);
    const std::string hash = play(script, {"--date", "2027-03-01"}).fact("hash");
    CHECK(play(script, {"--date", "2027-03-01", "--seed", "9", "--data-dir", folder.path.string()})
              .fact("hash") == hash);
    CHECK(play(script, {"--date", "2027-03-02"}).fact("hash") != hash);
}

TEST_CASE("the day's best is kept, and days in a row make a streak") {
    const support::Folder folder;
    support::fs::copy(support::source_dir / "tests/fixtures/format-1/daily.toml", folder.path);
    const auto on = [&](const std::string& date) {
        const Result result = play(daily().tap("Escape").choose("End run").choose("Yes").wait(200),
                                   {"--date", date, "--data-dir", folder.path.string()});
        return result.fact("best") + " " + result.fact("streak");
    };
    CHECK(on("2027-03-01") == "1200 2");
    CHECK(on("2027-03-02") == "0 3");
    CHECK(on("2027-03-04") == "0 1");
}

TEST_CASE("any inputs come back from their bytes, and a busy player's fit a short link") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const std::vector<Input> inputs =
            random_inputs(seed * seed / 20, static_cast<int>(seed % 61), seed);
        REQUIRE((unpacked(packed(inputs), inputs.size()) == inputs));
    }
    CHECK(code_of({.name = "Ann", .inputs = random_inputs(7200, 8, 1)}).size() < 1400);
    CHECK(code_of({.name = "Ann", .inputs = random_inputs(daily_tick_limit, 60, 1)}).size() <
          max_code_letters);
}

TEST_CASE("a link is read wherever it stands, and one that is cut, changed or too large says so") {
    const Challenge challenge{{20'878}, "Zoë {a}[b]", random_inputs(600, 8, 1), 7, 9};
    const std::string code = code_of(challenge);
    for (const std::string& link : {code, " " + code + "\r\n", "#challenge=" + code,
                                    "Race me: https://example.org/a/#challenge=" + code + "."})
        CHECK((std::get<Challenge>(read_challenge(link)) == challenge));
    for (std::size_t at = 1; at < code.size(); ++at)
        REQUIRE(fault_of(code.substr(0, at)) == LinkFault::cut_off);
    for (std::size_t at = 1; at + 2 < code.size(); ++at)
        REQUIRE(fault_of(std::string{code}.replace(at, 1, code[at] == 'A' ? "B" : "A")) ==
                LinkFault::cut_off);
    CHECK(fault_of("1" + std::string(max_code_letters, 'A')) == LinkFault::too_large);
    CHECK(fault_of(code_of({.name = "A", .inputs = std::vector<Input>(daily_tick_limit + 1)})) ==
          LinkFault::too_large);
    CHECK(fault_of("2" + code) == LinkFault::too_new);
    CHECK(fault_of("hello") == LinkFault::not_a_challenge);
}

TEST_CASE("a link is found in whatever a chat or mail program makes of its message") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Challenge challenge{{20'878}, "Ann", random_inputs(3000, 8, seed), 7, 9};
        const std::string link = "https://example.org/#challenge=" + code_of(challenge);
        const auto with = [&](const std::map<char, std::string>& escapes) {
            std::string text;
            for (const char letter : link)
                text += escapes.contains(letter) ? escapes.at(letter) : std::string{letter};
            return text;
        };
        const auto wrapped = [&](std::string text, const std::string& gap) {
            for (std::size_t at = 20 + seed; at < text.size(); at += 60 + gap.size())
                text.insert(at, gap);
            return text;
        };
        for (const std::string& sent :
             {wrapped(link, "\r\n> > "), wrapped(link, " "), wrapped(link, "\u200b"),
              wrapped(link, "<wbr>"), wrapped(link, "<br>&gt; "),
              wrapped(support::replaced(link, "=", "=3D"), "=\r\n"),
              with({{'_', "\\_"}, {'-', "\\-"}}), with({{'#', "%23"}, {'=', "%3D"}}) + "&data=05",
              with({{'=', "%253D"}, {'_', "&#95;"}}),
              "[" + link.substr(0, 50) + "…](" + link + ")"}) {
            const std::string message =
                "A challenge for you!\nRace my ghost: " + sent + "\nSent from my phone, in 1A";
            REQUIRE_MESSAGE(fault_of(message) == LinkFault::none, message);
            REQUIRE((std::get<Challenge>(read_challenge(message)) == challenge));
        }
    }
}

TEST_CASE("a link of format 1 opens") {
    const auto challenge = std::get<Challenge>(read_challenge(
        support::read(support::source_dir / "tests/fixtures/format-1/challenge.txt")));
    CHECK((challenge.day.text() == "2027-03-01" && challenge.name == "Zoë"));
    fsm::Hash inputs;
    for (const Input& input : challenge.inputs)
        inputs.add(input.move, input.jump, input.down, input.jump_pressed, input.down_pressed);
    CHECK(std::to_string(challenge.inputs.size()) + " " + engine::in_hex(inputs.value()) ==
          "7053 e7355270153768a1");
}

TEST_CASE("the ghost makes the sender's score, and changes nothing in the player's run or files") {
    const support::Folder folder;
    support::fs::copy(support::source_dir / "tests/fixtures/format-1/run.toml", folder.path);
    const std::string saved = folder.read("run.toml"), score = bots_run().fact("score");
    const support::Words flags{"--challenge", bots_run().fact("challenge"), "--data-dir",
                               folder.path.string()};
    CHECK(play(Script{}, flags).fact("ghost") == score);

    const Result raced = play(Script{}.choose("Race the ghost").wait(700).tap("Space"), flags);
    CHECK(std::stoi(raced.fact("ghost")) > 0);
    CHECK(raced.fact("hash") ==
          play(daily().wait(700).tap("Space"), {"--date", "2027-03-01"}).fact("hash"));
    CHECK(play(Script{}.choose("Race the ghost").wait(20000), flags).fact("stack") == "DailyScore");
    CHECK(folder.read("run.toml") == saved);
    CHECK_FALSE(folder.has("daily.toml")); // it isn't today's

    const Script pasted = Script{}
                              .tap("Return")
                              .choose("Paste a challenge")
                              .line("text see #challenge=" + bots_run().fact("challenge"));
    CHECK(play(pasted).fact("ghost") == score);
}

TEST_CASE("a recording carries the challenge") {
    const support::Folder folder;
    const Result first = play(Script{}.choose("Race the ghost").wait(700),
                              {"--challenge", "Race me: #challenge=" + bots_run().fact("challenge"),
                               "--record", folder / "run.txt"});
    CHECK(support::run({"--headless", "--trace", "--play", folder / "run.txt"}).out == first.out);
}

TEST_CASE("under other rules a link still offers its day's run, with no ghost") {
    const support::Folder copy;
    install(copy);
    copy.edit("assets/game/creatures.toml", "points = 1000", "points = 2000");
    const Script script = Script{}.choose("Play that day's run").wait(300).line("skip");
    const Result result =
        support::run({"--headless", "--trace", "--challenge", bots_run().fact("challenge"),
                      "--play", copy.write("script.txt", script.text)},
                     "", &copy);
    CHECK_FALSE(has(result.end(), "ghost"));
    CHECK(result.fact("hash") == play(daily().wait(300), {"--date", "2027-03-01"}).fact("hash"));
}

TEST_CASE("a newcomer's lessons end by themselves or can be skipped, and the race is the same") {
    const support::Words flags{"--challenge", bots_run().fact("challenge")};
    const Script learning = Script{}.tap("Return").wait(100);
    CHECK(play(learning, flags).fact("prompt") == "run");
    const Result skipped = play(Script{learning}.tap("Escape").choose("Yes").wait(300), flags);
    CHECK(skipped.fact("hash") ==
          play(Script{}.choose("Race the ghost").wait(300), flags).fact("hash"));
    CHECK(play(Script{learning}.wait(9000), flags).fact("race") == "lost");
}

TEST_CASE("after midnight, Play again is the new day's run") {
    const Script again = daily().wait(3000).line("date 2027-01-02").choose("Play again").wait(300);
    CHECK(play(again).fact("hash") ==
          play(daily().wait(300), {"--date", "2027-01-02"}).fact("hash"));
}
