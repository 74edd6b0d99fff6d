#include "explorer/storyboard.hpp"

#include "platform/system.hpp"

#include <sstream>

namespace explorer {
namespace {

constexpr int card_width = 240, gap_across = 80, gap_down = 36, line_height = 21, margin = 16;

constexpr const char* style = R"(
body { margin: 24px; background: #14161f; color: #e8eaf2; font: 16px/1.5 system-ui, sans-serif }
h1 { margin: 0 } p { margin: 4px 0 12px; color: #aab0c4 } a { color: #8fd3ff } li { margin: 6px 0 }
.board { overflow-x: auto } svg { width: 100%; font-size: 14px }
.card { fill: #222636; stroke: #3c4260 } a:hover .card, a:focus .card { stroke: #8fd3ff; stroke-width: 2 }
text { fill: #e8eaf2 } .name { font-size: 18px; font-weight: 700 } .does { fill: #aab0c4; text-anchor: end }
.arrow { fill: none; stroke: #6fd6b5; stroke-width: 2 } .back { stroke: #7f89b8; stroke-width: 1.3 }
.never text, text.never { fill: #ffb454 } .never .arrow { stroke: #ffb454; stroke-dasharray: 5 5 }
.row:hover .arrow { stroke: #fff; stroke-width: 3 } .faulty { stroke: #ff6b7a; stroke-width: 2 } b { color: #ff6b7a }
)";

std::string escaped(const std::string& text) {
    std::string safe;
    for (const char letter : text)
        safe += std::string_view{"&<>\"'"}.find(letter) == std::string_view::npos
                    ? std::string{letter}
                    : "&#" + std::to_string(letter) + ";";
    return safe;
}

// Puts the values in place of each % in turn.
template <class... Values>
std::string filled(std::string_view form, const Values&... values) {
    std::ostringstream text;
    ((text << form.substr(0, form.find('%')) << values, form.remove_prefix(form.find('%') + 1)),
     ...);
    return text.str() + std::string{form};
}

// The flow's states, and then any that a row leads to but that have no table.
std::vector<fsm::StateSpec> screens_of(const fsm::Spec& flow) {
    std::vector<fsm::StateSpec> screens;
    const auto add = [&](const std::string& name) {
        const auto is_it = [&](const fsm::StateSpec& state) { return state.name == name; };
        const auto table = std::find_if(flow.states.begin(), flow.states.end(), is_it);
        if (std::none_of(screens.begin(), screens.end(), is_it))
            screens.push_back(table != flow.states.end() ? *table : fsm::StateSpec{name});
    };
    add(flow.initial);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t at = 0; at < screens.size(); ++at) {
        for (const fsm::RowSpec& row : std::vector{screens[at].rows}) {
            if (!row.to.empty()) add(row.to[0].state);
        }
    }
    for (const fsm::StateSpec& state : flow.states) add(state.name);
    return screens;
}

// A screen is a card, in the column of its distance from the start. Its rows are lines under its
// picture, so each arrow begins at its own label, and no label covers another.
class Board {
public:
    Board(const Discoveries& found, const fsm::Spec& flow)
        : found_{found}, screens_{screens_of(flow)} {
        std::map<std::string, int> columns;
        std::map<int, int> heights;
        for (const fsm::StateSpec& screen : screens_) {
            const int column = columns[screen.name];
            for (const fsm::RowSpec& row : screen.rows) {
                if (!row.to.empty()) columns.try_emplace(row.to[0].state, column + 1);
            }
            const Card& card = cards_[screen.name] = {
                margin + column * (card_width + gap_across), margin + heights[column],
                rows_top() + line_height * static_cast<int>(screen.rows.size()) + 8};
            heights[column] += card.height + gap_down;
            width_ = std::max(width_, card.x + card_width + gap_across);
            height_ = std::max(height_, card.y + card.height + margin);
        }
    }

    [[nodiscard]] std::string svg() const {
        std::string arrows, cards;
        for (const fsm::StateSpec& screen : screens_) {
            cards += card_of(screen);
            for (std::size_t row = 0; row < screen.rows.size(); ++row)
                arrows += arrow_of(screen, row);
        }
        return filled(R"(<svg viewBox="0 0 % %" style="min-width: %px; max-width: %px">)", width_,
                      height_, width_ * 6 / 10, width_) +
               R"(<marker id="head" viewBox="0 0 8 8" refX="7" refY="4" markerUnits="userSpaceOnUse" markerWidth="11" markerHeight="11" orient="auto">)"
               R"(<path d="M0 0L8 4L0 8z" fill="#e8eaf2"/></marker>)"
               "\n" +
               arrows + cards + "</svg>";
    }

private:
    struct Card {
        int x, y, height;
    };

    static int picture_height() {
        return std::min(
            320, static_cast<int>(card_width * engine::screen_rect().h / engine::screen_rect().w));
    }
    static int rows_top() { return 34 + picture_height() + 4; }
    static int middle_of(const Card& card, std::size_t row) {
        return card.y + rows_top() + line_height * static_cast<int>(row) + 12;
    }

    [[nodiscard]] std::string card_of(const fsm::StateSpec& screen) const {
        const Card& card = cards_.at(screen.name);
        const bool is_faulty =
            std::any_of(found_.faults.begin(), found_.faults.end(),
                        [&](const auto& each) { return each.second.screen == screen.name; });
        std::string text = filled(
            R"(<rect class="card%" x="%" y="%" width="%" height="%" rx="8"/><text class="name" x="%" y="%">%</text>)",
            is_faulty ? " faulty" : "", card.x, card.y, card_width, card.height, card.x + 10,
            card.y + 23, escaped(screen.name));
        for (std::size_t at = 0; at < screen.rows.size(); ++at) {
            const fsm::RowSpec& row = screen.rows[at];
            const bool is_taken = found_.has_taken(screen.name, row.event);
            const int y = middle_of(card, at) + 5;
            text += filled(
                R"(<g class="%"><text x="%" y="%">%</text><text class="does" x="%" y="%">%</text></g>)",
                is_taken ? "" : "never", card.x + 10, y,
                escaped(row.event) + (is_taken ? "" : " (never)"), card.x + card_width - 8, y,
                escaped(row.op + (row.to.empty() || !is_taken ? "" : " " + row.to[0].state)));
        }
        if (!found_.ways.contains(screen.name))
            return text +
                   filled(R"(<text class="never" x="%" y="%">never reached</text>)", card.x + 10,
                          card.y + 34 + picture_height() / 2) +
                   "\n";
        const std::string stem = escaped(screen.name);
        return filled(
                   R"(<a href="%.txt">%<image href="%.png" x="%" y="%" width="%" height="%"/></a>)",
                   stem, text, stem, card.x + 1, card.y + 34, card_width - 2, picture_height()) +
               "\n";
    }

    // It goes to the near side of its target. One that doesn't lead onward is thinner.
    [[nodiscard]] std::string arrow_of(const fsm::StateSpec& screen, std::size_t at) const {
        const fsm::RowSpec& row = screen.rows[at];
        if (row.to.empty()) return "";
        const Card &from = cards_.at(screen.name), &to = cards_.at(row.to[0].state);
        const int out = to.x < from.x ? -1 : 1, in = to.x > from.x ? -1 : 1,
                  bend = gap_across * 3 / 4;
        const int x = from.x + (out > 0 ? card_width : 0), y = middle_of(from, at);
        const int end_x = to.x + (in > 0 ? card_width : 0), end_y = to.y + (in > 0 ? 60 : 18);
        return filled(
                   R"svg(<g class="row%"><title>%</title><path class="arrow%" d="M% % C% % % % % %" marker-end="url(#head)"/></g>)svg",
                   found_.has_taken(screen.name, row.event) ? "" : " never",
                   escaped(screen.name + ": " + row.event + ", " + row.op + " " + row.to[0].state),
                   in > 0 ? " back" : "", x, y, x + out * bend, y, end_x + in * bend, end_y, end_x,
                   end_y) +
               "\n";
    }

    const Discoveries& found_;
    std::vector<fsm::StateSpec> screens_;
    std::map<std::string, Card> cards_;
    int width_ = 0, height_ = 0;
};

} // namespace

std::string summary_of(const Discoveries& found, const fsm::Spec& flow) {
    int rows = 0, taken = 0;
    for (const fsm::StateSpec& state : flow.states) {
        for (const fsm::RowSpec& row : state.rows)
            ++rows, taken += found.has_taken(state.name, row.event) ? 1 : 0;
    }
    return filled("screens=%/% rows=%/% faults=%", found.ways.size(), screens_of(flow).size(),
                  taken, rows, found.faults.size());
}

std::string gaps_of(const Discoveries& found, const fsm::Spec& flow) {
    std::string screens, rows;
    for (const fsm::StateSpec& screen : screens_of(flow)) {
        if (!found.ways.contains(screen.name))
            screens += "screen not reached: " + screen.name + "\n";
        for (const fsm::RowSpec& row : screen.rows) {
            if (!found.has_taken(screen.name, row.event))
                rows += filled("row not taken: [%] %\n", screen.name, row.event);
        }
    }
    return rows + screens;
}

std::string storyboard_of(const Discoveries& found, const fsm::Spec& flow) {
    std::string faults;
    for (const auto& [file, each] : found.faults)
        faults += filled(R"(<li><b>%</b> on %: % <a href="faults/%">%</a></li>)", each.kind,
                         escaped(each.screen), escaped(each.message), file, file) +
                  "\n";
    const std::string title = escaped(platform::program_title());
    return filled(R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<title>%: storyboard</title><style>%</style>
<h1>%</h1><p>%. <span id="help">Each screen links to a recording of the way there, for <code>--play</code>.</span> Rows in orange were never taken.</p>
<ul>%</ul><div class="board">%</div></html>
)",
                  title, style, title, summary_of(found, flow), faults, Board{found, flow}.svg());
}

} // namespace explorer
