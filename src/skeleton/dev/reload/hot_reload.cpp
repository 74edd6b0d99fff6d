#include "reload/hot_reload.hpp"

#include "platform/files.hpp"

namespace dev {

using namespace engine;
using std::filesystem::path;

HotReload::HotReload(Program& program, Rewinder& rewinder, const ScriptPlayer& script)
    : program_{program}, rewinder_{rewinder}, script_{script}, on_disk_{program.game->rules},
      latest_{on_disk_} {
    if (script.script.setup.rules.contains("flow")) { // the program has the recording's
        fsm::Findings told_at_the_next_save;
        if (const SharedRules rules = program.game->read_rules(told_at_the_next_save))
            on_disk_ = latest_ = rules;
    }
    if (program.devices.window && !platform::in_browser())
        watch_.emplace(std::vector{program.game->assets, program.game->flow_file.value_or("")});
}

void HotReload::on_instance(Instance& /*instance*/) {
    was_replaying_ = true;
}

// A script's own reloads count as edits. A recording's are in the past.
void HotReload::on_input(const Input& input) {
    const auto* reload = std::get_if<std::shared_ptr<const Reload>>(&input);
    if (reload == nullptr || !script_.is_replaying() || script_.script.is_recording ||
        rewinder_.is_in_past())
        return;
    for (const auto& [name, file] : (*reload)->files) edits_[latest_->path_of(name)] = file;
    fsm::Findings told_by_the_script;
    if (const SharedRules rules = program_.game->changed(on_disk_, edits_, told_by_the_script))
        latest_ = rules;
}

void HotReload::on_frame() {
    if (!program_.devices.window || rewinder_.is_seeking() || program_.is_over()) return;
    // When the devices take over from a replay, so do the latest files.
    if (std::exchange(was_replaying_, program_.is_replaying()) && !was_replaying_) {
        send_difference();
        const std::vector<std::string> codes = program_.game->languages.codes();
        if (codes != program_.instance->settings().languages.codes())
            program_.send(std::make_shared<const LanguageList>(LanguageList{codes}));
    }
    if (!watch_ || platform::seconds_now() < next_look_) return;
    next_look_ = platform::seconds_now() + 0.2;
    reload(watch_->changed());
}

void HotReload::reload(const std::vector<path>& changed) {
    std::vector<path> reloaded, translations, others;
    for (const path& file : changed) {
        if (program_.devices.canvas.reload(file) || program_.devices.speaker.reload(file)) {
            reloaded.push_back(file);
        } else {
            (file.parent_path() == program_.game->assets / "text" ? translations : others)
                .push_back(file);
        }
    }
    if (!translations.empty() && reload_languages()) reloaded.push_back(translations.front());
    if (!others.empty() && reload_rules(others)) reloaded.push_back(others.front());
    if (!reloaded.empty())
        program_.notices.say("Reloaded " + platform::to_text(reloaded.back().filename()));
}

bool HotReload::reload_languages() {
    fsm::Findings findings;
    Languages& languages = program_.game->languages;
    languages.read(program_.game->assets, findings);
    for (const fsm::Finding& finding : findings) program_.notices.report(finding);
    program_.send(std::make_shared<const LanguageList>(LanguageList{languages.codes()}));
    return !fsm::has_error(findings);
}

// Any file may be one that the rules would now read, so they are all read again.
bool HotReload::reload_rules(const std::vector<path>& changed) {
    const auto was_saved = [&](const std::string& file) {
        return std::count(changed.begin(), changed.end(), platform::to_path(file)) > 0;
    };
    Files edits = edits_;
    std::erase_if(
        edits, [&](const auto& edit) { return was_saved(latest_->file_named(edit.first).name); });

    fsm::Findings findings;
    const std::string known = report_of(latest_->warnings);
    const SharedRules on_disk = program_.game->read_rules(findings);
    if (on_disk) {
        findings.clear(); // `use` gives those that still hold
        // A file that has gone from its folder stays in this run, since a screen may be using it.
        for (const auto& [file, source] : latest_->files) {
            if (latest_->listed.contains(file) && !on_disk->listed.contains(file))
                edits[file] = source;
        }
    }
    const bool has_changed = on_disk && use(on_disk, edits, findings);
    for (const fsm::Finding& finding : findings) {
        if (was_saved(finding.file) || known.find(finding.text()) == std::string::npos)
            program_.notices.report(finding);
    }
    return has_changed;
}

fsm::Findings HotReload::edit(const std::string& name, const std::string& text) {
    Files edits = edits_;
    edits[latest_->path_of(name)] = {"", text};
    fsm::Findings findings;
    use(on_disk_, edits, findings);
    return findings;
}

bool HotReload::use(const SharedRules& on_disk, const Files& edits, fsm::Findings& findings) {
    const SharedRules rules = program_.game->changed(on_disk, edits, findings);
    if (!rules) return false;
    on_disk_ = on_disk;
    edits_ = edits;
    return std::exchange(latest_, rules)->files != rules->files && send_difference();
}

bool HotReload::send_difference() {
    const Rulebook& running = *program_.instance->rules();
    Reload difference;
    for (const auto& [file, source] : latest_->files) {
        if (source.text != running.file_named(file).text)
            difference.files[running.name_of(file)] = source;
    }
    for (const auto& file : running.files) {
        if (!latest_->files.contains(file.first))
            difference.files[running.name_of(file.first)] = {};
    }
    if (difference.files.empty()) return false;
    rewinder_.forget_later_reloads(); // the same input is to play on under the latest rules
    program_.send(std::make_shared<const Reload>(std::move(difference)));
    return true;
}

} // namespace dev
