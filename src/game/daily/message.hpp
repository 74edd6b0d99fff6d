// Finds where a challenge's code may begin, in whatever a chat or mail program has made of it.
#pragma once

#include <string>
#include <vector>

namespace game {

inline constexpr std::string_view code_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

class Message {
public:
    explicit Message(std::string_view text);

    // The likeliest first. Each runs on to the end of the message.
    [[nodiscard]] std::vector<std::string_view> codes() const;

private:
    std::string letters_;            // those that a code can have, so no line break or quote mark
    std::vector<std::size_t> words_; // where in those each word begins
};

} // namespace game
