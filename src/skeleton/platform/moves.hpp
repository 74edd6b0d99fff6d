// A mouse or a finger can report a thousand moves a second. This holds them back, and lets the
// latest through once a step, so that a recording stays small.
#pragma once

#include "platform/raw_input.hpp"

#include <map>

namespace platform {

class Moves {
public:
    // Gives what is to be delivered now. A click or a lift comes after the move that it depends on.
    [[nodiscard]] std::vector<RawInput> pass(const RawInput& input);
    [[nodiscard]] std::vector<RawInput> flush(); // call it before each tick

private:
    static constexpr int the_mouse = -1;

    void flush(int source, std::vector<RawInput>& inputs);

    std::map<int, RawInput> waiting_; // by the finger's number, or `the_mouse`
};

} // namespace platform
