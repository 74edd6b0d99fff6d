// Messages for the player, shown for a few seconds over whatever screen is up.
#pragma once

#include "engine/ui/drawing.hpp"
#include "fsm/findings.hpp"

#include <string>
#include <vector>

namespace engine {

[[nodiscard]] std::string report_of(const fsm::Findings& findings); // a line for each

class Notices {
public:
    struct Notice {
        Text text;
        Color color;
        Ticks left;
        Text meaning;       // to a player, where the text is a finding, which stays in English
        bool is_new = true; // it has yet to be shown for a tick

        [[nodiscard]] std::string translated(const Canvas& canvas) const;
    };

    Notices() = default;
    explicit Notices(Look look) : look_{std::move(look)} {}

    void report(const fsm::Finding& finding,
                const Text& meaning = {}); // also goes to standard error
    void say(const Text& text,
             Ticks length = seconds(2));             // good news, which replaces what is older
    void keep(const std::string& text, bool is_bad); // shows it until it is called with no text

    void tick();
    void draw(Canvas& canvas) const;
    [[nodiscard]] const std::vector<Notice>& showing() const { return showing_; }

private:
    Look look_;
    std::vector<Notice> showing_;
    Notice kept_{};
};

} // namespace engine
