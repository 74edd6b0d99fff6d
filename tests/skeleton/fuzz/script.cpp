// Whatever a script says can be written as a recording writes it, and read again.
#include "engine/data/script.hpp"
#include "fuzz.hpp"

void read(const engine::Source& source) {
    engine::Script script;
    try {
        script = engine::parse_script(source);
    } catch (const platform::Failure& failure) {
        return require(failure.finding.line > 0);
    }
    const auto written = [](const engine::Script& parsed) {
        std::string text;
        for (const auto& line : parsed.lines) {
            const auto* event = std::get_if<engine::Input>(&line.action);
            const auto* input = event != nullptr ? std::get_if<platform::RawInput>(event) : nullptr;
            if (input != nullptr) text += engine::lines_of(line.step, *input);
        }
        return text;
    };
    require(written(engine::parse_script({"again", written(script)})) == written(script));
}
