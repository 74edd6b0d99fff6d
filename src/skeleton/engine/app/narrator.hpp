// Works out what a screen reader should say, from what the active screen draws and lists.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "engine/ui/notices.hpp"

#include <set>

namespace engine {

class Narrator {
public:
    // What is new since the last call, or "". A new screen gets its name and all of its text. After
    // that, text is said once it has stood still for a moment. `now` is in seconds.
    [[nodiscard]] std::string news(const Screens& screens, Canvas& canvas, const Notices& notices,
                                   double now);

private:
    using Lines = std::vector<std::string>;

    [[nodiscard]] Lines settled_text(const ScreenBase& screen, Canvas& canvas, bool is_new_screen);

    std::string stack_, item_;
    Lines notices_;
    std::set<std::string> seen_, said_; // of the text at the last look
    double next_look_ = 0;
};

} // namespace engine
