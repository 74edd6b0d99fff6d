// The bridge to a web page that has an editor beside the game, as the playground does. It takes the
// page's edits of the flow and the charts, and tells the page what came of them.
#pragma once

#include "reload/hot_reload.hpp"

namespace dev {

class PageEditor : public engine::Observer {
public:
    PageEditor(engine::Program& program, HotReload& hot_reload, const Rewinder& rewinder)
        : program_{program}, hot_reload_{hot_reload}, rewinder_{rewinder} {}

    [[nodiscard]] static bool is_on_page();

    void on_instance(engine::Instance& instance) override;
    void on_frame() override;

private:
    void take_edits(const std::string& machine);
    void show_running_edit(const std::string& machine);

    engine::Program& program_;
    HotReload& hot_reload_;
    const Rewinder& rewinder_;
    std::map<std::string, std::vector<std::string>> good_edits_; // of each machine
    fsm::Connection reverted_;
};

} // namespace dev
