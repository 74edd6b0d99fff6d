#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace support {

Folder::Folder()
    : path{fs::temp_directory_path() / ("game test " + std::to_string(std::random_device{}()))} {
    fs::create_directories(path);
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

std::string Folder::write(const std::string& name, const std::string& text) const {
    std::ofstream{path / name, std::ios::binary} << text;
    return *this / name;
}

std::string Folder::read(const std::string& name) const {
    return support::read(path / name);
}

void Folder::edit(const std::string& name, const std::string& from, const std::string& to) const {
    write(name, replaced(read(name), from, to));
}

std::string read(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return text.str();
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE_MESSAGE(has(text, from), from);
    return text.replace(text.find(from), from.size(), to);
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::string as_saved_by_hand(const std::string& text) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : text) saved += c == '\n' ? " \t\r\n\r\n  " : std::string{c};
    return saved + "\r\n";
}

Script& Script::line(const std::string& what) {
    text += std::to_string(++step) + " " + what + "\n";
    return *this;
}

Script& Script::tap(const std::string& keys) {
    std::istringstream names{keys};
    for (std::string name; names >> name;) line("key down " + name).line("key up " + name);
    return *this;
}

Script& Script::pad(const std::string& buttons) {
    std::istringstream names{buttons};
    for (std::string name; names >> name;) line("pad down " + name).line("pad up " + name);
    return *this;
}

Script& Script::click(int x, int y, const std::string& button) {
    line("mouse move " + std::to_string(x) + " " + std::to_string(y));
    return line("mouse down " + button).line("mouse up " + button);
}

Script& Script::touch(int x, int y) {
    return line("touch down 1 " + std::to_string(x) + " " + std::to_string(y)).line("touch up 1");
}

Script& Script::select(const std::string& label) {
    return line("select " + label);
}

Script& Script::choose(const std::string& label) {
    return select(label).tap("Return");
}

Script& Script::click(const std::string& label) {
    return line("point " + label).line("mouse down left").line("mouse up left");
}

Script& Script::drag(const std::string& label, const std::string& onto) {
    return line("point " + label)
        .line("mouse down left")
        .line("point " + onto)
        .line("mouse up left");
}

Script& Script::wait(int steps) {
    step += steps;
    return *this;
}

std::string Result::fact(const std::string& name) const {
    const std::string line = has(out, "end step=") ? end() : "", key = " " + name + "=";
    if (!has(line, key))
        throw std::runtime_error{"no fact is named " + name + " in: " + line + err};
    const std::size_t start = line.find(key) + key.size();
    return line.substr(start, line.find_first_of(" \r\n", start) - start);
}

std::string Result::events() const {
    std::string names;
    std::istringstream lines{out};
    for (std::string line; std::getline(lines, line);) {
        if (!has(line, "event=") || has(line, "do=ignore") || has(line, "do=drop")) continue;
        const std::size_t start = line.find("event=") + 6;
        names += (names.empty() ? "" : " ") + line.substr(start, line.find(' ', start) - start);
    }
    return names;
}

Result run(const Words& flags, const std::string& before, const Folder* copy) {
    const fs::path program = copy != nullptr ? copy->path / fs::path{paths().program}.filename()
                                             : fs::path{paths().program};
    std::string command = before + " \"" + program.string() + '"';
    for (const std::string& flag : flags) command += " \"" + flag + '"';
    return run_command(command);
}

Result run_command(std::string command) {
    const Folder folder;
    command += " >\"" + folder / "out" + "\" 2>\"" + folder / "err" + '"';
#ifdef _WIN32
    const int status = std::system(('"' + command + '"').c_str());
#else
    const int waited = std::system(command.c_str());
    const int status = WIFEXITED(waited) ? WEXITSTATUS(waited) : -1;
#endif
    Result result{status, folder.read("out"), folder.read("err")};
    std::erase(result.out, '\r');
    return result;
}

Result play(const Script& script, Words flags, const std::string& before) {
    const Folder folder;
    flags.insert(flags.end(),
                 {"--headless", "--trace", "--play", folder.write("script.txt", script.text),
                  "--steps", std::to_string(script.step)});
    Result result = run(flags, before);
    if (has(result.err, " has no item '")) throw std::runtime_error{result.err};
    return result;
}

std::string picture(const Script& script, Words flags) {
    const Folder folder;
    flags.insert(flags.end(), {"--screenshot", folder / "frame.png"});
    REQUIRE(play(script, flags).status == 0);
    return folder.read("frame.png");
}

std::string check_by_exploring(Words flags) {
    if (!can_explore) return {};
    const Folder folder;
    flags.insert(flags.end(), {"--explore", folder.path.string()});
    const Result result = run(flags);
    CHECK_MESSAGE(result.status == 0, result.out, result.err,
                  "For the recording of a fault, run the game with --explore DIR.");
    const std::string start = "screen not reached: ";
    std::string unreached;
    std::istringstream lines{result.out};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(start))
            unreached += (unreached.empty() ? "" : " ") + line.substr(start.size());
    }
    return unreached;
}

void install(const Folder& copy) {
    fs::copy(paths().program, copy.path);
    for (const auto& beside : fs::directory_iterator{fs::path{paths().program}.parent_path()}) {
        if (beside.path().extension() == ".dll") fs::copy(beside, copy.path);
    }
    fs::copy(assets_dir, copy.path / "assets", fs::copy_options::recursive);
}

} // namespace support
