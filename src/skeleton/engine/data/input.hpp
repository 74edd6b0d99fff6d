// All that can happen to a run from outside. A run is a function of its Setup and a list of these.
#pragma once

#include "engine/data/date.hpp"
#include "engine/data/text.hpp"
#include "platform/raw_input.hpp"

#include <memory>

namespace engine {

using platform::RawInput;
using platform::Tick;

using Step = std::int64_t; // some input and then one tick, counted from 1

// Ends a step without its tick.
struct SkipTick {};

// New texts for some of the rules' files. An empty text removes its file.
struct Reload {
    Files files;
};

// One of the player's files, as it was saved outside this run. An empty text means that it is gone.
struct Load {
    std::string name, text;
};

// The codes of the languages that the game now has.
struct LanguageList {
    std::vector<std::string> codes;
};

// The last three are held by pointer, since a log has many inputs and few of those.
using Input = std::variant<RawInput, SkipTick, Date, std::shared_ptr<const Reload>,
                           std::shared_ptr<const Load>, std::shared_ptr<const LanguageList>>;

struct TimedInput {
    Step step;
    Input input;
};

[[nodiscard]] inline bool is_tick(const Input& input) {
    const RawInput* raw = std::get_if<RawInput>(&input);
    return raw != nullptr && std::holds_alternative<Tick>(*raw);
}

[[nodiscard]] inline bool ends_step(const Input& input) {
    return is_tick(input) || std::holds_alternative<SkipTick>(input);
}

} // namespace engine
