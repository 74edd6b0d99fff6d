// What a record can hold, and how it is read back.
#include "engine/rig.hpp"

#include <cmath>

using namespace rig;

namespace {

std::string any_text(fsm::Random& random) {
    const support::Words parts{"a",   " ",  "#",  "\"",   "\\",
                               "'''", "\n", "\t", "Ж",    "🎮",
                               ".",   "=",  "]",  "\x7f", std::string(1, '\0')};
    std::string text;
    for (int left = random.below(random.below(20) == 0 ? 6000 : 8); left > 0; --left)
        text += parts[static_cast<std::size_t>(random.below(static_cast<int>(parts.size())))];
    return text;
}

Purse any_purse(fsm::Random& random) {
    const auto item = [&] {
        return testbed::Item{any_text(random), 0.1F + static_cast<float>(random.below(3000)) / 7};
    };
    Purse purse{random.below(10000), random.next(),
                std::ldexp(random.between(-999, 999) / 3.0, random.between(-900, 900)),
                static_cast<testbed::Pace>(random.below(2)), item()};
    for (int left = random.below(12); left > 0; --left) {
        purse.items.push_back(item());
        purse.names.push_back(any_text(random));
        purse.seen.emplace_back(random.below(60), random.below(2) == 0);
        purse.counts[std::to_string(left) + (left % 2 == 0 ? ".\" Ж" : "")] = -left;
    }
    return purse;
}

} // namespace

TEST_CASE_FIXTURE(Rig, "any record comes back as it was saved") {
    fsm::Random random{5};
    for (int turn = 0; turn < 60; ++turn) {
        const Purse purse = any_purse(random);
        open().purse.save(purse);
        const Copy copy = open();
        REQUIRE(copy.notice() == "");
        REQUIRE((*copy.purse == purse));
    }
}

TEST_CASE_FIXTURE(Rig, "long lists and many floats come back") {
    const Purse purse{.items = std::vector<testbed::Item>(5000, {"a.b", 0.5F}),
                      .names = std::vector<std::string>(420, "Bartholomew")};
    open().purse.save(purse);
    CHECK((*open().purse == purse));
}

TEST_CASE_FIXTURE(Rig, "a save that wouldn't open again is refused, and the old one kept") {
    CHECK(open().purse.save({.gold = 7}));
    const std::vector<std::pair<Purse, std::string>> cases{
        {{.names = std::vector<std::string>(30'000, "Bartholomew")}, "256 KiB"},
        {{.gold = -1}, "'gold' must be from 0 to 9999"},
        {{.luck = std::nan("")}, "'luck' must be from"},
        {{.pace = static_cast<testbed::Pace>(2)}, "'pace' must be one of slow, brisk"},
        {{.names = {"\xff"}}, "not valid TOML"},
        {{.counts = {{std::string(5000, 'k'), 1}}}, "4096"}};
    for (const auto& each : cases) {
        Copy copy = open();
        CHECK_FALSE(copy.purse.save(each.first));
        CHECK_MESSAGE((has(copy.notice(), "couldn't save") && has(copy.notice(), each.second)),
                      copy.notice());
        CHECK(open().purse->gold == 7);
    }
}

TEST_CASE_FIXTURE(Rig, "it is written as a person would write it") {
    open().purse.save({.luck = 2, .worn = {"hat", 0.1F}, .items = {{"key"}}, .names = {"a", "b"}});
    CHECK(folder.read("purse.toml") == R"(format = 2
gold = 100
seed = 0
luck = 2.0
pace = "slow"
names = ["a", "b"]
seen = []

[worn]
name = "hat"
weight = 0.1

[[items]]
name = "key"
weight = 1.0

[counts]
)");
}

TEST_CASE_FIXTURE(Rig, "an older version is migrated, and written as the newest") {
    folder.write("purse.toml",
                 support::as_saved_by_hand(support::read(
                     support::source_dir / "tests/skeleton/engine/format-1/purse.toml")));
    Copy copy = open();
    CHECK((*copy.purse == Purse{55,
                                UINT64_MAX - 1,
                                0.25,
                                testbed::Pace::brisk,
                                {"hat", 0.5F},
                                {{"key", 2}},
                                {"Zoë", "b"},
                                {{true, false}, {}},
                                {{"arrows", 3}}}));
    CHECK(copy.notice() == "");
    copy.purse.save(*copy.purse);
    CHECK(folder.read("purse.toml").starts_with("format = 2\ngold = 55\n"));
}

TEST_CASE_FIXTURE(Rig,
                  "one bad value costs only that value, and the file is copied before it is lost") {
    const std::string text = R"(format = 2
gold = 5
names = ["a", 2, "c"]
items = [{ name = "x", weight = "heavy" }, 7, { name = "z" }]
counts = { p = true, q = 2 }
)";
    folder.write("purse.toml", text);
    Copy copy = open();
    CHECK((*copy.purse == Purse{.gold = 5,
                                .items = {{"x"}, {}, {"z"}},
                                .names = {"a", "", "c"},
                                .counts = {{"p", 0}, {"q", 2}}}));
    CHECK(copy.notices.showing().at(0).text ==
          "purse.toml:4: warning: invalid: 'weight' must be a number");
    copy.purse.save({});
    CHECK(folder.read("purse.toml.damaged-1") == text);
}

TEST_CASE_FIXTURE(Rig, "slots are files of their own") {
    {
        Copy copy = open();
        Slots<Purse> slots{copy.saves, "slot", 40, 2};
        slots[39].save({.gold = 39});
    }
    Copy copy = open();
    Slots<Purse> slots{copy.saves, "slot", 40, 2};
    copy.saves.read_from(copy.store);
    CHECK((folder.has("slot-40.toml") && slots[39]->gold == 39 && !slots[38].exists()));
}

TEST_CASE_FIXTURE(Rig, "a name that can't work is refused") {
    Copy copy = open();
    for (const char* name : {"", "purse", "settings", "flow", "seed", "../up", "Two words"})
        CHECK_THROWS_WITH(Record<Purse>(copy.saves, name), doctest::Contains("needs another name"));
    copy.saves.close();
    CHECK_THROWS_WITH(Record<Purse>(copy.saves, "late"),
                      doctest::Contains("a member of the context"));
}
