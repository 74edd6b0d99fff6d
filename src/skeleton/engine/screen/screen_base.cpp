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
    wiring.on(signals.pointer, [this](const platform::PointerEvent& event) { route_move(event); });
    wiring.on(signals.text, [this, &wiring](const std::string& text) {
        // A key that was pressed for the screen before types nothing into this one.
        const std::optional<Button> key = input_.typing_key();
        if (!key || wiring.is_held(platform::ButtonEvent{*key}.id())) on_text(text);
    });
    wiring.on(signals.wheel, [this](int turns) {
        if (areas_.list() != nullptr) areas_.list()->on_wheel(turns);
        on_wheel(turns);
    });
    wiring.on(signals.tick, [this] { tick_areas(); }); // the manager itself calls `on_tick`
    wiring.on(signals.focus, [this](bool gained) {
        if (gained) return;
        cancel_pointer();
        on_focus_lost();
    });
    wiring.on(signals.unplugged, [this] { on_unplugged(); });

    gatherer_.resume();
}

void ScreenBase::suspend_input() {
    gatherer_.suspend();
    cancel_pointer();
}

void ScreenBase::route_button(const platform::ButtonEvent& event) {
    source_ = players_.source_of(event.button, event.pad);
    claimed_ = false;
    if (event.phase == Phase::press) on_button(event.button);
    if (!claimed_ && event.button == platform::mouse::left) route_left_button(event);
    if (claimed_ || event.phase == Phase::release) return; // a hook may call `claim_press`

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
        if (meaning.is_command() && areas_.on_command(meaning.as<Command>(), repeat)) return;
        gatherer_.note_press(meaning, button, source_); // for `take_controls`
        meaning.is_command() ? on_command(meaning.as<Command>()) : on_any_action(meaning);
    }
}

void ScreenBase::tick_areas() {
    const Device device = input_.last_device();
    // The layout must not change while a finger is on it.
    if (!stroke_ || !stroke_->finger) areas_.on_device(device, settings_.large_menus);
    if (areas_.list() != nullptr) areas_.list()->on_tick();
    // An area may have come under a pointer that lies still.
    if (const auto at = input_.pointer(); at && device == Device::mouse) areas_.hover(*at);
}

void ScreenBase::give_input_to(ListBox& list) {
    areas_.set_list(list);
    areas_.on_device(input_.last_device(), settings_.large_menus);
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
    canvas.cover({0, screen.h - ui_size(42), screen.w, ui_size(42)}, canvas.look().base);
    draw_prompt(canvas, hint, {screen.w / 2, screen.h - ui_size(22)}, size * std::min(fit, 1.0F),
                tint);
}

} // namespace engine
