#include "game/formats/json.hpp"

#include "platform/files.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace json {
namespace {

// Makes the tree as the library calls it with each thing that it reads.
class Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(const engine::Source& source) : source_{source}, in_{source.text} {}

    Value build() {
        nlohmann::json::sax_parse(in_, this);
        return root_.items.empty() ? Value{} : std::move(root_.items.front());
    }

    bool null() override { return true; }
    bool boolean(bool value) override { return add_plain(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return add_plain(std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add_plain(text);
    }
    bool string(string_t& text) override { return add_plain(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool number_unsigned(number_unsigned_t value) override { // a map has millions
        if (open_.back()->kind != Value::Kind::list) return add_plain(std::to_string(value));
        open_.back()->text.append(std::to_string(value)) += ',';
        return true;
    }

    bool key(string_t& name) override { return key_ = name, true; }
    bool start_object(std::size_t /*size*/) override { return begin(Value::Kind::table); }
    bool start_array(std::size_t /*size*/) override { return begin(Value::Kind::list); }
    bool end_object() override { return open_.pop_back(), true; }
    bool end_array() override { return open_.pop_back(), true; }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& fault) override {
        const std::string said = fault.what();
        throw platform::Failure{source_.name,
                                "it isn't JSON: " + said.substr(said.find(": ") + 2, 200), line()};
    }

private:
    int line() {
        const auto at =
            static_cast<std::size_t>(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (; counted_ + 1 < at; ++counted_) line_ += source_.text[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    bool add_plain(const std::string& text) {
        open_.back()->items.push_back(
            {Value::Kind::plain, std::exchange(key_, {}), text, {}, line()});
        return true;
    }

    bool begin(Value::Kind kind) {
        if (open_.size() > 100)
            throw platform::Failure{source_.name, "it is nested more than 100 deep", line()};
        open_.push_back(&open_.back()->items.emplace_back(
            Value{kind, std::exchange(key_, {}), {}, {}, line()}));
        return true;
    }

    const engine::Source& source_;
    std::istringstream in_;
    Value root_;
    std::vector<Value*> open_{&root_};
    std::string key_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

} // namespace

const Value& Value::operator[](std::string_view name) const {
    static const Value none;
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](const Value& item) { return item.key == name; });
    return found != items.end() ? *found : none;
}

Value parse(const engine::Source& source) {
    return Builder{source}.build();
}

} // namespace json
