#include "engine/data/script_words.hpp"

#include "fsm/text.hpp"

#include <algorithm>
#include <array>

namespace engine {

using platform::AxisMove;
using platform::CloseRequest;
using platform::Device;
using platform::FocusChange;
using platform::PadRemoved;
using platform::Phase;
using platform::PointerMove;
using platform::screen_rect;
using platform::TouchArea;
using platform::TouchChange;
using platform::Typed;
using platform::WheelTurn;

constexpr int max_position = 9999;

RawInput ScriptWords::input(const std::string& first_word) {
    if (first_word == "space") return Typed{U' '};
    if (first_word == "key") return button(Device::keyboard, one_of({"down", "up", "repeat"}));
    if (first_word == "mouse") return mouse(one_of({"move", "down", "up", "wheel"}));
    if (first_word == "pad") return pad(one_of({"down", "up", "axis", "removed"}));
    if (first_word == "touch") return touch(one_of({"down", "move", "up", "area"}));
    if (first_word == "focus") return FocusChange{one_of({"lost", "gained"}) == "gained"};
    one_of({"close"});
    return CloseRequest{};
}

RawInput ScriptWords::mouse(const std::string& verb) {
    if (verb == "wheel") return WheelTurn{number("a count of turns", -9999, 9999)};
    if (verb != "move") return button(Device::mouse, verb);
    return position();
}

RawInput ScriptWords::touch(const std::string& verb) {
    if (verb == "area") {
        const int width = number("a width", static_cast<int>(screen_rect().w), max_position);
        return TouchArea{width,
                         number("a height", static_cast<int>(screen_rect().h), max_position)};
    }
    const auto which = number<std::int16_t>("a finger's number", 0, 9999);
    if (verb == "up") return TouchChange{which, Phase::release};
    const PointerMove at = position();
    return TouchChange{which, verb == "down" ? Phase::press : Phase::repeat, at.x, at.y};
}

PointerMove ScriptWords::position() {
    const int x = number("an x position", -max_position, max_position);
    return {x, number("a y position", -max_position, max_position)};
}

RawInput ScriptWords::pad(const std::string& verb) {
    if (verb == "removed") return PadRemoved{pad_number()};
    if (verb != "axis") {
        platform::ButtonChange change = button(Device::pad, verb);
        change.pad = pad_number();
        return change;
    }
    const std::string name = word();
    const auto axis = platform::pad::axis_named(name);
    if (!axis) lines_.fail("no axis is named '" + name + "'; use one such as leftx or lefty");
    return AxisMove{*axis, number("an axis value", -32768, 32767), pad_number()};
}

// A script counts pads from 1.
platform::PadNumber ScriptWords::pad_number() {
    if (rest_.empty() || rest_.starts_with('#')) return 0;
    return static_cast<platform::PadNumber>(
        number<std::size_t>("a pad's number", 1, platform::pad::most_pads) - 1);
}

// A key's name may hold spaces, as "Left Shift" does, or be "#".
platform::ButtonChange ScriptWords::button(Device device, const std::string& verb) {
    constexpr std::array examples{"Return, Left or Space", "left, middle or right",
                                  "a, start or dpup"};
    std::string name = word();
    while (device != Device::pad && !rest_.empty() &&
           (rest_ == "#" ? name == "Keypad" : !rest_.starts_with('#'))) {
        name += " " + word();
    }
    const auto found = platform::Button::named(device, name);
    if (!found) {
        lines_.fail("no " + std::string{device == Device::keyboard ? "key" : "button"} +
                    " is named '" + name + "'; use one of SDL's names, such as " +
                    examples.at(static_cast<std::size_t>(device)));
    }
    return platform::ButtonChange{*found, verb == "down" ? Phase::press
                                          : verb == "up" ? Phase::release
                                                         : Phase::repeat};
}

std::string ScriptWords::word() {
    const std::string_view found = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_ = trimmed(rest_.substr(found.size()));
    return std::string{found};
}

std::string ScriptWords::one_of(std::initializer_list<std::string_view> choices) {
    const std::string written = word();
    std::string found = fsm::lower_case(written);
    if (std::find(choices.begin(), choices.end(), found) != choices.end()) return found;
    lines_.fail("found '" + written +
                "' where one of these belongs: " + fsm::joined(choices, ", "));
}

Date ScriptWords::date() {
    const std::string written = word();
    const std::optional<Date> day = Date::parse(written);
    if (!day) lines_.fail("found '" + written + "' where a date belongs, as in 2027-03-01");
    return *day;
}

void ScriptWords::expect_end() const {
    if (rest_.empty() || rest_.starts_with('#')) return;
    lines_.fail("'" + std::string{rest_} + "' is left over; remove it, or put # before it");
}

std::string ScriptWords::rest(const std::string& complaint) {
    if (rest_.empty()) lines_.fail(complaint);
    return std::string{take_all()};
}

std::string ScriptWords::unescaped(std::string_view text) const {
    std::string bytes;
    for (; !text.empty(); text.remove_prefix(text[0] == '%' ? 3 : 1)) {
        auto byte = static_cast<unsigned char>(text[0]);
        const char* const digits = text.data() + 1;
        if (byte == '%' &&
            (text.size() < 3 || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2))
            lines_.fail("a % needs two hexadecimal digits after it; write a % itself as %25");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

void ScriptWords::add_data(std::string& bytes, std::size_t limit) {
    bytes += unescaped(take_all());
    if (bytes.size() > limit) lines_.fail("the file carried here is too large");
}

void ScriptWords::add_list(std::vector<std::string>& words) {
    constexpr std::size_t most = 1000;
    while (!rest_.empty()) words.push_back(unescaped(word()));
    if (words.size() > most) lines_.fail("this list has more than 1000 items");
}

} // namespace engine
