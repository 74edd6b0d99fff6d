#include "engine/screen/screen_base.hpp"

#include "engine/input/input_state.hpp"
#include "engine/save/settings.hpp"
#include "engine/ui/widgets.hpp"

template class fsm::Stack<engine::ScreenBase>;

namespace engine {

using platform::Phase;

ScreenBase::ScreenBase(const PlayerSeats& players, const InputState& input,
                       const BasicSettings& settings)
    : players_{players}, settings_{settings}, input_{input}, gatherer_{players, input} {}

ScreenBase::~ScreenBase() = default;

// The manager calls this each time that the screen becomes active.
void ScreenBase::connect(Signals& signals, fsm::Wiring& wiring) {
    // The wiring's `on_button` connects. A screen's own `on_button` is a hook, called further down.
    const auto route = [this](const platform::ButtonEvent& event) { route_button(event); };
    wiring.on_button(signals.key, route);
    wiring.on_button(signals.mouse, route);
    wiring.on_button(signals.pad, route);
    wiring.on(signals.touch, [this](const platform::TouchEvent& event) { route_touch(event); });
    wiring.on(signals.pointer, [this](const platform::PointerEvent& event) {
        if (!event.deliberate) return;
        if (list_ != nullptr) list_->on_pointer(event.at);
        on_pointer(event.at);
    });
    wiring.on(signals.text, [this, &wiring](const std::string& text) {
        // A key that was pressed for the screen before types nothing into this one.
        const std::optional<Button> key = input_.typing_key();
        if (!key || wiring.is_held(platform::ButtonEvent{*key}.id())) on_text(text);
    });
    wiring.on(signals.wheel, [this](int turns) {
        if (list_ != nullptr) list_->on_wheel(turns);
        on_wheel(turns);
    });
    wiring.on(signals.tick, [this] { // for its list; the manager itself calls `on_tick`
        if (list_ == nullptr) return;
        // The list's layout must not change while a finger is on it.
        if (!stroke_) list_->on_device(input_.last_device(), settings_.large_menus);
        list_->on_tick();
    });
    wiring.on(signals.focus, [this](bool gained) {
        if (!gained) on_focus_lost();
    });
    wiring.on(signals.unplugged, [this] { on_unplugged(); });

    stroke_.reset();
    gatherer_.resume();
}

void ScreenBase::route_button(const platform::ButtonEvent& event) {
    if (event.phase == Phase::release) return;
    source_ = players_.source_of(event.button, event.pad);
    if (event.phase == Phase::press) {
        claimed_ = false;
        on_button(event.button);
        if (!claimed_ && event.button == platform::mouse::left) route_click(event.pointer);
        if (claimed_) return; // one of those two has called `claim_press`
    }
    if (event.button == platform::key::backspace) on_erase();
    act(event.button, event.phase == Phase::repeat);
}

// Looks the button up in the player's bindings. It may have several meanings: Escape is both Back
// and Pause.
void ScreenBase::act(Button button, bool repeat) {
    const bool is_letter =
        button.device == Device::keyboard && button.code <= platform::key::letter('Z').code;
    if (wants_text() && (is_letter || button == platform::key::space)) return;

    for (const ActionId meaning : players_.keymap_of(source_).meanings(button)) {
        if (repeat && !meaning.is_direction()) continue;
        gatherer_.note_press(meaning, button, source_); // for `take_controls`
        if (meaning.is_command()) {
            if (list_ != nullptr) list_->on_command(meaning.as<Command>(), repeat);
            on_command(meaning.as<Command>());
        } else {
            on_any_action(meaning);
        }
    }
}

void ScreenBase::route_touch(const platform::TouchEvent& event) {
    const float tap_reach = ui_size(24);
    source_ = {Device::touch};
    if (event.phase == Phase::press) {
        claimed_ = false;
        on_button(platform::finger);
        stroke_ = claimed_ ? std::nullopt : std::optional{Stroke{event.finger, event.at, event.at}};
        if (stroke_ && list_ != nullptr) list_->on_pointer(event.at);
    } else if (!stroke_ || stroke_->finger != event.finger) {
        return;
    } else if (event.phase == Phase::repeat) {
        stroke_->is_drag = stroke_->is_drag || (event.at - stroke_->from).length() > tap_reach;
        const float by = event.at.y - std::exchange(stroke_->last, event.at).y;
        if (stroke_->is_drag && list_ != nullptr) list_->on_drag(by);
    } else if (const Stroke ended = *std::exchange(stroke_, std::nullopt); !ended.is_drag) {
        route_click(ended.from);
    }
}

// Clicks in the letterbox bars are ignored.
void ScreenBase::route_click(Point at) {
    if (!screen_rect().contains(at)) return;
    if (list_ != nullptr) list_->on_click(at);
    on_click(at);
}

void ScreenBase::give_input_to(ListBox& list) {
    list_ = &list;
    list.on_device(input_.last_device(), settings_.large_menus);
}

Gatherer::Gathered ScreenBase::take_gathered(std::optional<std::size_t> player) {
    has_taken_controls_ = true;
    if (!player) return gatherer_.take();
    const std::optional<InputSource> source = players_.source_of(*player);
    return source ? gatherer_.take(*source) : Gatherer::Gathered{};
}

void ScreenBase::draw_hint(Canvas& canvas, const Text& text) const {
    draw_hint(canvas, text, canvas.look().faint);
}

void ScreenBase::draw_hint(Canvas& canvas, const Text& text, Color tint) const {
    const Rect screen = screen_rect();
    const Text hint = settings_.keymap.fill_in(text, input_.last_device());
    const float size = ui_size(settings_.large_menus ? 24 : 16);
    const float fit = (screen.w - ui_size(16)) / std::max(1.0F, prompt_width(canvas, hint, size));
    // The bar covers any prompt of a screen beneath.
    canvas.fill({0, screen.h - ui_size(42), screen.w, ui_size(42)}, canvas.look().base);
    draw_prompt(canvas, hint, {screen.w / 2, screen.h - ui_size(22)}, size * std::min(fit, 1.0F),
                tint);
}

} // namespace engine
