#include "explorer/text_check.hpp"

#include "engine/data/toml_writer.hpp"

namespace explorer {
namespace {

// Gives "" if nothing is wrong with where it is.
std::string misplacement_of(const platform::DrawnText& drawn, const engine::ListBox* list,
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
    for (std::size_t index = 0; list != nullptr && index < list->items().size(); ++index) {
        const engine::ListBox::Item& item = list->items()[index];
        const bool is_its_own = canvas.translated(item.label) == drawn.text ||
                                (item.value && canvas.translated(item.value()) == drawn.text);
        if (!list->shows(index) || !is_its_own || !list->rect_of(index).contains(box.centre()))
            continue;
        if (!is_inside(list->rect_of(index))) return "leaves its row";
        if (drawn.squeeze < 0.7F) return "is too long for its row, and is drawn much smaller";
    }
    return "";
}

// Or a score would be new text for ever.
std::string without_numbers(std::string text) {
    std::erase_if(text, [](char letter) {
        return (letter >= '0' && letter <= '9') || letter == ',' || letter == '\n';
    });
    return text;
}

std::vector<platform::DrawnText> texts_of(const engine::ScreenBase& screen,
                                          engine::Canvas& canvas) {
    canvas.text_log.emplace();
    screen.draw(canvas);
    return std::exchange(canvas.text_log, std::nullopt)
        .value_or(std::vector<platform::DrawnText>{});
}

} // namespace

std::vector<Note> TextCheck::look(const engine::ScreenBase& screen, const std::string& name,
                                  const std::string& layout, Step step) {
    misplaced_before_ = std::exchange(misplaced_now_, {});
    if (step - std::exchange(last_look_, step) > steps_between_two_looks) misplaced_before_.clear();

    engine::Canvas& canvas = canvas_;
    canvas.phrase_log.emplace();
    const std::vector<platform::DrawnText> texts = texts_of(screen, canvas);
    for (const platform::Phrase& phrase :
         std::exchange(canvas.phrase_log, std::nullopt).value_or(std::vector<platform::Phrase>{})) {
        for (const std::string& key : phrase.text.keys())
            note_once(Note::Type::word, engine::in_quotes(key));
        const std::string& drawn = phrase.text;
        if (phrase.is_plain && !engine::Text{drawn}.keys().empty())
            note_once(Note::Type::plain, engine::in_quotes(without_numbers(drawn)));
    }

    const std::size_t known = notes_.size();
    for (const platform::DrawnText& drawn : texts) {
        const std::string placed =
            name + layout + std::to_string(std::lround(drawn.box.y)) + without_numbers(drawn.text);
        if (!placed_earlier_.contains(placed)) note_once(Note::Type::placed, placed);
    }
    const bool needs_each_language = notes_.size() > known || !misplaced_before_.empty();

    const engine::Languages::Language usual = canvas.translation();
    for (const engine::Languages::Language& language : languages_.all()) {
        if (language != usual && !needs_each_language) continue;
        canvas.set_translation(language);
        check(language == usual ? texts : texts_of(screen, canvas), screen.input_list(),
              (language->code == "en" ? "" : " in " + language->code) + layout, step);
    }
    canvas.set_translation(usual);
    if (second_look_ < step && !misplaced_now_.empty())
        second_look_ = step + steps_between_two_looks;
    return std::exchange(notes_, {});
}

void TextCheck::check(const std::vector<platform::DrawnText>& texts, const engine::ListBox* list,
                      const std::string& where, Step step) {
    for (const platform::DrawnText& drawn : texts) {
        if (!drawn.missing.empty())
            note_once(Note::Type::fault,
                      "character: no font has '" + drawn.missing + "' for \"" + drawn.text + '"');
        const std::string wrong = drawn.is_scrolled ? "" : misplacement_of(drawn, list, canvas_);
        if (wrong.empty()) continue;
        const std::string place =
            std::to_string(drawn.box.x) + " " + std::to_string(drawn.box.y) + drawn.text;
        const Step since = misplaced_now_[place] =
            misplaced_before_.try_emplace(place, step).first->second;
        if (step - since >= steps_between_two_looks)
            note_once(Note::Type::fault, "text: \"" + drawn.text + "\" " + wrong + where);
    }
}

void TextCheck::note_once(Note::Type type, const std::string& text) {
    if (noted_.emplace(type, text).second) notes_.push_back({type, 0, text});
}

} // namespace explorer
