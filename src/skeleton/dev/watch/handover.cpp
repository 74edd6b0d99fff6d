#include "watch/handover.hpp"

#include "engine/data/script.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <fstream>

namespace dev {
namespace {

namespace fs = std::filesystem;

void edit_recording(const fs::path& file, const std::function<void(engine::Script&)>& edit) {
    using namespace engine;
    Script script = parse_script(read_source(file, max_script_bytes));
    edit(script);
    std::string text = header_of(script.setup);
    for (const Script::Line& line : script.lines) {
        if (line.step <= script.last_step) text += lines_of(line.step, line.action);
    }
    platform::write_file(file, text + last_line_of(script.last_step, true));
}

// A recording holds each file that was reloaded as it was then, and the new code may refuse that.
void forget_reloads(engine::Script& script) {
    script.setup.rules.clear();
    std::erase_if(script.lines, [](const engine::Script::Line& line) {
        const auto* input = std::get_if<engine::Input>(&line.action);
        return std::get_if<std::shared_ptr<const engine::Reload>>(input) != nullptr;
    });
}

} // namespace

Handover take_over(const fs::path& folder, engine::Flags& flags) {
    Handover handover;
    if (Progress last; std::ifstream{folder / "progress"} >> last.done >> last.safe)
        handover.crash = last;
    const bool is_new_program = fs::remove(folder / "rebuilt");
    fs::create_directories(folder);
    platform::write_file(folder / "progress", "0 -1");

    const fs::path played = folder / "played.txt";
    flags.record = folder / "now.txt";
    if (!fs::exists(played) && fs::exists(*flags.record)) {
        fs::rename(*flags.record, played);
        fs::rename(folder / "now.path", folder / "played.path");
        // A step that crashed is left out, since a replay of it wouldn't make its saves.
        if (const auto crash = handover.crash)
            edit_recording(played, [&](engine::Script& script) { script.last_step = crash->done; });
    }
    if (is_new_program) handover.crash.reset();
    if (!fs::exists(played)) return {};
    if (handover.crash && handover.crash->safe < 0) {
        edit_recording(played, forget_reloads);
        handover.crash.reset();
    }

    if (!flags.play && !flags.data_dir) flags.data_dir = platform::preference_folder();
    flags.play = played;
    flags.for_plugins["from"] = "0";
    std::ifstream path{folder / "played.path"};
    std::string stack;
    for (Step step = 0; path >> step >> stack;) handover.path[step] = stack;
    return handover;
}

} // namespace dev
