#include "engine/data/script.hpp"

#include "engine/data/script_words.hpp"
#include "fsm/text.hpp"

#include <algorithm>
#include <array>

namespace engine {
namespace {

constexpr std::array header_words{"recording", "seed", "autopilot", "rules", "until", "end"};
constexpr Step max_step = 1'000'000'000;

class Parser {
public:
    explicit Parser(const Source& source)
        : source_{source}, lines_{source, max_line_bytes + 2 * max_name_bytes} {}

    Script parse() {
        script_.name = source_.name;
        while (const auto whole = lines_.next()) {
            line_length_ = whole->size();
            const std::string_view line = trimmed(*whole) == "#! end" ? "" : trimmed(*whole);
            if (script_.is_recording && lines_.ended_in_mid_line() &&
                !line.starts_with("#! end ")) {
                script_.warnings.push_back({source_.name, lines_.number(), fsm::Level::warning, "",
                                            "the recording is cut off; it plays up to here"});
            } else if (line.starts_with(script_.is_recording ? "#!" : "#! recording ")) {
                header_line({line.substr(2), lines_});
            } else if (!line.empty() && !line.starts_with('#')) {
                step_line({line, lines_});
            } else {
                require_plain_length();
            }
        }
        // Release 3 and before wrote a reloaded file's first version as a reload in step 1.
        for (const auto& [name, source] : first_reloads_) {
            if (script_.is_recording && reloads_[name] > 1) setup_.rules.try_emplace(name, source);
        }
        return std::move(script_);
    }

private:
    void header_line(ScriptWords words) {
        constexpr std::string_view rules_file = "rules:";
        const std::string written = words.word(), key = fsm::lower_case(written);
        if (key == "recording") {
            script_.is_recording = true;
            if (words.number("a format", 1, 999) > recording_format)
                lines_.fail("a newer version made this recording; play it with that one");
        } else if (key == "seed") {
            setup_.seed = words.number<std::uint64_t>("a seed", 0, UINT64_MAX);
        } else if (key == "autopilot") {
            setup_.autopilot = true;
        } else if (key == "rules") {
            setup_.rules_hash = words.word();
            script_.rules_line = lines_.number();
        } else if (key == "until" || key == "end") {
            const Step step = words.number<Step>("a step", 0, max_step);
            script_.last_step = std::max(script_.last_step, step);
            script_.complete = key == "end";
        } else if (key == "--date") {
            setup_.today = words.date();
        } else if (key.starts_with("--")) {
            words.add_data(key == "--language" ? setup_.language : setup_.flags[written.substr(2)],
                           max_flag_bytes);
        } else if (key == "game.languages") {
            words.add_list(setup_.languages);
        } else if (key.starts_with("host.")) {
            host_line(key, words);
        } else if (key.starts_with(rules_file)) {
            const std::string name = words.unescaped(written.substr(rules_file.size()));
            words.add_data(setup_.rules[name].text, max_data_file_bytes);
        } else if (can_embed(key)) {
            add_to_file(key == "flow" ? setup_.rules[key] : setup_.saves[key], words.take_all());
        } else {
            lines_.fail("found '" + key + "' where a file's name or one of these belongs: " +
                        fsm::joined(header_words, ", "));
        }
        words.expect_end();
    }

    void host_line(const std::string& key, ScriptWords& words) {
        platform::Host& host = setup_.host;
        script_.names_host = true;
        if (key == "host.kind") {
            host.is_browser = words.one_of({"desktop", "browser"}) == "browser";
        } else if (key == "host.tallest_window") {
            host.tallest_window = words.number("a height", -9999, 1 << 20);
        } else if (key == "host.reduces_motion") {
            host.reduces_motion = true;
        } else if (key == "host.languages") {
            words.add_list(host.languages);
        } else {
            lines_.fail("found '" + key +
                        "'; a host has kind, tallest_window, reduces_motion and languages");
        }
    }

    // Blank lines keep the embedded file's line numbers the same as the recording's.
    void add_to_file(Source& file, std::string_view line) {
        int& written = file_lines_[&file];
        const auto blanks = static_cast<std::size_t>(lines_.number() - 1 - written);
        file.name = source_.name;
        file.text.append(blanks, '\n').append(line) += '\n';
        written = lines_.number();
        embedded_ += blanks + line.size();
        if (file.text.size() > 2 * max_data_bytes + static_cast<std::size_t>(written) ||
            embedded_ > max_script_bytes)
            lines_.fail("the file carried here is too large");
    }

    void step_line(ScriptWords words) {
        const Step step = words.number<Step>("a step", 1, max_step);
        if (!script_.lines.empty() && step < script_.lines.back().step) {
            lines_.fail("step " + std::to_string(step) + " comes after step " +
                        std::to_string(script_.lines.back().step) + "; steps never decrease");
        }
        step_ = step;
        script_.last_step = std::max(script_.last_step, step);

        const std::string what = words.one_of({"key", "text", "space", "mouse", "pad", "touch",
                                               "focus", "window", "select", "point", "edit", "data",
                                               "reload", "load", "skip", "date", "languages"});
        if (what == "edit") return edit(words.take_all());
        require_plain_length();
        if (what == "data") {
            words.add_data(edited_, max_data_file_bytes);
        } else if (what == "date") {
            add(words.date());
        } else if (what == "reload") {
            reload(words.rest("this needs the name of a machine"));
        } else if (what == "load") {
            const std::string name = words.rest("this needs the name of a saved file");
            add(std::make_shared<const Load>(Load{name, std::exchange(edited_, {})}));
        } else if (what == "languages") {
            LanguageList list;
            words.add_list(list.codes);
            add(std::make_shared<const LanguageList>(list));
        } else if (what == "select" || what == "point") {
            const std::string label = words.rest("'" + what + "' needs the label of an item");
            script_.lines.push_back({step_, SelectItem{label, what == "point"}, lines_.number()});
        } else if (what == "text") {
            text(words.rest("'text' needs something to type"));
        } else {
            add(what == "skip" ? Input{SkipTick{}} : words.input(what));
        }
        words.expect_end();
    }

    void add(const Input& input) { script_.lines.push_back({step_, input, lines_.number()}); }

    // Only a line that embeds another file's may be longer, by its own first words.
    void require_plain_length() const {
        if (line_length_ > max_line_bytes) lines_.fail_as_too_long();
    }

    void edit(std::string_view line) {
        edited_.append(line) += '\n';
        if (edited_.size() > max_data_bytes + 1) lines_.fail("the file carried here is too large");
    }

    // Reloads that follow each other in one step are one change, since each may need the others.
    void reload(const std::string& name) {
        const bool follows_one =
            reload_ && reload_line_ == script_.lines.size() && script_.lines.back().step == step_;
        if (!follows_one) add(reload_ = std::make_shared<Reload>());
        reload_line_ = script_.lines.size();
        const Source& source = reload_->files[name] = {"", std::exchange(edited_, {})};
        if (step_ == 1 && reload_line_ == 1) first_reloads_.try_emplace(name, source);
        ++reloads_[name];
    }

    void text(const std::string& typed) {
        const auto characters = letters_of(typed);
        if (!characters) lines_.fail("the text isn't UTF-8; save the file as UTF-8");
        for (const char32_t character : *characters) add(platform::Typed{character});
    }

    const Source& source_;
    Lines lines_;
    std::size_t line_length_ = 0;
    Step step_ = 0;
    Script script_;
    Setup& setup_ = script_.setup;
    std::map<const Source*, int> file_lines_;
    std::size_t embedded_ = 0; // bytes, in all the files

    std::string edited_;             // the text for the next reload or load
    std::shared_ptr<Reload> reload_; // the latest, and how many lines there were with it
    std::size_t reload_line_ = 0;
    Files first_reloads_;
    std::map<std::string, int> reloads_; // how many of each file
};

} // namespace

bool can_embed(const std::string& name) {
    return !name.empty() && !name.starts_with("--") && name.size() <= max_name_bytes &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos &&
           std::find(header_words.begin(), header_words.end(), name) == header_words.end();
}

Script parse_script(const Source& source) {
    return Parser{source}.parse();
}

} // namespace engine
