#include "explorer/text_check.hpp"

#include "engine/data/toml_writer.hpp"
#include "explorer/scene.hpp"

namespace explorer {
namespace {

// Gives "" if nothing is wrong with where it is.
std::string misplacement_of(const platform::DrawnText& drawn, const engine::ScreenAreas& areas,
                            const engine::Canvas& canvas) {
    const engine::Rect box = drawn.box;
    const auto is_inside = [&](engine::Rect area) {
        area = area.grown(engine::ui_size(2));
        return box.x >= area.x && box.right() <= area.right() && area.contains(box.centre());
    };
    const engine::Rect screen = engine::screen_rect();
    // A line's box has room above and below its letters.
    if (!is_inside({screen.x, screen.y + box.h / 4, screen.w, screen.h - box.h / 2}))
        return "leaves the screen";
    if (drawn.is_covered) return "is painted over by the hint's strip";
    if (const std::optional<std::size_t> index = areas.index_at(box.centre())) {
        const engine::LabelledArea& area = areas[*index];
        const bool is_listed = *index < areas.listed();
        const bool is_its_own = canvas.translated(area.label) == drawn.text ||
                                (area.value && canvas.translated(area.value()) == drawn.text);
        const engine::Rect rect = areas.rect_of(*index);
        if (is_its_own && rect.contains(box.centre()) && !is_inside(rect))
            return is_listed ? "leaves its row" : "leaves its area";
        if (is_its_own && is_listed && drawn.squeeze < 0.7F)
            return "is too long for its row, and is drawn much smaller";
    }
    const bool is_tiny = drawn.size * drawn.squeeze < engine::ui_size(12);
    return drawn.squeeze < 0.8F && is_tiny ? "is squeezed until it can't be read" : "";
}

} // namespace

platform::Survey survey_of(const engine::ScreenBase& screen, engine::Canvas& canvas) {
    return canvas.survey([&](engine::Canvas& unseen) { screen.draw(unseen); });
}

std::vector<Note> TextCheck::look(const engine::ScreenBase& screen, const platform::Survey& survey,
                                  const std::string& name, const std::string& layout, Step step) {
    misplaced_before_ = std::exchange(misplaced_now_, {});
    if (step - std::exchange(last_look_, step) > steps_between_two_looks) misplaced_before_.clear();

    engine::Canvas& canvas = canvas_;
    for (const platform::Phrase& phrase : survey.phrases) {
        if (!said_.insert(phrase.text).second) continue;
        for (const std::string& key : phrase.text.keys())
            note_once(Note::Type::word, engine::in_quotes(key));
        const std::string& drawn = phrase.text;
        if (phrase.is_plain && !engine::Text{drawn}.keys().empty())
            note_once(Note::Type::plain, engine::in_quotes(without_numbers(drawn)));
    }

    const std::size_t known = notes_.size();
    for (const platform::DrawnText& drawn : survey.texts) {
        const std::string placed =
            name + layout + std::to_string(std::lround(drawn.box.y)) + without_numbers(drawn.text);
        if (!placed_earlier_.contains(placed)) note_once(Note::Type::placed, placed);
    }
    const bool needs_each_language = notes_.size() > known || !misplaced_before_.empty();

    const engine::Languages::Language usual = canvas.translation();
    for (const engine::Languages::Language& language : languages_.all()) {
        if (language != usual && !needs_each_language) continue;
        canvas.set_translation(language);
        check(language == usual ? survey.texts : survey_of(screen, canvas).texts, screen, name,
              (language->code == "en" ? "" : " in " + language->code) + layout, step);
    }
    canvas.set_translation(usual);
    if (second_look_ < step && !misplaced_now_.empty())
        second_look_ = step + steps_between_two_looks;
    return std::exchange(notes_, {});
}

void TextCheck::check(const std::vector<platform::DrawnText>& texts,
                      const engine::ScreenBase& screen, const std::string& name,
                      const std::string& where, Step step) {
    for (const platform::DrawnText& drawn : texts) {
        if (!drawn.missing.empty())
            note_once(Note::Type::fault, "character: no font has '" + drawn.missing + "' for \"" +
                                             drawn.text + '"' + '\0' + drawn.missing + '\0' +
                                             drawn.text);
        const std::string wrong =
            drawn.is_scrolled ? "" : misplacement_of(drawn, screen.all_areas(), canvas_);
        if (wrong.empty()) continue;
        const std::string place =
            std::to_string(drawn.box.x) + " " + std::to_string(drawn.box.y) + drawn.text;
        const Step since = misplaced_now_[place] =
            misplaced_before_.try_emplace(place, step).first->second;
        if (step - since < steps_between_two_looks) continue;
        // One cause may show in the same words anywhere, or along one row or column of a screen.
        const std::string kind = '\0' + name + wrong + std::to_string(drawn.size);
        note_once(Note::Type::fault, "text: \"" + drawn.text + "\" " + wrong + where + '\0' +
                                         without_numbers(drawn.text) + kind + " x" +
                                         std::to_string(drawn.at.x) + kind + " y" +
                                         std::to_string(drawn.at.y));
    }
}

void TextCheck::note_once(Note::Type type, const std::string& text) {
    if (noted_.emplace(type, text).second) notes_.push_back({type, 0, text});
}

} // namespace explorer
