#include "engine/replay/script_player.hpp"

#include "platform/files.hpp"

namespace engine {
namespace {

std::size_t required_index_of(const SelectItem& item, const Screens& screens) {
    if (const std::optional<std::size_t> index = index_of(item, screens)) return *index;
    const std::vector<std::string> labels = screens.top().state->all_areas().labels();
    throw platform::Failure{"", screens.vocabulary().states[screens.top().id] + " has no item '" +
                                    item.label + "'; it has " +
                                    (labels.empty() ? "none" : fsm::joined(labels, ", "))};
}

// The first words of the message for a line that can't be followed.
std::string complaint_about(const Script::Action& action) {
    const Input* input = std::get_if<Input>(&action);
    if (const auto* load = std::get_if<std::shared_ptr<const Load>>(input))
        return "can't load '" + (*load)->name + "': ";
    const auto* reload = std::get_if<std::shared_ptr<const Reload>>(input);
    if (reload == nullptr) return "";
    const auto name_of = [](const auto& file) { return file.first; };
    return "can't reload '" + fsm::joined((*reload)->files, "' and '", name_of) + "': ";
}

} // namespace

bool ScriptPlayer::intercept(const RawInput& input, From from) {
    if (from == From::script || !is_replaying()) return false;
    if (std::holds_alternative<Tick>(input)) play_step();
    return !std::holds_alternative<platform::CloseRequest>(input) &&
           !is_press_of(platform::fullscreen_key, input);
}

// Watching a recording changes none of the player's files. Play after its end does, in a window
// that was given a folder.
void ScriptPlayer::limit(Outputs& outputs) {
    if (!script.is_recording) return;
    if (is_replaying()) outputs.clipboard.reset();
    if (is_replaying() || !program_.flags.data_dir || !program_.devices.window)
        outputs.store = &recorded_files_;
}

void ScriptPlayer::play_step() {
    if (program_.is_over()) return;
    const Step step = steps_done_ + 1;
    Input last = Tick{};
    for (; next_line_ < script.lines.size() && script.lines[next_line_].step == step &&
           !program_.is_over();
         ++next_line_) {
        const Script::Line& line = script.lines[next_line_];
        try {
            play_action(line.action, *program_.instance, [&](const Input& input) {
                ends_step(input) ? void(last = input) : pass(input);
            });
        } catch (const platform::Failure& failure) {
            const std::string complaint = complaint_about(line.action);
            if (complaint.empty() && !failure.finding.file.empty()) throw; // the game's own fault
            throw platform::Failure{script.name, complaint + failure.finding.message, line.number};
        }
    }
    pass(last);
    steps_done_ = step;
    if (!is_replaying()) program_.follow_devices();
}

void ScriptPlayer::pass(const Input& input) {
    const RawInput* raw = std::get_if<RawInput>(&input);
    if (raw == nullptr || !program_.is_intercepted(*raw, From::script)) program_.send(input);
}

std::optional<std::size_t> index_of(const SelectItem& item, const Screens& screens) {
    const std::vector<std::string> labels = screens.top().state->all_areas().labels();
    const auto found = std::find(labels.begin(), labels.end(), item.label);
    if (found == labels.end()) return std::nullopt;
    return static_cast<std::size_t>(found - labels.begin());
}

void play_action(const Script::Action& action, const Instance& instance,
                 const std::function<void(const Input&)>& send) {
    if (const Input* input = std::get_if<Input>(&action)) return send(*input);
    const auto& item = std::get<SelectItem>(action);
    const Screens& screens = instance.screens();
    const auto areas = [&]() -> const ScreenAreas& { return screens.top().state->all_areas(); };

    // To point at an item that is out of sight, the keys first scroll to it.
    const std::size_t index = required_index_of(item, screens);
    if (!item.by_pointer || !areas().shows(index)) {
        const std::optional<std::vector<Command>> way = areas().way_to(index);
        if (!way)
            throw platform::Failure{"", "the keys can't reach '" + item.label + "'; use 'point'"};
        for (const Command direction : *way) {
            const Button button = instance.keymap().row(direction).buttons.at(0);
            send(platform::ButtonChange{button, fsm::Phase::press});
            send(platform::ButtonChange{button, fsm::Phase::release});
        }
    }
    if (!item.by_pointer || instance.is_over()) return;
    const Point at = areas().point_on(required_index_of(item, screens));
    send(platform::PointerMove{static_cast<int>(at.x), static_cast<int>(at.y)});
}

} // namespace engine
