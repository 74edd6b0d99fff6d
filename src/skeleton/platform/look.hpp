// A game's colours and font. The colours are named for their jobs, so every widget can use them.
#pragma once

#include "platform/geometry.hpp"

#include <string>

namespace platform {

struct Look {
    Color base{0x16, 0x16, 0x16};   // the darkest: veils, and the bar under hints
    Color panel{0x28, 0x28, 0x28};  // what lists stand on
    Color raised{0x48, 0x48, 0x48}; // edges, keys and the selected item
    Color faint{0xa8, 0xa8, 0xa8};  // hints
    Color text{0xf0, 0xf0, 0xf0};
    Color accent{0xff, 0xff, 0xff}; // headings, warnings and the selected item's text
    Color bad{0xff, 0x60, 0x60}, good{0x60, 0xe0, 0x90};
    Color shadow{0, 0, 0};                   // under text
    std::string font = "font/Play-Bold.ttf"; // under assets
    std::string backdrop = "ui/backdrop";    // the picture behind menus; "" for plain `base`
    float floor = 0; // how much of the picture's bottom the touch controls leave clear
};

} // namespace platform
