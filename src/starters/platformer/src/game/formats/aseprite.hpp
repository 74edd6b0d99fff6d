// Sprite sheets as Aseprite exports them, with JSON data as a hash or an array. Nothing in this
// folder knows the game, so it can be copied into another.
#pragma once

#include "engine/data/text.hpp"
#include "engine/ui/drawing.hpp"

namespace aseprite {

using platform::Point;
using platform::Rect;

struct Frame {
    Rect part;    // of the picture
    Point offset; // how much was trimmed from its left and its top
    Point size;   // before it was trimmed
    int milliseconds = 0;
};

struct Tag {
    int first = 0, last = 0;
    bool starts_backward = false, turns_back = false;
    int passes = 0; // from one end to the other, after which its last frame stays; 0 for no end
};

struct Sheet {
    std::string picture; // as Canvas::picture names it
    std::vector<Frame> frames;
    std::map<std::string, Tag> tags;

    // The index of the frame that shows so long after a tag began.
    [[nodiscard]] std::size_t frame_at(const Tag& tag, int milliseconds) const;
    // `feet` is the middle of its bottom edge. A tag that the sheet lacks is shown as a message.
    void draw(engine::Canvas& canvas, const std::string& tag, int milliseconds, Point feet,
              platform::PictureStyle style = {}) const;
};

// For an engine::DataFile, of the one JSON file. The image lies beside it.
[[nodiscard]] Sheet read(const engine::Files& files, fsm::Findings& warnings);

} // namespace aseprite
