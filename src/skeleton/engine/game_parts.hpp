// What a game's `main` tells the engine.
#pragma once

#include "engine/save/typed_files.hpp"
#include "engine/start/launch.hpp"

namespace engine {

template <class Manager>
struct GameParts {
    Look look;
    std::string music; // under assets/sounds, if there is any
    std::vector<typename Manager::Kind> screens;
    typename Manager::Actions row_actions;
    std::vector<MakePlugin> observers; // tools that watch the game, such as the inspector
    std::vector<OwnFlag> flags;        // their values are in `context().flags`
};

// The rest is advanced. It wraps a game's own types in the plain interface of AnyGame.

// A run's context, and the content that this refers to.
template <class Context>
struct ContextHolder {
    using Content = typename Context::Content;

    ContextHolder(const BasicContext& basics, SettingsFile& settings, const Rulebook& rulebook)
        : content{static_cast<const Content&>(*rulebook.content)},
          context{
              {basics, static_cast<SettingsOf<typename Context::Settings>&>(settings), *content}} {}

    std::optional<Content> content; // so that another can be made in the same place
    Context context;
};

// A base class is made before those that follow it, so the context outlives the screens.
template <class Manager, class Context = typename Manager::ContextType>
struct ScreensOf final : ContextHolder<Context>, Manager {
    ScreensOf(const BasicContext& basics, SettingsFile& settings, const Rulebook& rulebook,
              platform::Signals& signals, const GameParts<Manager>& parts)
        : ContextHolder<Context>{basics, settings, rulebook},
          Manager{this->context, signals, parts.screens, parts.row_actions} {}
};

template <class Manager, class Context = typename Manager::ContextType>
class GameOf final : public AnyGame {
    using Content = typename Context::Content;
    static_assert(
        std::is_base_of_v<DeclaredFiles, Content>,
        "Content must derive from engine::ContentOf<Content>; see the skeleton's changelog");
    static_assert(std::is_copy_constructible_v<Content>,
                  "each run copies the Content, so it must allow that");

public:
    explicit GameOf(GameParts<Manager> parts) : parts_{std::move(parts)} {
        [[maybe_unused]] const typename Context::Settings
            defaults; // throws if an action has no row
        look = parts_.look;
        music = parts_.music;
        vocabulary = Manager::describe(parts_.screens, parts_.row_actions);
        vocabulary.advice_for_new_state =
            "If it is new, end its file in src/screens with `Kind NAME_screen() { return "
            "Manager::kind_of<ItsClass>(); }`. If you have src/screens/all.cpp, list that there.";
    }

    [[nodiscard]] std::unique_ptr<SettingsFile> make_settings(Saves& saves) const override {
        return std::make_unique<SettingsOf<typename Context::Settings>>(saves);
    }

    [[nodiscard]] std::unique_ptr<Screens> make_screens(const BasicContext& basics,
                                                        SettingsFile& settings,
                                                        const Rulebook& rulebook,
                                                        platform::Signals& signals) const override {
        return std::make_unique<ScreensOf<Manager>>(basics, settings, rulebook, signals, parts_);
    }

    void replace_content(Screens& screens, const Rulebook& rulebook) const override {
        static_cast<ScreensOf<Manager>&>(screens).content.emplace(
            static_cast<const Content&>(*rulebook.content));
    }

private:
    void build_content(ContentReader& reader, Rulebook& rulebook) const override {
        const auto content = std::make_shared<Content>(Content{{reader}});
        if (fsm::has_error(reader.findings)) return;
        rulebook.content = content;
        rulebook.pictures = content->pictures();
        rulebook.sounds = content->sounds();
        rulebook.content_hash = content->fingerprint();
    }

    GameParts<Manager> parts_;
};

} // namespace engine
