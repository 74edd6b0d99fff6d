// What a run notes as it goes. It is in memory that a child process shares, so it outlives a crash.
#pragma once

#include "explorer/run.hpp"

namespace explorer {

struct Note {
    enum class Type : char {
        input = 'i',  // one that the player has thought of
        select = 'l', // the same, for the label of an item to go to
        screen = 's', // the one that has become active
        news = 'n',   // a row that was taken, or a file that was saved
        scene = 'c',  // its features, each time that they change
        tried = 'm',  // + if a move made progress, or else -, and then its Name
        word = 'w',   // a key that a translation needs, in TOML
        plain = 'p',  // words that were drawn as a std::string, in TOML
        placed = 't', // a text and its place, which has been checked in each language
        fault = 'f'   // its kind, a colon and what is wrong; then any signs, each after a \0
    };

    Type type;
    Step step;
    std::string text;
    engine::RawInput input;
};

class Journal {
public:
    Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    struct Progress {
        Step step = 0, furthest = 0;
        std::int64_t work = 0;  // in steps, or what takes as long
        bool is_repeat = false; // the run is being played for the second time
        bool is_finished = false, has_hung = false;
        int drawing = -1;              // the id of the screen whose `draw` is running, if one is
        std::uintptr_t crash_site = 0; // in the game's code
    };

    [[nodiscard]] Progress& progress() const;
    void add(const Note& note) const;
    void copy_from(const Journal& other) const;
    [[nodiscard]] std::vector<Note> notes() const;

private:
    struct Page;
    Page* page_;
};

} // namespace explorer
