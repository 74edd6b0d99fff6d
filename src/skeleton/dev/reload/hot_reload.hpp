// Puts edits into the running game. A picture, a sound or a font is simply replaced. A change to
// the rules can change the run, so it is sent as an input, and a recording has it.
#pragma once

#include "reload/folder_watch.hpp"
#include "rewind/rewinder.hpp"

namespace dev {

class HotReload : public engine::Observer {
public:
    HotReload(engine::Program& program, Rewinder& rewinder, const engine::ScriptPlayer& script);

    void reload(const std::vector<std::filesystem::path>& changed);
    // For a text that isn't on disk. It holds until that file is next saved. An error changes
    // nothing.
    fsm::Findings edit(const std::string& name, const std::string& text);

    void on_instance(engine::Instance& instance) override;
    void on_input(const engine::Input& input) override;
    void on_frame() override;

private:
    [[nodiscard]] bool reload_languages();
    [[nodiscard]] bool reload_rules(const std::vector<std::filesystem::path>& changed);
    bool use(const engine::SharedRules& on_disk, const engine::Files& edits,
             fsm::Findings& findings);
    bool send_difference();

    engine::Program& program_;
    Rewinder& rewinder_;
    const engine::ScriptPlayer& script_;
    std::optional<FolderWatch> watch_;
    double next_look_ = 0; // in seconds

    engine::SharedRules on_disk_, latest_; // the last good ones, and those with the edits
    engine::Files edits_;                  // by path
    bool was_replaying_ = false;
};

} // namespace dev
