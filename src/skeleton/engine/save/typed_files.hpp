// The parts of Record, DataFile and ChartFile that need the whole of their type. Only code that
// makes a Context or a Content includes this, so a screen needs only the types that it uses.
#pragma once

#include "engine/save/declared.hpp"
#include "engine/save/merge.hpp"
#include "engine/save/record.hpp"

#include <concepts>
#include <cstring>

namespace engine {

template <class T>
constexpr void require_whole() {
    static_assert(
        requires { sizeof(T); },
        "include the header that defines this type in game/everything.hpp, and include that here");
}

template <class T>
class TypedRecord final : public RecordFileOf<T> {
    static_assert(
        requires(T& item, Form& form) { item.fields(form); },
        "a record's type needs a public `void fields(engine::Form&)`");

public:
    TypedRecord(Saves& saves, const std::string& name, int version)
        : RecordFileOf<T>{saves, name, version} {
        this->open();
    }

    bool save(const T& newer) override {
        this->value = newer;
        return this->replace(written(this->value));
    }

    bool change(const std::function<void(T&)>& edit) override {
        edit(this->value);
        return this->merge(written(this->value), [&](const Value& theirs) {
            T merged = read(theirs);
            edit(merged);
            return written(merged);
        });
    }

private:
    // A member that `fields` leaves out shows only in a type that has `==`, or is all whole
    // numbers.
    [[nodiscard]] bool reads_back() const override {
        T now = this->value, back = read(written(now));
        if constexpr (std::equality_comparable<T>) {
            if (!(back == this->value)) return false;
        } else if constexpr (std::has_unique_object_representations_v<T>) {
            if (std::memcmp(&back, &this->value, sizeof(T)) != 0) return false;
        }
        return is_same(written(back), written(now));
    }

    void take(const Value& tree) override { this->value = this->has_value() ? read(tree) : T{}; }

    void copy(Form& from, Form& to) const override {
        T item{};
        item.fields(from);
        item.fields(to);
    }

    // A type with rules of its own, such as a longest length, can have a `redo` that keeps to them.
    [[nodiscard]] Value redo(const Value& theirs, const Value& before,
                             const Value& after) const override {
        T merged{};
        if constexpr (requires { merged.redo(merged, merged); }) {
            merged = read(theirs);
            merged.redo(read(before), read(after));
        } else {
            merged = read(redone(theirs, before, after));
        }
        return written(merged);
    }

    [[nodiscard]] T read(const Value& tree) const {
        T item{};
        this->read_tree(tree, [&](Form& form) { item.fields(form); });
        return item;
    }

    [[nodiscard]] Value written(T& item) const {
        return this->tree_of([&](Form& form) { item.fields(form); });
    }
};

template <class T>
std::unique_ptr<RecordFile> open_record(Saves& saves, const std::string& name, int version) {
    require_whole<T>();
    return std::make_unique<TypedRecord<T>>(saves, name, version);
}

template <class T>
DataFile<T>::DataFile(DeclaredFiles& content, const std::string& path)
    : DataFile{content, {path}, [](const Files& files, fsm::Findings& findings) {
                   require_whole<T>();
                   T read{};
                   read_form(files.begin()->second, findings,
                             [&](Form& form) { read.fields(form); });
                   return read;
               }} {}

template <class Self>
ChartFile<Self>::ChartFile(DeclaredFiles& content, const std::string& path)
    : ChartFile{content, path, (require_whole<Self>(), Self::behaviour())} {}

} // namespace engine
