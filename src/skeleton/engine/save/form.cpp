#include "engine/save/form.hpp"

namespace engine {

bool transfer_table(const Cell& cell, const std::function<void(Form&)>& keys) {
    return cell.table([&](Fields* read, Value* written) {
        Form form = read != nullptr ? Form{*read, cell.version()} : Form{*written, cell.version()};
        keys(form);
    });
}

bool transfer_struct(const Cell& cell, fsm::NamedChartState& state) {
    return transfer_table(cell, [&](Form& form) {
        form.field("active", state.active);
        form.field("history", state.history);
        form.field("ticks", state.ticks, 0, fsm::max_ticks);
    });
}

bool transfer_struct(const Cell& cell, fsm::Random& random) {
    std::uint64_t state = random.state();
    const bool is_good = cell.transfer(state);
    random = fsm::Random{state};
    return is_good;
}

std::optional<Cell> Form::cell_at(const std::string& key) {
    if (in_ != nullptr) return in_->cell_at(key, version_);
    return Cell{out_->items.emplace_back(Value{.key = key}), version_};
}

bool Form::table(const std::string& key, const std::function<void(Form&)>& keys) {
    const std::optional<Cell> cell = cell_at(key);
    return cell && transfer_table(*cell, keys);
}

bool Form::is_empty() const {
    return in_ == nullptr || std::all_of(in_->values().begin(), in_->values().end(),
                                         [](const Value& value) { return value.key == "format"; });
}

std::vector<std::string> Form::keys() const {
    std::vector<std::string> all;
    if (in_ == nullptr) return all;
    for (const Value& value : in_->values()) all.push_back(value.key);
    return all;
}

void Form::require(std::initializer_list<std::string_view> keys) {
    if (in_ != nullptr) in_->require(keys);
}

void Form::fail(const std::string& key, const std::string& cause) {
    if (in_ != nullptr) in_->fail(key, cause);
}

} // namespace engine
