#include "explorer/run.hpp"

namespace explorer {

Run Run::with_large_menus() const {
    Run large = *this;
    std::string& settings =
        large.setup.saves.try_emplace("settings", engine::Source{"settings", "format = 1\n"})
            .first->second.text;
    if (const std::size_t line = settings.find("large_menus"); line != std::string::npos)
        settings.erase(line, settings.find('\n', line) - line);
    settings.insert(0, "large_menus = true\n");
    return large;
}

Step Run::length() const {
    Step steps = 0;
    for (const Move& move : moves) steps += move.wait;
    return steps;
}

std::size_t Run::inputs() const {
    std::size_t count = 0;
    for (const Move& move : moves) count += move.inputs.size();
    return count;
}

Run Run::until(Step step) const {
    Run part{setup};
    for (auto move = moves.begin(); move != moves.end() && step > 0; step -= move++->wait)
        part.moves.push_back({move->inputs, std::min(move->wait, step)});
    return part;
}

std::vector<Move> Run::after(Step step) const {
    std::vector<Move> rest;
    for (const Move& move : moves) {
        if (step <= 0) rest.push_back(move);
        if (step > 0 && move.wait > step) rest.push_back({.wait = move.wait - step});
        step -= move.wait;
    }
    return rest;
}

std::vector<Script::Line> Run::lines() const {
    std::vector<Script::Line> all;
    Step done = 0;
    for (const Move& move : moves) {
        for (const Script::Action& input : move.inputs) all.push_back({done + 1, input});
        done += move.wait;
    }
    return all;
}

std::string Run::recording() const {
    std::string text = engine::header_of(setup);
    for (const Script::Line& line : lines()) text += engine::lines_of(line.step, line.action);
    return text + engine::last_line_of(length(), true);
}

std::vector<Move> moves_of(const std::vector<Script::Line>& lines, Step last_step) {
    std::vector<Move> moves(1);
    Step begun = 1; // the step of the last move
    for (const Script::Line& line : lines) {
        if (line.step > begun) {
            moves.back().wait = line.step - begun;
            begun = line.step;
            moves.emplace_back();
        }
        moves.back().inputs.push_back(line.action);
    }
    moves.back().wait = std::max<Step>(last_step - begun + 1, 1);
    return moves;
}

} // namespace explorer
