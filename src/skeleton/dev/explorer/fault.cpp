#include "explorer/fault.hpp"

#include "explorer/scene.hpp"

#include <sstream>

namespace explorer {

Fault::Fault(const Note& note, std::string on_screen)
    : screen{std::move(on_screen)}, step{note.step} {
    std::istringstream parts{note.text};
    std::getline(parts, kind, ':');
    std::getline(parts >> std::ws, message, '\0');
    for (std::string sign; std::getline(parts, sign, '\0');) signs.insert(kind + " " + sign);
    if (kind == "stuck") step = std::stoll(message.substr(message.rfind(' ')));
    if (!signs.empty()) return;

    // A game's own message names its cause, on whichever screen it shows. A library's doesn't.
    const bool names_cause = kind == "save" || kind == "message" ||
                             (kind == "exception" && message.find("::") == std::string::npos);
    const std::string made = " wasn't made: ";
    const std::size_t cause =
        message.find(made) == std::string::npos ? 0 : message.find(made) + made.size();
    signs.insert(kind + " " + (names_cause || cause > 0 ? "" : screen) +
                 without_numbers(message.substr(names_cause ? cause : 0)));
}

bool Fault::shares_a_sign_with(const std::set<std::string>& others) const {
    return std::any_of(signs.begin(), signs.end(),
                       [&](const std::string& sign) { return others.contains(sign); });
}

} // namespace explorer
