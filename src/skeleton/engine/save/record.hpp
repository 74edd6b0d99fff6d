// A value that outlives the program, as NAME.toml among the player's files. Its type needs a
// default value and a `fields` function: see form.hpp.
//
// Each change is saved at once. If that fails, the player is told, the old file stays, the call
// returns false, and the change holds while the save is tried again. A value that couldn't be
// loaded again, being over 256 KiB or out of range, is refused.
//
// What another copy of the program has saved meanwhile is never lost. `change` is applied to it,
// `save` first copies it to NAME.toml.replaced, and `remove` leaves it. A retry doesn't call the
// edit again, but merges: tables key by key, and lists item by item. If that could break a rule of
// the type, such as a list's greatest length, give it `void redo(const T& before, const T& after)`,
// which applies that change to itself. Settings merge by key, and a button's later binding wins.
//
// A context can declare a Record of a type that is only forward-declared. Then the screens that use
// it include the type's header, and so does game/everything.hpp, for main.cpp.
#pragma once

#include "engine/save/record_file.hpp"

#include <deque>

namespace engine {

// A record's file, with its value.
template <class T>
class RecordFileOf : public RecordFile {
public:
    using RecordFile::RecordFile;

    virtual bool save(const T& newer) = 0;
    virtual bool change(const std::function<void(T&)>& edit) = 0;

    T value{};
};

// It is defined in typed_files.hpp, so that only main.cpp compiles the reading and the writing.
template <class T>
std::unique_ptr<RecordFile> open_record(Saves& saves, const std::string& name, int version);

template <class T>
class Record {
public:
    Record(Saves& saves, const std::string& name, int version = 1)
        : file_{open_record<T>(saves, name, version)} {}

    [[nodiscard]] bool exists() const { return file_->has_value(); }
    // The default, if it doesn't exist. These only read: to write, call `change` or `save`.
    const T& operator*() const { return typed().value; }
    const T* operator->() const { return &typed().value; }

    // Replaces the whole value, as suits a saved game.
    bool save(const T& value) { return typed().save(value); }

    // Edits the value, as suits a table of scores. If another copy has saved meanwhile, `edit` is
    // called again on what that one saved, so it should do nothing but change its argument.
    bool change(const std::function<void(T&)>& edit) { return typed().change(edit); }

    void remove() { file_->remove(); }
    // As if it were removed, until the next start. The file stays.
    void forget() { file_->forget(); }

private:
    [[nodiscard]] RecordFileOf<T>& typed() const { return static_cast<RecordFileOf<T>&>(*file_); }

    std::unique_ptr<RecordFile> file_;
};

// Several records of one type, as NAME-1.toml and onward. They are indexed from 0.
template <class T>
class Slots {
public:
    Slots(Saves& saves, const std::string& name, int count, int version = 1) {
        for (int number = 1; number <= count; ++number)
            records_.emplace_back(saves, name + "-" + std::to_string(number), version);
    }

    Record<T>& operator[](std::size_t index) { return records_.at(index); }
    const Record<T>& operator[](std::size_t index) const { return records_.at(index); }
    [[nodiscard]] std::size_t size() const { return records_.size(); }

private:
    std::deque<Record<T>> records_;
};

} // namespace engine
