// JSON as a tree that keeps the order of keys, and where each value is in its file.
#pragma once

#include "engine/data/text.hpp"

namespace json {

struct Value {
    enum class Kind : std::uint8_t { none, plain, list, table };

    // It gives a value of the kind `none` if there is no such key.
    [[nodiscard]] const Value& operator[](std::string_view name) const;
    explicit operator bool() const { return kind != Kind::none; }

    Kind kind = Kind::none;
    std::string key;
    std::string text; // a plain value's. A list has its whole numbers here, each before a comma
    std::vector<Value> items;
    int line = 1;
};

// Throws platform::Failure if it isn't JSON, or is nested more than 100 deep.
[[nodiscard]] Value parse(const engine::Source& source);

} // namespace json
