#include "engine/app/narrator.hpp"

#include "engine/text/own_words.hpp"
#include "fsm/text.hpp"

namespace engine {
namespace {

constexpr double seconds_between_readings = 0.4;

std::string focused_area(const ScreenAreas& areas, const Canvas& canvas) {
    const std::optional<std::size_t> index = areas.focused();
    if (!index) return "";
    const LabelledArea& area = areas[*index];
    return canvas.translated(area.label) +
           (area.value ? ": " + canvas.translated(area.value()) : "");
}

// All that the screen draws, but for its list.
std::vector<std::string> text_of_screen(const ScreenBase& screen, Canvas& canvas) {
    std::multiset<Text> listed;
    if (const ListBox* list = screen.all_areas().list()) {
        for (const ListBox::Item& item : list->items())
            listed.insert({item.label, item.value ? item.value() : Text{}});
    }
    std::vector<std::string> lines;
    const platform::Survey survey = canvas.survey([&](Canvas& unseen) { screen.draw(unseen); });
    for (const platform::Phrase& phrase : survey.phrases) {
        if (!phrase.text.empty() && !listed.contains(phrase.text))
            lines.push_back(canvas.translated(phrase.text));
    }
    lines.erase(std::unique(lines.begin(), lines.end()),
                lines.end()); // one that is measured, then drawn
    return lines;
}

} // namespace

std::string Narrator::news(const Screens& screens, Canvas& canvas, const Notices& notices,
                           double now) {
    const ScreenBase& active = *screens.top().state;
    Lines lines;

    const bool is_new_screen = screens.names() != std::exchange(stack_, screens.names());
    if (is_new_screen) {
        lines.push_back(
            canvas.translated(spoken_name(screens.vocabulary().states[screens.top().id])));
        item_.clear();
    }
    if (is_new_screen || now >= next_look_) {
        next_look_ = now + seconds_between_readings;
        for (const std::string& line : settled_text(active, canvas, is_new_screen)) {
            if (lines.empty() || line != lines.front())
                lines.push_back(line); // a heading may repeat the name
        }
    }

    const std::string item = focused_area(active.all_areas(), canvas);
    if (item != std::exchange(item_, item) && !item.empty()) lines.push_back(item);

    const Lines told = std::exchange(notices_, {});
    for (const Notices::Notice& notice : notices.showing()) {
        if (std::count(told.begin(), told.end(), notices_.emplace_back(notice.text)) == 0)
            lines.push_back(notice.translated(canvas));
    }
    return fsm::joined(lines, "\n");
}

Narrator::Lines Narrator::settled_text(const ScreenBase& screen, Canvas& canvas,
                                       bool is_new_screen) {
    const Lines drawn = text_of_screen(screen, canvas);
    const std::set<std::string> before = std::exchange(seen_, {drawn.begin(), drawn.end()});
    std::erase_if(said_,
                  [&](const std::string& line) { return is_new_screen || !seen_.contains(line); });
    Lines settled;
    for (const std::string& line : drawn) {
        if (is_new_screen || (before.contains(line) && !said_.contains(line)))
            settled.push_back(line);
    }
    said_.insert(settled.begin(), settled.end());
    return settled;
}

} // namespace engine
