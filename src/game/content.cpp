#include "game/content.hpp"

#include "game/playable.hpp"
#include "game/view/scene.hpp"
#include "game/view/sounds.hpp"
#include "game/view/title_art.hpp"

namespace game {

std::shared_ptr<const Rules> Content::joined_rules() const {
    if (fsm::has_error(findings())) return nullptr;
    const Rules joined{*heroine, cast->charts, cast->creatures,
                       *arenas,  *waves,       difficulties->levels};
    check_playable(joined, findings());
    return std::make_shared<const Rules>(joined);
}

std::vector<std::string> Content::pictures() const {
    std::vector<std::string> names = scene_pictures(*rules);
    for (const std::string& name : poses.all()) names.push_back(name);
    names.insert(names.end(), {"ui/backdrop", "ui/medals", "ui/trophy"});
    return names;
}

std::vector<std::string> Content::sounds() const {
    std::vector<std::string> names = effects();
    for (const std::string& name : tracks()) names.push_back(name);
    return names;
}

std::vector<std::string> Content::tracks() const {
    return all_music(*rules);
}

std::vector<std::string> Content::effects() {
    std::vector<std::string> names = all_sounds();
    names.insert(names.end(),
                 {"ui/move", "ui/confirm", "ui/back", "ui/count", "ui/record", "ui/secret"});
    return names;
}

std::vector<Canvas::Drawing> Content::rehearsals() const {
    std::vector<Canvas::Drawing> drawings = scene_rehearsals(*rules, poses);
    drawings.emplace_back(rehearse_title);
    return drawings;
}

} // namespace game
