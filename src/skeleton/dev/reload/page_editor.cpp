#include "reload/page_editor.hpp"

#include "platform/files.hpp"
#include "platform/page.hpp"

namespace dev {

using namespace engine;
using platform::page::ask;

bool PageEditor::is_on_page() {
    return !ask("hasEditor").empty();
}

void PageEditor::on_instance(Instance& instance) {
    reverted_ = instance.reverted.connect([this](const fsm::Finding& why) {
        if (rewinder_.is_seeking() && rewinder_.is_in_past()) return; // the page was told before
        ask("showFindings", platform::to_text(platform::to_path(why.file).stem()), why.text());
    });
}

// The edits apply while the page's script is being fast-forwarded too, but not during a rewind.
void PageEditor::on_frame() {
    if (program_.is_over() || (rewinder_.is_seeking() && rewinder_.is_in_past())) return;
    take_edits("flow");
    for (const ChartSource& chart : program_.game->rules->charts) take_edits(chart.name);
    ask("showStack", program_.instance->screens().names());
}

void PageEditor::take_edits(const std::string& machine) {
    if (good_edits_.contains(machine)) show_running_edit(machine);
    for (std::string file; !(file = ask("takeEdit", machine)).empty();) {
        fsm::Findings findings;
        std::string text;
        try {
            text = read_content_file(platform::to_path(file)).text;
            findings = hot_reload_.edit(machine, text);
        } catch (const platform::Failure& failure) {
            findings = {failure.finding};
        }
        std::vector<std::string>& edits = good_edits_[machine];
        if (!fsm::has_error(findings)) edits.push_back(text);

        const std::string own_file = program_.game->rules->file_named(machine).name;
        std::erase_if(findings, [&](const fsm::Finding& finding) {
            return finding.file != own_file && finding.level != fsm::Level::error;
        });
        ask("showFindings", machine, report_of(findings));
        show_running_edit(machine);
    }
}

// They are counted from 1. It isn't always the latest: a rewind or an endless loop brings an
// earlier one back.
void PageEditor::show_running_edit(const std::string& machine) {
    const std::vector<std::string>& edits = good_edits_.at(machine);
    const auto found = std::find(edits.rbegin(), edits.rend(),
                                 program_.instance->rules()->file_named(machine).text);
    ask("showRunningEdit", machine, std::to_string(edits.rend() - found));
}

} // namespace dev
