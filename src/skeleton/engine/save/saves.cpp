#include "engine/save/saves.hpp"

#include "engine/data/script.hpp"
#include "engine/save/record_file.hpp"
#include "engine/save/store.hpp"
#include "fsm/text.hpp"
#include "platform/files.hpp"

namespace engine {

void Saves::register_file(const std::string& name, RecordFile& file) {
    const auto refuse = [&](const std::string& cause) {
        throw std::logic_error{"the record '" + name + "' " + cause};
    };
    if (closed_) refuse("must be a member of the context, or recordings couldn't embed it");
    if (!can_embed(name))
        refuse("needs another name: up to 64 of a to z, digits, _ and -, and not a word of a "
               "recording's");
    if (name == "window" || name == "flow" || !files_.try_emplace(name, &file).second)
        refuse("needs another name: that one is taken");
}

void Saves::read_from(Store& store) {
    for (const auto& file : files_) file.second->read_from(store);
    for (const auto& [name, file] : store.files_in_memory()) {
        if (files_.contains(name)) continue;
        throw platform::Failure{
            file.name,
            "this game has no file named '" + name + "'; it has flow, " +
                fsm::joined(files_, ", ", [](const auto& each) { return each.first; }),
            static_cast<int>(file.text.find_first_not_of('\n')) + 1};
    }
}

Files Saves::texts() const {
    Files texts;
    for (const auto& [name, file] : files_) {
        if (std::string text = file->text(); !text.empty()) texts[name] = {name, std::move(text)};
    }
    return texts;
}

} // namespace engine
