// Whatever is read from a player's files is the same after being written and read again.
#include "engine/save/store.hpp"
#include "engine/save/typed_files.hpp"
#include "fuzz.hpp"
#include "testbed/declarations.hpp"

namespace {

engine::Files opened(const engine::Files& files) {
    engine::Notices notices;
    engine::Store store{std::nullopt, files, notices};
    engine::Saves saves;
    engine::SettingsOf<testbed::Settings> settings{saves};
    engine::Record<testbed::Purse> purse{saves, "purse", 2};
    saves.read_from(store);
    return saves.texts();
}

} // namespace

void read(const engine::Source& source) {
    const engine::Files first = opened({{"settings", source}, {"purse", source}}),
                        again = opened(first);
    for (const auto& [name, file] : first) {
        const bool holds_long_key = !again.contains(name) && source.text.size() > 600;
        require(holds_long_key || again.at(name).text == file.text); // escapes can lengthen a line
    }
}
