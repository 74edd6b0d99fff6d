// Lists and wrapped text.
#include "engine/ui/list_box.hpp"
#include "engine/ui/widgets.hpp"
#include "fsm/random.hpp"
#include "fsm/text.hpp"
#include "platform/system.hpp"
#include "support/program.hpp"

using namespace engine;

namespace {

struct Parts {
    ListBox list_of(std::size_t count, ListBox::Layout layout) {
        ListBox list{audio, layout};
        std::vector<ListBox::Item> items(count);
        for (std::size_t index = 0; index < count; ++index)
            items[index] = {std::to_string(index), [this, index] { chosen = index; }};
        list.set_items(items);
        return list;
    }

    platform::System system;
    platform::Audio audio;
    Canvas canvas{nullptr, support::assets_dir};
    std::optional<std::size_t> chosen;
};

} // namespace

TEST_CASE_FIXTURE(Parts, "a long list stays on the screen, and always shows its selection") {
    fsm::Random random{3};
    for (const std::size_t columns : {1U, 3U}) {
        ListBox list = list_of(
            100, {.centre = screen_rect().centre() + Point{0, ui_size(30)}, .columns = columns});
        CHECK(list.bounds().y > 0);
        CHECK(list.bounds().bottom() <= screen_rect().h - ui_size(42));
        for (int move = 0; move < 500; ++move) {
            list.on_command(static_cast<Command>(random.below(4)));
            if (random.below(3) == 0) list.on_wheel(-1);
            const Point at = list.rect_of(list.selected()).centre();
            REQUIRE(list.bounds().contains(at));
            list.on_click(at);
            REQUIRE(chosen == list.selected());
        }
    }
}

TEST_CASE_FIXTURE(Parts, "a click hits no hidden item, and one on the scroll bar goes there") {
    ListBox list = list_of(50, {.centre = screen_rect().centre(), .rows = 5});
    const Rect bounds = list.bounds();
    list.on_click({bounds.centre().x, bounds.bottom() + ui_size(10)});
    list.on_click({bounds.right() + ui_size(3), bounds.bottom() - 1});
    CHECK_FALSE(chosen);
    CHECK(list.shows(49));
    list.set_items({{"only"}});
    CHECK(list.shows(0));
    CHECK(list.rect_of(0).centre() == screen_rect().centre());
}

TEST_CASE_FIXTURE(Parts, "a label keeps clear of its value in a list of any width") {
    for (int width = 120; width <= 600; width += 40) {
        ListBox list{audio, {screen_rect().centre(), ui_size(static_cast<float>(width))}};
        list.set_items({{"Reduce motion", {}, [] { return "Off"; }, [](int /*by*/) {}}});
        const auto texts = canvas.survey([&](Canvas& unseen) { list.draw(unseen); }).texts;
        const Rect value = texts.at(0).box, label = texts.at(1).box;
        CHECK_MESSAGE(label.right() < value.x, width);
    }
}

TEST_CASE_FIXTURE(Parts, "a long value takes the room that its label leaves, and no more") {
    const auto drawn_beside = [&](const Text& label) {
        ListBox list{audio, {screen_rect().centre(), ui_size(520)}};
        list.set_items({{label, {}, [] { return "D-pad right, Stick right"; }}});
        const auto texts = canvas.survey([&](Canvas& unseen) { list.draw(unseen); }).texts;
        const platform::DrawnText& value = texts.at(0);
        CHECK(texts.at(1).box.right() < value.box.x);
        CHECK(value.box.right() < list.rect_of(0).right());
        return value;
    };
    CHECK(drawn_beside("Jump").squeeze > 0.95F);
    CHECK(drawn_beside("Jump as high as she can go").squeeze < 0.9F);
}

TEST_CASE_FIXTURE(Parts, "for fingers, every item is large and can be dragged into reach") {
    for (const std::size_t count : {1U, 2U, 5U, 6U, 30U}) {
        for (const float width : {300.0F, 600.0F}) {
            ListBox list =
                list_of(count, {.centre = screen_rect().centre(), .width = ui_size(width)});
            list.on_device(Device::touch);
            CHECK((list.bounds().y > 0 && list.bounds().bottom() <= screen_rect().h - ui_size(42) &&
                   list.bounds().x >= 0));
            for (std::size_t index = 0; index < count; ++index) {
                for (int pull = 0; pull < 20 && !list.shows(index); ++pull)
                    list.on_drag(-ui_size(10));
                CHECK(list.rect_of(index).h * 320 / ui_size(540) >= 44);
                list.on_click(list.rect_of(index).centre());
                CHECK(chosen == index);
            }
        }
    }
}

TEST_CASE_FIXTURE(Parts, "wrapped text keeps its line breaks, and no line is too wide") {
    using Lines = std::vector<std::string>;
    CHECK(wrapped(canvas, "one two\r\n\r\nthree", 20, 900) == Lines{"one two", "", "three"});
    CHECK(wrapped(canvas, "one two three", 20, canvas.text_width("one two", 20)) ==
          Lines{"one two", "three"});
    const std::string word = "Достопримечательности";
    const Lines lines = wrapped(canvas, word, 20, 60);
    CHECK(fsm::joined(lines, "") == word);
    for (const std::string& line : lines) CHECK(canvas.text_width(line, 20) <= 60);
}

TEST_CASE_FIXTURE(Parts, "lines break by Unicode's rules") {
    const std::string japanese =
        "吾輩は猫である。名前は、まだ無い。「どこで生れたか」とんと見当がつかぬ。";
    for (int width = 50; width < 300; width += 7) {
        const std::vector<std::string> lines =
            wrapped(canvas, japanese, 20, static_cast<float>(width));
        CHECK(fsm::joined(lines, "") == japanese);
        for (const std::string& line : lines)
            CHECK_FALSE((line.starts_with("。") || line.starts_with("、") ||
                         line.starts_with("」") || line.ends_with("「")));
    }
    CHECK(wrapped(canvas, "a 10\u00a0km", 20, canvas.text_width("a 10 km", 20) - 1) ==
          std::vector<std::string>{"a", "10\u00a0km"});
}

TEST_CASE_FIXTURE(Parts,
                  "a held key or the wheel stops at a list's end, and a fresh press goes round") {
    ListBox list = list_of(4, {.centre = screen_rect().centre()});
    for (int turn = 0; turn < 9; ++turn) list.on_command(Command::down, true);
    CHECK(list.selected() == 3);
    list.on_wheel(-1);
    CHECK(list.selected() == 3);
    list.on_command(Command::down);
    list.on_wheel(1);
    list.on_command(Command::up, true);
    CHECK(list.selected() == 0);
}

TEST_CASE_FIXTURE(Parts, "a paragraph takes the room that was measured, and fits that width") {
    const Text text = "A tooltip with enough words to need several lines";
    const Point size = paragraph_size(canvas, text, 150, {});
    CHECK((size.x > 100 && size.x <= 150));
    CHECK(draw_paragraph(canvas, text, {0, 0, size.x, 0}, {}) == size.y);
}

TEST_CASE("an eased value sets off from where it is, and arrives exactly") {
    ease::Value<float> value{0, 10, ease::linear};
    for (int tick = 0; tick < 5; ++tick) value.move_to(100), value.tick();
    CHECK(value.at() == doctest::Approx(50));
    CHECK(value.at(0.5F) == doctest::Approx(45));
    value.move_to(0.1F);
    CHECK(value.at(0) == doctest::Approx(50));
    for (int tick = 0; tick < 10; ++tick) value.tick();
    CHECK((value.has_arrived() && value.at() == 0.1F));
}

TEST_CASE("a shuffle gives every order about as often") {
    fsm::Random random{1};
    std::map<std::string, int> counts;
    for (int turn = 0; turn < 6000; ++turn) {
        std::string cards = "abc";
        random.shuffle(cards);
        ++counts[cards];
    }
    CHECK(counts.size() == 6);
    for (const auto& count : counts) CHECK(std::abs(count.second - 1000) < 100);
}
