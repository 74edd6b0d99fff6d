// What every screen derives from, and all that the loop and the observers see of one. It turns the
// raw signals into handlers that are easy to write.
#pragma once

#include "engine/input/gatherer.hpp"
#include "engine/ui/screen_areas.hpp"
#include "fsm/chart/chart_table.hpp"
#include "fsm/flow/mistakes.hpp"
#include "fsm/flow/stack.hpp"

namespace engine {

struct BasicSettings;

// What a screen tells its observers: the trace and the inspector.
struct Fact {
    std::string name, value;
};

// A copy of an actor's state that knows where the real one lives, so that its steps can be heard.
struct SeenState : fsm::ChartState {
    SeenState() = default;
    template <class Actor>
    SeenState(const Actor& actor) : ChartState(actor), home{&actor.chosen} {}

    const fsm::StateSet* home = nullptr; // only ever compared
};

struct ActorInfo {
    int id;
    std::string name;
    Rect box;
    const fsm::ChartTable* chart = nullptr; // if it has one
    SeenState state;
};

class ScreenBase : public fsm::State<platform::Signals> {
public:
    ScreenBase(const PlayerSeats& players, const InputState& input, const BasicSettings& settings);
    ~ScreenBase() override;

    virtual void draw(Canvas& canvas) const = 0;

    virtual void on_command(Command /*command*/) {} // a held direction repeats; nothing else does
    virtual void on_button(Button /*button*/) {}    // any press, before what it means
    virtual void on_click(Point /*at*/) {}          // or a tap
    virtual void on_pointer(Point /*at*/) {}        // the mouse has moved
    virtual void on_wheel(int /*turns*/) {}
    virtual void on_text(const std::string& /*text*/) {}
    virtual void on_erase() {} // Backspace, which repeats
    virtual void on_focus_lost() {}
    virtual void on_unplugged() {}

    // The mouse's left button, or a finger. Each press ends in one `up` or one `cancel`. It is
    // cancelled if the screen changes or the window loses the focus.
    virtual void on_pointer_down(Point /*at*/) {}
    virtual void on_pointer_drag(Point /*at*/) {}
    virtual void on_pointer_up(Point /*at*/) {}
    virtual void on_pointer_cancel() {}

    // Turns text input on, and stops letters from meaning directions. `on_text` then gets each
    // character, also from an input method, dead keys and Ctrl+V.
    [[nodiscard]] virtual bool wants_text() const { return false; }
    // In a browser, takes the keys that mean nothing to the game too, such as Tab.
    [[nodiscard]] virtual bool wants_every_key() const { return false; }
    // Puts the game's actions on a touch screen. It is so for a screen that takes its controls.
    [[nodiscard]] virtual bool wants_touch_controls() const { return has_taken_controls_; }
    // In a browser, has the player asked before the page is closed or reloaded.
    [[nodiscard]] virtual bool has_unsaved_progress() const { return false; }

    [[nodiscard]] virtual std::vector<Fact> facts() const { return {}; }
    [[nodiscard]] virtual std::vector<ActorInfo> actors() const { return {}; }
    [[nodiscard]] const ScreenAreas& all_areas() const { return areas_; }
    [[nodiscard]] bool is_dragged_by(std::optional<int> finger) const; // or by the mouse

    // A screen's own takes the event that popped the one above. This lets a mistake in it be named.
    void on_answer(fsm::NoAnswer /*none*/) {}

    void connect(Signals& signals, fsm::Wiring& wiring) final;
    void suspend_input(); // another screen is about to be active

protected:
    void give_input_to(ListBox& list);
    // Offers buttons, cards and the like, in place of those before. The screen draws them itself.
    // It is safe to call in each tick, and from a `choose` or a `drop`.
    void set_areas(std::vector<LabelledArea> areas) { areas_.set_own(std::move(areas)); }
    [[nodiscard]] const std::vector<LabelledArea>& areas() const { return areas_.own(); }
    [[nodiscard]] const LabelledArea* area_at(Point at) const; // null if there is none
    // In on_button, on_pointer_down or on_click: the press is to mean nothing more. Call it as a
    // drag begins, so that it isn't also a click, an action or a touch control's press.
    void claim_press() { claimed_ = true; }
    void draw_hint(Canvas& canvas, const Text& text) const; // a prompt along the bottom
    void draw_hint(Canvas& canvas, const Text& text, Color tint) const;

    [[nodiscard]] Gatherer::Gathered take_gathered(std::optional<std::size_t> player);
    // In a handler of a press or a click: where that came from.
    [[nodiscard]] InputSource input_source() const { return source_; }

private:
    virtual void on_any_action(ActionId action) = 0; // ScreenOf hands it on in the game's own enum

    // A press of the pointer, until it ends.
    struct Stroke {
        std::optional<int> finger; // none for the mouse
        Point from, last;
        bool is_claimed = false, is_drag = false;
    };

    void route_button(const platform::ButtonEvent& event);
    void act(Button button, bool repeat);
    void tick_areas();

    // In screen_pointer.cpp.
    void route_move(const platform::PointerEvent& event);
    void route_left_button(const platform::ButtonEvent& event);
    void route_touch(const platform::TouchEvent& event);
    void route_click(Point at);
    void hover(Point at);
    void press_pointer(std::optional<int> finger, Point at);
    void drag_pointer(Point at);
    void release_pointer();
    void cancel_pointer();

    const PlayerSeats& players_;
    const BasicSettings& settings_;
    InputSource source_;
    const InputState& input_;
    Gatherer gatherer_;
    ScreenAreas areas_;
    std::optional<Stroke> stroke_;
    bool claimed_ = false, has_taken_controls_ = false;
};

using Screens = fsm::Stack<ScreenBase>;

} // namespace engine

extern template class fsm::Stack<engine::ScreenBase>; // compiled once, and not by each screen
