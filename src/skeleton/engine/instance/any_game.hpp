// A game as the engine sees it: its code, without its own types, and what it reads from its assets.
// The engine is compiled once for all games, so game_parts.hpp fills in the virtual functions.
#pragma once

#include "engine/data/content_reader.hpp"
#include "engine/screen/context.hpp"
#include "engine/screen/screen_base.hpp"

namespace engine {

class DeclaredFiles;

// One version of the flow, the charts and the data files, and all that is built from them. It never
// changes: an edit makes another.
struct Rulebook {
    Files files; // by their paths under `assets`
    Paths listed;
    fsm::Flow flow;
    std::vector<ChartSource> charts;
    std::shared_ptr<const DeclaredFiles> content; // the game's own Content
    std::vector<std::string> pictures, sounds;    // that it requires
    std::uint64_t content_hash = 0;
    fsm::Findings warnings;

    [[nodiscard]] std::string hash() const; // of all that can change a run

    // A script calls the flow "flow", a chart by its name, and any other file by its path.
    [[nodiscard]] std::string path_of(const std::string& name) const;
    [[nodiscard]] std::string name_of(const std::string& path) const;
    [[nodiscard]] Source file_named(const std::string& name) const; // with no text if there is none
};

using SharedRules = std::shared_ptr<const Rulebook>;

class AnyGame {
public:
    AnyGame() = default;
    AnyGame(const AnyGame&) = delete;
    AnyGame& operator=(const AnyGame&) = delete;
    virtual ~AnyGame() = default;

    Look look;
    std::string music;
    fsm::Vocabulary vocabulary;

    std::filesystem::path assets;
    std::optional<std::filesystem::path> flow_file; // in place of the one in `assets`
    Languages languages;
    SharedRules rules; // as they were when the program started

    // Each returns null if it adds an error to the findings. `changes` go by a script's names.
    [[nodiscard]] SharedRules read_rules(fsm::Findings& findings, const Source& own_flow = {});
    [[nodiscard]] SharedRules changed(const SharedRules& before, const Files& changes,
                                      fsm::Findings& findings);
    [[nodiscard]] SharedRules changed(const SharedRules& before, const Files& changes); // or throws

    [[nodiscard]] virtual std::unique_ptr<SettingsFile> make_settings(Saves& saves) const = 0;
    // Makes the game's context too, which lives as long as the screens.
    [[nodiscard]] virtual std::unique_ptr<Screens>
    make_screens(const BasicContext& basics, SettingsFile& settings, const Rulebook& rulebook,
                 platform::Signals& signals) const = 0;
    virtual void replace_content(Screens& screens, const Rulebook& rulebook) const = 0;

private:
    virtual void build_content(ContentReader& reader, Rulebook& rulebook) const = 0;
    [[nodiscard]] SharedRules build(ContentReader reader, fsm::Findings& findings);

    std::vector<SharedRules> built_; // so that a replay needn't build them again
};

} // namespace engine
