#include "engine/text/own_words.hpp"

#include "fsm/text.hpp"

namespace engine {

std::vector<std::string> own_words() {
    std::vector<std::string> words{
        "On", "Off", "(none)", "Pause", "between thousands",
        "Turn your phone sideways for a larger picture", notice::not_saved, notice::not_read,
        notice::recorded, notice::not_recorded,
        // The web page's. A test finds each that it says.
        "Loading {game}", "Try again", "Fullscreen", "Close", "Copy this text",
        "Paste the text here", "{game} has stopped.",
        "{game} needs a browser that has WebAssembly.",
        "{game} couldn't be downloaded. Check your connection.",
        "Your settings and scores can't be saved, since this browser's storage is full.",
        "Your settings and scores can't be saved, since this browser's storage is closed.",
        "Your earlier saves couldn't be read this time. They will be added when they can be.",
        "Safari forgets your saves here when it quits.", "Open the game on its own page"};
    // A key that isn't here can be listed in the same way, by its name in a prompt.
    for (const char* key : {"Return",       "Escape",       "Space",         "Backspace",
                            "Tab",          "Up",           "Down",          "Left",
                            "Right",        "Left Shift",   "Right Shift",   "Left Ctrl",
                            "Right Ctrl",   "Left Alt",     "Right Alt",     "Tap",
                            "left click",   "middle click", "right click",   "D-pad up",
                            "D-pad down",   "D-pad left",   "D-pad right",   "Stick up",
                            "Stick down",   "Stick left",   "Stick right",   "R-stick up",
                            "R-stick down", "R-stick left", "R-stick right", "Start",
                            "Cross",        "Circle",       "Square",        "Triangle",
                            "Plus",         "Minus"})
        words.push_back(std::string{"key: "} + key);
    return words;
}

platform::Text spoken_name(const std::string& state) {
    std::string words;
    for (const char letter : state) {
        const bool begins_word = !words.empty() && letter >= 'A' && letter <= 'Z';
        words += begins_word ? " " + fsm::lower_case({letter})
                             : std::string{letter == '_' ? ' ' : letter};
    }
    return words;
}

} // namespace engine
