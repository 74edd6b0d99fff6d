// Whatever is read from a link gives a link that reads the same.
#include "game/daily/challenge.hpp"
#include "fuzz.hpp"
#include "game/daily/input_coding.hpp"

void read(const engine::Source& source) {
    // Chance seldom gets past the checksum, so the bytes are also given straight to what lies
    // behind it.
    game::Challenge challenge{
        .name = "A",
        .inputs = game::unpacked(source.text, std::min<std::size_t>(source.text.size(), 500))};
    const auto found = game::read_challenge(source.text);
    if (const auto* good = std::get_if<game::Challenge>(&found)) challenge = *good;
    require(std::get<game::Challenge>(game::read_challenge(game::code_of(challenge))) == challenge);
}
