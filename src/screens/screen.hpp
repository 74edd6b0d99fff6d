// Every screen includes this. It brings the base class, the context and the widgets.
#pragma once

#include "engine/screen/screen_of.hpp"
#include "engine/ui/widgets.hpp"
#include "game/context.hpp"
#include "game/look.hpp"

namespace screens {

using namespace engine; // Command, Canvas, seconds and the like
using namespace game;   // Context, Action, color

// A screen lists the events that it raises, those that its constructors take, and the answers that
// it hears: `class Menu : public Raises<Ask, Back>, public Takes<Pause>, public Hears<Answer>`.
template <class... Events>
using Raises = fsm::Raises<ScreenOf<Context>, Events...>;

// An event says what happened, and assets/flow.toml says which screen follows. Nearly every screen
// has this one. Any other is in its screen's file, or in `events` if two screens use it.
struct Back {};

// Three screens come with every game. Question takes the first of these, and gives the second.
struct Ask {
    Text question, warning;
};

struct Answer {
    bool yes;
};

// Options and KeyPrompt share these two.
struct Rebind {
    ActionId action;
};

struct KeyChosen {
    ActionId action;
    Button button;
};

using Manager = ManagerOf<Context>;
using Kind = Manager::Kind; // how to make one screen, and the events that it raises and takes

// The build writes this. It calls the function at the end of each screen's file.
[[nodiscard]] std::vector<Kind> all();
[[nodiscard]] Manager::Actions row_actions(); // none, unless one of these files defines it

} // namespace screens
