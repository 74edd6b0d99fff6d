// What a player could tell of one moment. A change in it is progress.
#pragma once

#include "engine/screen/screen_base.hpp"
#include "explorer/tries.hpp"

namespace explorer {

// Such as a screen's fact, an actor's state, a text that is drawn, or the number in that text.
struct Feature {
    std::string name, value;
    bool operator==(const Feature&) const = default;
};

// Somewhere that a game with buttons of its own may have one.
struct Spot {
    Name name; // the text there, or else its place
    engine::Point at;
};

struct Scene {
    std::vector<Feature> features;
    std::vector<Spot> spots;

    // A text that only comes or goes may be a tooltip, so it counts only where nothing else could.
    [[nodiscard]] bool is_progress_from(const Scene& before) const;
};

[[nodiscard]] Scene scene_of(const engine::Screens& screens, const platform::Survey& survey);

// For a journal.
[[nodiscard]] std::string line_of(const std::vector<Feature>& features);
[[nodiscard]] std::vector<Feature> features_in(const std::string& line);

// Or a score would be new text for ever.
[[nodiscard]] std::string without_numbers(std::string_view whole);

} // namespace explorer
