#include "engine/data/script.hpp"

#include "fsm/text.hpp"

#include <array>
#include <utility>

namespace engine {
namespace {

// Makes one function of several, for std::visit.
template <class... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};
template <class... Functions>
Overloaded(Functions...) -> Overloaded<Functions...>;

std::string pair(int first, int second) {
    return std::to_string(first) + " " + std::to_string(second);
}

std::string last_word_for(platform::PadNumber pad) {
    return pad == 0 ? "" : " " + std::to_string(pad + 1);
}

std::string words_of(const platform::RawInput& input) {
    using namespace platform;
    using std::string;
    const auto button = [](ButtonChange change) {
        constexpr std::array devices{"key ", "mouse ", "pad "};
        constexpr std::array phases{"down ", "repeat ", "up "};
        return string{devices.at(static_cast<std::size_t>(change.button.device))} +
               phases.at(static_cast<std::size_t>(change.phase)) + change.button.name() +
               last_word_for(change.pad);
    };
    const auto touch = [](TouchChange change) {
        const string finger = std::to_string(change.finger);
        if (change.phase == Phase::release) return "touch up " + finger;
        return (change.phase == Phase::press ? "touch down " : "touch move ") + finger + " " +
               pair(change.x, change.y);
    };
    // Spaces at the ends of a line don't count.
    const auto text = [](Typed typed) {
        return typed.character == U' ' ? "space" : "text " + text_of({typed.character});
    };
    return std::visit(
        Overloaded{
            button, touch, text, [](PointerMove to) { return "mouse move " + pair(to.x, to.y); },
            [](WheelTurn wheel) { return "mouse wheel " + std::to_string(wheel.turns); },
            [](AxisMove move) {
                return "pad axis " + pad::axis_name(move.axis) + " " + std::to_string(move.value) +
                       last_word_for(move.pad);
            },
            [](PadRemoved gone) { return "pad removed" + last_word_for(gone.pad); },
            [](TouchArea area) { return "touch area " + pair(area.width, area.height); },
            [](FocusChange focus) { return string{focus.gained ? "focus gained" : "focus lost"}; },
            [](CloseRequest) { return string{"window close"}; },
            [](Tick) -> string { throw std::logic_error{"a script has no line for a tick"}; }},
        input);
}

std::string percent_coded(unsigned char byte) {
    const bool is_plain = byte > ' ' && byte < 0x7f && byte != '%';
    return is_plain ? std::string(1, static_cast<char>(byte)) : "%" + in_hex(byte).substr(14);
}

// Any text as one word.
std::string percent_coded(const std::string& text) {
    std::string word;
    for (const char byte : text) word += percent_coded(static_cast<unsigned char>(byte));
    return word;
}

std::string word_list(const std::vector<std::string>& texts) {
    return fsm::joined(texts, " ", [](const std::string& text) { return percent_coded(text); });
}

// Every byte comes back from these. One that a line couldn't hold is written as %XX.
std::string data_lines(const std::string& prefix, const std::string& text) {
    constexpr std::size_t longest = 1000;
    std::string lines, line;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool ends_line = byte == '\n' || line.size() >= longest || at + 1 == text.size();
        line += byte == ' ' && !line.empty() && !ends_line ? " " : percent_coded(byte);
        if (ends_line) lines += prefix + std::exchange(line, {}) + "\n";
    }
    return lines;
}

// Each line of a TOML file that says something.
std::string quoted_lines(const std::string& prefix, const Source& file) {
    std::string quoted;
    for (Lines lines{file}; const auto line = lines.next();) {
        const std::string_view text = trimmed(*line);
        if (!text.empty() && !text.starts_with('#')) quoted += prefix + std::string{text} + "\n";
    }
    return quoted;
}

// A comment or a blank line leaves an empty one, so that a fault in a replay names the same line.
std::string machine_lines(const std::string& edit, const Source& file) {
    std::string quoted;
    for (Lines lines{file}; const auto line = lines.next();) {
        const std::string_view text = trimmed(*line);
        quoted +=
            edit + (text.empty() || text.starts_with('#') ? "" : " " + std::string{text}) + "\n";
    }
    return quoted;
}

std::string host_lines(const platform::Host& host) {
    std::string lines = host.is_browser ? "#! host.kind browser\n" : "#! host.kind desktop\n";
    if (host.tallest_window != platform::Host{}.tallest_window)
        lines += "#! host.tallest_window " + std::to_string(host.tallest_window) + "\n";
    if (host.reduces_motion) lines += "#! host.reduces_motion\n";
    for (const std::string& code : host.languages)
        lines += "#! host.languages " + percent_coded(code.substr(0, max_name_bytes)) + "\n";
    return lines;
}

std::string lines_of_input(const std::string& start, const Input& input) {
    const auto reload = [&](const std::shared_ptr<const Reload>& change) {
        std::string lines;
        for (const auto& [name, file] : change->files) {
            const bool is_machine = name.find('.') == std::string::npos; // a path has an extension
            lines += is_machine ? machine_lines(start + "edit", file)
                                : data_lines(start + "data ", file.text);
            lines += start + "reload " + name + "\n";
        }
        return lines;
    };
    const auto load = [&](const std::shared_ptr<const Load>& file) {
        return quoted_lines(start + "edit ", {file->name, file->text}) + start + "load " +
               file->name + "\n";
    };
    const auto languages = [&](const std::shared_ptr<const LanguageList>& list) {
        return start + "languages " + word_list(list->codes) + "\n";
    };
    return std::visit(Overloaded{reload, load, languages,
                                 [&](SkipTick) { return start + "skip\n"; },
                                 [&](Date day) { return start + "date " + day.text() + "\n"; },
                                 [&](const RawInput& raw) { return start + words_of(raw) + "\n"; }},
                      input);
}

} // namespace

std::string header_of(const Setup& setup) {
    std::string lines = "#! recording " + std::to_string(recording_format) + "\n#! seed " +
                        std::to_string(setup.seed) + "\n";
    if (!setup.rules_hash.empty()) lines += "#! rules " + setup.rules_hash + "\n";
    if (setup.autopilot) lines += "#! autopilot\n";
    lines += "#! --date " + setup.today.text() + "\n";
    lines += data_lines("#! --language ", setup.language);
    for (const auto& [name, value] : setup.flags) lines += data_lines("#! --" + name + " ", value);
    lines += host_lines(setup.host);
    if (!setup.languages.empty()) lines += "#! game.languages " + word_list(setup.languages) + "\n";
    for (const auto& [name, file] : setup.rules) {
        const std::string start = "#! rules:" + percent_coded(name);
        lines += name == "flow"      ? quoted_lines("#! flow ", file)
                 : file.text.empty() ? start + "\n"
                                     : data_lines(start + " ", file.text);
    }
    for (const auto& [name, file] : setup.saves) lines += quoted_lines("#! " + name + " ", file);
    return lines;
}

std::string lines_of(Step step, const Script::Action& action) {
    const std::string start = std::to_string(step) + " ";
    if (const auto* item = std::get_if<SelectItem>(&action))
        return start + (item->by_pointer ? "point " : "select ") + item->label + "\n";
    return lines_of_input(start, std::get<Input>(action));
}

std::string last_line_of(Step step, bool is_complete) {
    return (is_complete ? "#! end " : "#! until ") + std::to_string(step) + "\n";
}

} // namespace engine
