#include "engine/ui/notices.hpp"

#include "engine/ui/widgets.hpp"
#include "fsm/text.hpp"

#include <iostream>

namespace engine {

std::string report_of(const fsm::Findings& findings) {
    return fsm::joined(findings, "\n", [](const fsm::Finding& finding) { return finding.text(); });
}

std::string Notices::Notice::translated(const Canvas& canvas) const {
    return (meaning.empty() ? "" : canvas.translated(meaning) + "\n") + canvas.translated(text);
}

void Notices::report(const fsm::Finding& finding, const Text& meaning) {
    constexpr std::size_t most_shown = 3;
    std::cerr << finding.text() << '\n';
    fsm::Finding brief = finding;
    brief.file.erase(0, brief.file.find_last_of("/\\") + 1);
    std::erase_if(showing_, [&](const Notice& notice) { return notice.text == brief.text(); });
    if (showing_.size() >= most_shown) showing_.pop_back(); // the first ones explain the rest
    const bool error = finding.level == fsm::Level::error;
    showing_.push_back(
        {Text::verbatim(brief.text()), error ? look_.bad : look_.accent, seconds(8), meaning});
}

void Notices::say(const Text& text, Ticks length) {
    std::erase_if(showing_, [](const Notice& notice) { return !notice.is_new; });
    showing_.insert(showing_.begin(), {text, look_.good, length});
}

void Notices::keep(const std::string& text, bool is_bad) {
    kept_ = {Text::verbatim(text), is_bad ? look_.bad : look_.good, 0};
}

void Notices::tick() {
    for (Notice& notice : showing_) --notice.left, notice.is_new = false;
    std::erase_if(showing_, [](const Notice& notice) { return notice.left <= 0; });
}

void Notices::draw(Canvas& canvas) const {
    // They are laid out as if the frame's shorter side were 540.
    const Point frame = canvas.frame().size;
    const float zoom = std::min(frame.x, frame.y) / 540;
    const Canvas::Scope scope = canvas.through({.zoom = zoom, .detail = zoom});
    constexpr float size = 18, line_height = 23;
    const float centre = frame.x / zoom / 2, width = 2 * centre - 100;
    float top = 8;
    std::vector<Notice> all = showing_;
    if (!kept_.text.empty()) all.push_back(kept_);
    for (const Notice& notice : all) {
        std::vector<std::string> lines = wrapped(canvas, notice.translated(canvas), size, width);
        lines.resize(std::min<std::size_t>(lines.size(), 4));
        float widest = 0;
        for (const std::string& line : lines)
            widest = std::max(widest, canvas.text_width(line, size));
        widest = std::min(widest, width);
        const float height = 14 + line_height * static_cast<float>(lines.size());
        canvas.box({centre - widest / 2 - 16, top, widest + 32, height}, 8, canvas.look().base,
                   notice.color);
        float y = top + 7 - line_height / 2;
        for (const std::string& line : lines) {
            canvas.line_of_text(line, {centre, y += line_height},
                                {.size = size, .color = canvas.look().text, .max_width = width});
        }
        top += height + 6;
    }
}

} // namespace engine
