#pragma once

#include "inspector/layout.hpp"

#include <doctest/doctest.h>

// Each state lies within the room that it asks for, clear of the others and as wide as its name.
inline void check_layout(const fsm::Spec& spec) {
    const inspector::Point needed = inspector::room_needed(spec, 90);
    const inspector::Rect area{4, 384, std::max(needed.x, 730.0F), std::max(needed.y, 152.0F)};
    const std::vector<inspector::Node> nodes = inspector::lay_out(spec, area, 90);
    REQUIRE(nodes.size() == spec.states.size());
    for (const inspector::Node& node : nodes) {
        CAPTURE(node.name);
        REQUIRE((area.contains({node.rect.x, node.rect.y}) &&
                 area.contains({node.rect.right(), node.rect.bottom()})));
        REQUIRE((node.rect.w >= 89 && node.rect.h >= 20));
        for (const inspector::Node& other : nodes) {
            if (&other != &node && !node.is_parent && !other.is_parent)
                REQUIRE_FALSE(inspector::overlap(node.rect, other.rect));
        }
    }
}
