// The entry point that libFuzzer calls. A reader may refuse its input, and do nothing worse.
#pragma once

#include "engine/data/text.hpp"
#include "platform/files.hpp"

#include <cstdlib>

void read(const engine::Source& source);

inline void require(bool holds) {
    if (!holds) std::abort();
}

// Each fuzzer is one file, so this is defined once in each.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    read({"input", {bytes, size}});
    return 0;
}
