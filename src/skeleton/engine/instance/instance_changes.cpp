// The inputs that don't come from the pump: a new day, and files that have changed.
#include "engine/instance/instance.hpp"
#include "platform/files.hpp"

namespace engine {

void Instance::take_change(const Input& change) {
    if (const auto* day = std::get_if<Date>(&change)) now_.today = *day;
    if (const auto* edit = std::get_if<std::shared_ptr<const Reload>>(&change))
        reload((*edit)->files);
    if (const auto* list = std::get_if<std::shared_ptr<const LanguageList>>(&change))
        use_languages((*list)->codes);
    if (const auto* load = std::get_if<std::shared_ptr<const Load>>(&change)) {
        const auto& [name, text] = **load;
        if (!saves_.files().contains(name))
            throw platform::Failure{name, "no saved file has that name"};
        saves_.files().at(name)->load({name, text});
    }
}

void Instance::reload(const Files& changes) {
    SharedRules rules = game_.changed(rules_, changes);
    for (const auto& [path, source] : rules_->files) {
        if (rules->files.contains(path) && rules->files.at(path).text != source.text)
            earlier_[path].push_back(source);
    }
    use_rules(std::move(rules));
}

// No checker can know that a guard will hold for ever. A replay meets the same fault, and so comes
// out the same.
void Instance::revert(const fsm::EndlessLoop& loop) {
    for (auto& [path, versions] : earlier_) {
        if (versions.empty() || versions.back().name != loop.file) continue;
        use_rules(game_.changed(rules_, {{path, versions.back()}}));
        versions.pop_back();
        const fsm::Finding finding{.file = loop.file,
                                   .line = loop.line,
                                   .kind = "loop",
                                   .message = "the version before is back, because " + loop.cause};
        if (outputs_.notices != nullptr) outputs_.notices->report(finding);
        return reverted.emit(finding);
    }
    throw loop;
}

void Instance::use_rules(SharedRules rules) {
    rules_ = std::move(rules);
    game_.replace_content(*screens_, *rules_);
    screens_->set_flow(rules_->flow);
}

void Instance::use_languages(const std::vector<std::string>& codes) {
    settings_->languages.take(codes, game_.languages);
    apply_settings();
}

} // namespace engine
