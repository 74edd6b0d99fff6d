// What a drawing says and where it puts things. The screen reader and the explorer go by this.
#pragma once

#include "platform/geometry.hpp"
#include "platform/text.hpp"

namespace platform {

struct DrawnText {
    std::string text;
    std::string missing; // its first character that no font has
    Point at;            // as it was asked for
    Rect box;
    float size = 0;           // likewise
    float squeeze = 1;        // how much of that size `max_width` has left it
    bool is_scrolled = false; // by a camera, or out of its clip, so the box doesn't count
    bool is_covered = false;  // by a later `Canvas::cover`
};

// Something that a screen has said, whether or not it was then drawn in several pieces.
struct Phrase {
    Text text;
    bool is_plain = false; // it was given as a std::string, and so isn't translated
};

struct Survey {
    std::vector<Phrase> phrases;
    std::vector<DrawnText> texts;
    std::vector<Point> spots; // the middle of each text, picture and box that shows, on the screen
};

} // namespace platform
