// Keeps a game's settings in settings.toml. A change applies and is saved at once, and only the
// keys that it changed are written, so two copies of the program don't undo each other.
#pragma once

#include "engine/save/merge.hpp"
#include "engine/save/record_file.hpp"
#include "engine/save/settings.hpp"
#include "engine/text/languages.hpp"
#include "fsm/signal.hpp"

namespace engine {

// All that the engine sees of them.
class SettingsFile : public RecordFile {
public:
    fsm::Signal<> changed;
    // What the settings can choose from, and follow until the player chooses.
    platform::Host host;
    Languages languages;

    // If so, leave out screen shake and the like.
    [[nodiscard]] bool reduces_motion() const {
        return basic().reduce_motion.value_or(host.reduces_motion);
    }

    [[nodiscard]] virtual const BasicSettings& basic() const = 0;
    virtual void toggle_fullscreen() = 0;

protected:
    explicit SettingsFile(Saves& saves) : RecordFile{saves, "settings", 1} {}

    // `before` is the settings as they were.
    void save_changes(const Value& before);
    [[nodiscard]] std::vector<Setting> rows_for_options(std::vector<Setting> own,
                                                        BasicSettings& settings);
    [[nodiscard]] virtual Value current() const = 0;

private:
    // The defaults too, since a later version may have others.
    [[nodiscard]] std::string text() const final;

    [[nodiscard]] Setting language_row(BasicSettings& settings);
    [[nodiscard]] Setting motion_row(BasicSettings& settings) const;
};

template <class Settings>
class SettingsOf final : public SettingsFile {
public:
    explicit SettingsOf(Saves& saves) : SettingsFile{saves} {
        static_cast<void>(current()); // which finds two rows with one key
        open();
    }

    const Settings& operator*() const { return held_; }
    const Settings* operator->() const { return &held_; }
    [[nodiscard]] const BasicSettings& basic() const override { return held_; }

    void change(const std::function<void(Settings&)>& edit) {
        const Value before = current();
        edit(held_);
        save_changes(before);
    }

    void toggle_fullscreen() override {
        change([](Settings& settings) { settings.fullscreen = !settings.fullscreen; });
    }

    void restore_defaults() {
        held_ = Settings{};
        changed.emit();
        merge(current(), [this](const Value& /*theirs*/) { return current(); });
    }

    // The rows to show in Options. Turning one saves it.
    [[nodiscard]] std::vector<Setting> rows() {
        held_.host = host;
        return rows_for_options(held_.rows(), held_);
    }

private:
    [[nodiscard]] Value current() const override { return written(held_); }

    void take(const Value& tree) override {
        held_ = read(tree);
        changed.emit();
    }

    void copy(Form& from, Form& to) const override {
        Settings settings;
        settings.serialise(from, settings.rows());
        settings.serialise(to, settings.rows());
    }

    // The keymap has a merge of its own, so that no button ends up with two meanings.
    [[nodiscard]] Value redo(const Value& theirs, const Value& before,
                             const Value& after) const override {
        Settings merged = read(redone(theirs, before, after));
        merged.keymap = read(theirs).keymap;
        merged.keymap.redo(read(before).keymap, read(after).keymap);
        return written(merged);
    }

    [[nodiscard]] Settings read(const Value& tree) const {
        Settings settings;
        read_tree(tree, [&](Form& form) { settings.serialise(form, settings.rows()); });
        return settings;
    }

    [[nodiscard]] Value written(Settings settings) const {
        return tree_of([&](Form& form) { settings.serialise(form, settings.rows()); });
    }

    Settings held_;
};

} // namespace engine
