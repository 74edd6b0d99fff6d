#include "game/view/poses.hpp"

#include "engine/data/text.hpp"
#include "fsm/text.hpp"
#include "platform/bitmap.hpp"
#include "platform/files.hpp"

namespace game {

Poses::Poses(const std::filesystem::path& art, const Rules* rules, fsm::Findings& findings) {
    if (rules == nullptr) return;
    find(art, "heroine", *rules->heroine, findings);
    for (const Creature& creature : rules->creatures)
        find(art, creature.name, rules->charts[creature.chart], findings);
}

void Poses::find(const std::filesystem::path& art, const std::string& creature,
                 const fsm::ChartTable& chart, fsm::Findings& findings) {
    for (const fsm::ChartTable::State& state : chart.states) {
        if (state.children != 0) continue;
        const std::string first = creature + "/" + fsm::lower_case(state.spec.name);

        Frames frames;
        for (std::string name = first; platform::Picture::exists(art / platform::to_path(name));) {
            frames.push_back(name);
            name = first + "_" + std::to_string(frames.size() + 1);
        }
        if (frames.empty()) {
            wanted_.push_back(first);
            fsm::Report{chart.spec.file, findings}.warning(
                state.spec.line, engine::no_picture,
                state.spec.name + " has no picture; add art/" + first + ".svg or .png");
            continue;
        }
        wanted_.insert(wanted_.end(), frames.begin(), frames.end());
        frames_[{creature, state.spec.name}] = frames;
        stand_ins_.try_emplace(creature, frames);
    }
    stand_ins_.try_emplace(creature, Frames{wanted_.back()}); // which is drawn as a placeholder
}

std::string_view Poses::frame(const std::string& creature, const std::string& state,
                              int number) const {
    const auto own = frames_.find({creature, state});
    const Frames& frames = own != frames_.end() ? own->second : stand_ins_.at(creature);
    return frames[static_cast<std::size_t>(number) % frames.size()];
}

} // namespace game
