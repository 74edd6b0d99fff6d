// The mouse and the fingers. What the inspector takes, the game never hears and no recording has.
#include "inspector/live_view.hpp"
#include "inspector/places.hpp"

namespace inspector {

using namespace engine;

// Each of these returns whether the input was the inspector's.
bool Inspector::take_pointer(const platform::RawInput& input, From from) {
    if (from == From::script && script_.script.is_recording) return false;
    if (const auto* move = std::get_if<platform::PointerMove>(&input)) {
        const bool is_taken = move_to(platform::point_at(move->x, move->y), from);
        withheld_move_ = is_taken || rewinder_.is_in_past() ? std::optional{input} : std::nullopt;
        return is_taken;
    }
    if (const auto* button = std::get_if<platform::ButtonChange>(&input))
        return take_button(*button, from);
    if (const auto* touch = std::get_if<platform::TouchChange>(&input))
        return take_touch(*touch, from);

    const auto* wheel = std::get_if<platform::WheelTurn>(&input);
    if (wheel == nullptr || !open_ || (!large_ && place::game.contains(pointer_))) return false;
    show_machine();
    machine_.pan(platform::point_at(0, wheel->turns * 30));
    return true;
}

bool Inspector::take_button(platform::ButtonChange change, From from) {
    if (change.button.device != Device::mouse) return false;
    if (change.phase != fsm::Phase::press) return release(change.button);
    const Point at = place::to_game(pointer_);
    const platform::PointerMove here{static_cast<int>(std::lround(at.x)),
                                     static_cast<int>(std::lround(at.y))};
    if (press(change.button, {here, change}, from)) return true;
    // The click is the game's after all, so it must know where the pointer is.
    hand_over(withheld_move_ ? std::vector{*withheld_move_} : std::vector<RawInput>{}, from);
    withheld_move_.reset();
    return false;
}

void Inspector::hand_over(const std::vector<RawInput>& inputs, From from) {
    if (from == From::pump && !rewinder_.is_seeking()) rewinder_.play_on_from_here();
    if (from == From::pump && program_.is_replaying()) return;
    for (const RawInput& input : inputs) program_.send(input);
}

bool Inspector::take_touch(platform::TouchChange change, From from) {
    const Button finger{Device::touch, change.finger};
    const Point at = platform::point_at(change.x, change.y);
    if (change.phase == fsm::Phase::release) return release(finger);
    const bool is_press = change.phase == fsm::Phase::press;
    if (is_press
            ? !game().stage().controls_at(at, change.finger).empty() && screen_rect().contains(at)
            : !grab_ || grab_->by != finger)
        return false;
    const bool is_taken = move_to(at, from);
    return is_press ? press(finger, {change}, from) : is_taken;
}

// A drag that began in the game is the game's, wherever it goes. So is one from an actor. A frozen
// game gets no hover, so that the way to an actor doesn't steer it or end a demo.
bool Inspector::move_to(Point in_game, From from) {
    const Point before =
        std::exchange(pointer_, open_ ? place::from_game(in_game) : in_game * (1 / ui_size(1)));
    if (grab_ && open_) drag(pointer_ - before);
    if (grab_ && grab_->has_moved && !grab_->if_dragged.empty()) {
        hand_over(std::exchange(grab_, std::nullopt).value_or(Grab{}).if_dragged, from);
        return false;
    }
    if (!grab_ && game().input().is_down(platform::mouse::left)) return false;
    return open_ && (grab_ || large_ || !place::game.contains(pointer_) ||
                     (throttle.frozen && is_on_the_action()));
}

bool Inspector::press(Button by, const std::vector<RawInput>& inputs, From from) {
    const auto push = [&](int key) {
        static_cast<void>(
            program_.is_intercepted(platform::ButtonChange{platform::key::function(key)}, from));
    };
    if (!open_) {
        if (from == From::script || !offers_to_open() ||
            !place::opener().grown(8).contains(pointer_))
            return false;
        push(1);
        grab_ = Grab{by};
        return true;
    }
    const bool in_game = !large_ && place::game.contains(pointer_);
    const std::optional<int> actor = in_game ? actor_at(pointer_) : std::nullopt;
    if (in_game && !actor) return false;

    driver_ = from;
    grab_ = Grab{by, pointer_, game().steps_done()};
    if (actor) grab_->if_dragged = inputs;
    for (std::size_t index = 0; index < place::keys.size(); ++index) {
        if (place::button(index).grown(1).contains(pointer_)) push(place::keys.at(index));
    }
    const Rect caption{0, graph_area().y - 16, place::game.w, 16};
    if (actor || caption.contains(pointer_)) cast_.select(actor, actors());
    if (large_) return true;
    if (place::log.contains(pointer_)) {
        const auto row = static_cast<std::size_t>((pointer_.y - place::log.y) / log_row);
        if (row < log_.past().size()) go_to(log_.past()[log_.past().size() - 1 - row].step);
    }
    if (Timeline::area.contains(pointer_)) drag({});
    return true;
}

void Inspector::drag(Point by) {
    const Point from = grab_->from;
    grab_->has_moved = grab_->has_moved || (pointer_ - from).length() > 4;
    if (graph_area().contains(from)) {
        show_machine(), machine_.pan(by);
    } else if (large_ || !Timeline::area.contains(from)) {
        return;
    } else if (from.y < Timeline::near_lane.y) {
        go_to(timeline().step_at(pointer_.x));
    } else if (grab_->has_moved) {
        go_to(grab_->step + std::lround((from.x - pointer_.x) / Timeline::near_pixels));
    }
}

bool Inspector::release(Button by) {
    if (!grab_ || grab_->by != by) return false;
    const Grab grab = *std::exchange(grab_, std::nullopt);
    if (grab.has_moved || !open_) return true;
    if (graph_area().contains(grab.from)) {
        std::set<std::string>& stops = breakpoints_[show_machine().spec.file];
        const auto state = machine_.state_at(grab.from);
        if (state && stops.erase(*state) == 0) stops.insert(*state);
    } else if (!large_ && Timeline::near_lane.contains(grab.from)) {
        go_to(grab.step +
              std::lround((grab.from.x - Timeline::near_lane.centre().x) / Timeline::near_pixels));
    }
    return true;
}

std::optional<int> Inspector::actor_at(Point at) const {
    for (const Label& label : labels()) {
        if (label.rect.grown(2).contains(at)) return label.actor;
    }
    const Point in_game = place::to_game(at);
    if (screens().finished() || screens().top().state->all_areas().index_at(in_game))
        return std::nullopt;

    std::optional<int> nearest;
    float least = screen_rect().w;
    for (const ActorInfo& actor : actors()) {
        const float slack = ui_size(24); // they move
        const float distance = (actor.box.centre() - in_game).length();
        if (actor.box.grown(slack).contains(in_game) && distance < least)
            nearest = actor.id, least = distance;
    }
    return nearest;
}

bool Inspector::is_on_the_action() const {
    return !screens().finished() && !screens().top().state->actors().empty();
}

// For those who have no F1.
bool Inspector::offers_to_open() const {
    const Device device = game().input().last_device();
    return devices_.window && (device == Device::mouse || device == Device::touch) &&
           !screens().finished() && !screens().top().state->wants_touch_controls() &&
           !is_on_the_action();
}

} // namespace inspector
