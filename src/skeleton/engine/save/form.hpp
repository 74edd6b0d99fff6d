// A record names its fields once, and that one function both reads and writes them:
//
//     void fields(engine::Form& form) {
//         form.field("gold", gold, 0, 9999);
//         form.field("items", items);
//     }
//
// A field can be a number, a bool, a string, an enum, an fsm::Random, another such struct, or a
// vector, set or map of them.
//
// A value that is missing or bad leaves its variable as it was, and costs nothing else. A value
// outside its limits is never saved.
#pragma once

#include "engine/data/fields.hpp"
#include "fsm/chart/chart_table.hpp"
#include "fsm/random.hpp"

namespace engine {

class Form {
public:
    Form(Fields& read, int version) : in_{&read}, version_{version} {}
    Form(Value& written, int version) : out_{&written}, version_{version} {}

    // Takes all the types that Cell::transfer lists. Returns false if it was reading, and found no
    // good value.
    template <class T, class... Limits>
    bool field(const std::string& key, T& value, const Limits&... limits) {
        const std::optional<Cell> cell = cell_at(key);
        return cell && cell->transfer(value, limits...);
    }

    // A table whose keys are named by a function, for when no struct has its shape.
    bool table(const std::string& key, const std::function<void(Form&)>& keys);

    // That of the file being read, so that an old one's fields can be taken as they were.
    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] bool is_reading() const { return in_ != nullptr; }
    [[nodiscard]] bool is_empty() const; // whether what is being read has no key but its format
    [[nodiscard]] std::vector<std::string> keys() const; // all that it has; none in writing

    // In reading, these warn of a key that is missing, or whose value breaks a rule of the game's.
    void require(std::initializer_list<std::string_view> keys);
    void fail(const std::string& key, const std::string& cause);

private:
    std::optional<Cell> cell_at(const std::string& key);

    Fields* in_ = nullptr;
    Value* out_ = nullptr;
    int version_;
};

bool transfer_table(const Cell& cell, const std::function<void(Form&)>& keys);

bool transfer_struct(const Cell& cell, fsm::NamedChartState& state);
bool transfer_struct(const Cell& cell, fsm::Random& random);

template <class T>
bool transfer_struct(const Cell& cell, T& value) {
    static_assert(!std::is_convertible_v<T, fsm::ChartState>,
                  "a ChartState is numbers that an edit to its chart would change: save an "
                  "fsm::NamedChartState from chart.by_names(state), and load it with from_names");
    static_assert(
        requires(Form& form) { value.fields(form); },
        "this type can't be saved: give it a public `void fields(engine::Form&)`");
    return transfer_table(cell, [&](Form& form) { value.fields(form); });
}

} // namespace engine
