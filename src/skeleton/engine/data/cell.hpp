// One value on its way to or from a file. This is the one reader: Fields uses it for a game's data
// files, and Form for its saves.
#pragma once

#include "engine/data/toml.hpp"
#include "fsm/findings.hpp"

#include <functional>
#include <limits>
#include <map>
#include <set>
#include <type_traits>

namespace engine {

class Fields;

// What an enum's values are called, in the enum's order.
struct Choice {
    std::string name;  // in files
    std::string label; // for players
};
using Choices = std::vector<Choice>;

class Cell {
public:
    Cell(Value& written, int version) : out_{&written}, version_{version} {}
    Cell(const Value& read, std::string name, fsm::Report& report, int version)
        : in_{&read}, name_{std::move(name)}, report_{&report}, version_{version} {}

    // Writes the variable if the cell is being written. Otherwise it reads into the variable, or
    // reports why not, leaves it as it was and returns false.
    //
    // Takes a bool, a number, a string, an enum with its Choices, an fsm::Random, a struct that has
    // `fields`, or a vector, a set or a map from strings of any of these. A number may be followed
    // by its lowest and highest values.
    template <class T, class... Limits>
    bool transfer(T& value, const Limits&... limits) const {
        if constexpr (std::is_same_v<T, bool>) {
            return flag(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return text(value);
        } else if constexpr (std::is_arithmetic_v<T>) {
            return number<T>(value, static_cast<T>(limits)...);
        } else if constexpr (std::is_enum_v<T>) {
            static_assert(sizeof...(Limits) == 1, "an enum's field needs its Choices after it");
            auto index = static_cast<std::size_t>(value);
            if (!choice(index, limits...)) return false;
            value = static_cast<T>(index);
            return true;
        } else {
            return transfer_struct(*this, value); // in engine/save/form.hpp
        }
    }

    // A bad item keeps its place, so that those after it keep theirs.
    template <class T, class... Limits>
    bool transfer(std::vector<T>& items, const Limits&... limits) const {
        std::vector<T> done;
        const bool good = list(items.size(), [&](std::size_t index, const Cell& place) {
            T item = is_reading() ? T{} : T(items[index]);
            place.transfer(item, limits...);
            done.push_back(std::move(item));
        });
        if (good) items = std::move(done);
        return good;
    }

    template <class T, class... Limits>
    bool transfer(std::set<T>& members, const Limits&... limits) const {
        std::set<T> done;
        auto next = members.begin();
        const bool good = list(members.size(), [&](std::size_t /*index*/, const Cell& place) {
            T member = is_reading() ? T{} : *next++;
            if (place.transfer(member, limits...)) done.insert(std::move(member));
        });
        if (good) members = std::move(done);
        return good;
    }

    template <class T, class... Limits>
    bool transfer(std::map<std::string, T>& map, const Limits&... limits) const {
        if (!is_table()) return false;
        if (is_reading()) {
            map.clear();
            for (const Value& entry : in_->items) inner(entry).transfer(map[entry.key], limits...);
        } else {
            for (auto& entry : map) added(entry.first).transfer(entry.second, limits...);
        }
        return true;
    }

    // Exactly one of the function's two arguments is not null.
    bool table(const std::function<void(Fields* read, Value* written)>& keys) const;

    [[nodiscard]] int version() const { return version_; } // of the file's format

private:
    template <class T>
    bool number(T& value, T low = std::numeric_limits<T>::lowest(),
                T high = std::numeric_limits<T>::max()) const {
        if constexpr (std::is_floating_point_v<T>) {
            return real(value, low, high);
        } else {
            // TOML's numbers are signed, so the upper half of 64 unsigned bits is kept as negative.
            using Wide = std::int64_t;
            const bool all_bits = static_cast<Wide>(high) < static_cast<Wide>(low);
            Wide wide = static_cast<Wide>(+value);
            if (!whole(wide, all_bits ? INT64_MIN : static_cast<Wide>(low),
                       all_bits ? INT64_MAX : static_cast<Wide>(high)))
                return false;
            value = static_cast<T>(wide);
            return true;
        }
    }

    bool flag(bool& value) const;
    bool text(std::string& value) const;
    bool whole(std::int64_t& value, std::int64_t low, std::int64_t high) const;
    bool real(double& value, double low, double high) const;
    bool real(float& value, double low, double high) const;
    bool choice(std::size_t& index, const Choices& choices) const;
    // Calls `item` for each place of the list that is read, or for `size` places to write.
    bool list(std::size_t size, const std::function<void(std::size_t, const Cell&)>& item) const;

    [[nodiscard]] Cell inner(const Value& entry) const;
    [[nodiscard]] Cell added(const std::string& key) const;
    [[nodiscard]] bool is_reading() const { return in_ != nullptr; }
    [[nodiscard]] bool is_table() const;
    bool is(Value::Type type, const std::string& expected) const;
    bool fail(const std::string& expected) const;

    Value* out_ = nullptr;
    const Value* in_ = nullptr;
    std::string name_;
    fsm::Report* report_ = nullptr;
    int version_;
};

} // namespace engine
