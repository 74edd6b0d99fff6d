#include "engine/save/settings_file.hpp"

#include "engine/data/toml_writer.hpp"

namespace engine {

void SettingsFile::save_changes(const Value& before) {
    changed.emit();
    if (const Value now = current(); !is_same(now, before)) merge(now);
}

std::string SettingsFile::text() const {
    return toml_of(current());
}

Setting SettingsFile::language_row(BasicSettings& settings) {
    const auto turn = [&](int by) {
        const std::vector<Languages::Language>& all = languages.all();
        const auto now =
            std::find(all.begin(), all.end(), languages.in_use(settings.language)) - all.begin();
        settings.language = (*(all.begin() + (now + by + std::ssize(all)) % std::ssize(all)))->code;
        languages.from_flag.clear();
    };
    return {"language",
            languages.all().size() > 1 ? "Language" : "",
            {},
            [&] { return Text::verbatim(languages.in_use(settings.language)->name); },
            turn};
}

Setting SettingsFile::motion_row(BasicSettings& settings) const {
    return {"reduce_motion",
            "Reduce motion",
            {},
            [this] { return reduces_motion() ? "On" : "Off"; },
            [this, &settings](int /*by*/) { settings.reduce_motion = !reduces_motion(); }};
}

std::vector<Setting> SettingsFile::rows_for_options(std::vector<Setting> own,
                                                    BasicSettings& settings) {
    for (const Setting& usual : {language_row(settings), settings.speed_row(),
                                 settings.large_menus_row(), motion_row(settings)}) {
        if (std::none_of(own.begin(), own.end(),
                         [&](const Setting& row) { return row.key == usual.key; }))
            own.push_back(usual);
    }
    std::vector<Setting> shown;
    for (const Setting& row : own) {
        if (row.label.empty()) continue;
        shown.emplace_back(row).turn = [this, turn = row.turn](int by) {
            const Value before = current();
            turn(by);
            save_changes(before);
        };
    }
    return shown;
}

} // namespace engine
