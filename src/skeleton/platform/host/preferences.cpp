// What the player has told their system.
#include "platform/page.hpp"
#include "platform/system.hpp"

#include <SDL.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sstream>

#ifdef _WIN32
#include <windows.h>
#endif

namespace platform {
namespace {

[[maybe_unused]] std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::vector<std::string> preferred_languages() {
    std::vector<std::string> codes;
    std::istringstream from_page{page::languages()};
    for (std::string code; from_page >> code;) codes.push_back(code);
    if (in_browser()) return codes;

#if !defined(_WIN32) && !defined(__APPLE__)
    // SDL reads LANG first, and neither of the LC_ variables. This is gettext's order.
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = variable(name);
    }
    std::istringstream list{variable("LANGUAGE") + ":" + locale};
    for (std::string code; std::getline(list, code, ':');) {
        if (!code.empty()) codes.push_back(code);
    }
#else
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales{SDL_GetPreferredLocales(),
                                                                   SDL_free};
    for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr;
         ++each)
        codes.push_back(each->language +
                        (each->country != nullptr ? "-" + std::string{each->country} : ""));
#endif
    return codes;
}

// SDL doesn't know this one.
bool prefers_reduced_motion() {
#if defined(__EMSCRIPTEN__)
    return page::prefers_reduced_motion();
#elif defined(_WIN32)
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
#else
#ifdef __APPLE__
    const std::string ask = "defaults read com.apple.universalaccess reduceMotion", yes = "1";
#else
    const std::string ask = "gsettings get org.gnome.desktop.interface enable-animations",
                      yes = "false";
#endif
    std::FILE* const answer = popen((ask + " 2>/dev/null").c_str(), "r");
    if (answer == nullptr) return false;
    std::array<char, 16> line{};
    const bool is_yes =
        std::fgets(line.data(), line.size(), answer) != nullptr && line.data() == yes + "\n";
    pclose(answer);
    return is_yes;
#endif
}

} // namespace platform
