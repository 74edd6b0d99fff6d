// Checks the text that a screen draws, in each language, and notes the words that it uses.
//
// Text is squeezed past reading if `max_width` takes it under 70% in a list, or to a size under 12
// anywhere. Text that is moving, clipped away or drawn through a camera isn't checked.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "engine/text/languages.hpp"
#include "explorer/journal.hpp"

namespace explorer {

inline constexpr Step steps_between_two_looks = 5; // text that has moved in this time is on its way

[[nodiscard]] platform::Survey survey_of(const engine::ScreenBase& screen, engine::Canvas& canvas);

class TextCheck {
public:
    // Text that is among `placed` is checked in one language only, since the others take time.
    TextCheck(engine::Canvas& canvas, const engine::Languages& languages,
              const std::set<std::string>& placed)
        : canvas_{canvas}, languages_{languages}, placed_earlier_{placed} {}

    // `layout` is for messages.
    [[nodiscard]] std::vector<Note> look(const engine::ScreenBase& screen,
                                         const platform::Survey& survey, const std::string& name,
                                         const std::string& layout, Step step);
    [[nodiscard]] bool wants_look(Step step) const { return step == second_look_; }

private:
    void check(const std::vector<platform::DrawnText>& texts, const engine::ScreenBase& screen,
               const std::string& name, const std::string& where, Step step);
    void note_once(Note::Type type, const std::string& text);

    engine::Canvas& canvas_;
    const engine::Languages& languages_;
    const std::set<std::string>& placed_earlier_;
    std::set<std::pair<Note::Type, std::string>> noted_;
    std::set<std::string> said_;
    std::vector<Note> notes_;
    std::map<std::string, Step> misplaced_before_,
        misplaced_now_; // since when, by a text and its place
    Step last_look_ = 0, second_look_ = 0;
};

} // namespace explorer
