#include "platform/system.hpp"

#include "platform/files.hpp"
#include "platform/identity.hpp"
#include "platform/page.hpp"

#include <SDL.h>

#include <cstdio>
#include <iostream>
#include <memory>

#ifdef _WIN32
#include <windows.h>
// after windows.h, which it needs
#include <shellapi.h>
#else
#include <unistd.h>
#endif
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace platform {
namespace {

std::filesystem::path take_path(char* text, const std::string& what) {
    const std::unique_ptr<char, decltype(&SDL_free)> owner{text, SDL_free};
    if (!owner) throw Failure{program_name(), "can't find " + what + ": " + SDL_GetError()};
    return to_path(text);
}

} // namespace

System::System() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // fingers are heard as fingers
    if (SDL_InitSubSystem(SDL_INIT_EVENTS) != 0) {
        throw Failure{program_name(), std::string{"SDL didn't start: "} + SDL_GetError()};
    }
}

System::~System() {
    SDL_Quit();
}

std::string program_name() {
    return identity().name;
}
std::string program_title() {
    return identity().title;
}
std::string program_version() {
    return identity().version;
}

std::vector<std::string> arguments([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef _WIN32
    // A windowed program has no console. Borrow the one that it was started from, if any.
    if (GetStdHandle(STD_OUTPUT_HANDLE) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(to_text(wide[i]));
    LocalFree(wide);
    return words;
#else
    return {argv + std::min(argc, 1), argv + argc};
#endif
}

std::filesystem::path assets_folder() {
    if (in_browser()) return "/assets";
    const auto base = take_path(SDL_GetBasePath(), "the program's own folder");
    const auto beside = base / "assets", installed = base / identity().installed_assets;
    for (const auto& folder : {beside, installed}) {
        if (!std::filesystem::is_directory(folder)) continue;
        // In a build folder it is a link, and messages should name the files that one edits.
        return std::filesystem::is_symlink(folder) ? std::filesystem::canonical(folder)
                                                   : folder.lexically_normal();
    }
    throw Failure{to_text(beside), "the assets folder is missing; put it beside the program"};
}

std::filesystem::path preference_folder() {
    if (!in_browser())
        return take_path(SDL_GetPrefPath("", identity().name), "a folder for the player's files");
    const std::string id = identity().saves_id;
    std::filesystem::path folder = "/" + program_name() + (id.empty() ? "" : "-" + id);
    page::fetch_files(folder);
    return folder;
}

bool in_browser() {
#ifdef __EMSCRIPTEN__
    return true;
#else
    return false;
#endif
}

bool runs_on_sdl3() {
    SDL_version linked{};
    SDL_GetVersion(&linked);
    return linked.patch >= 50; // sdl2-compat counts its patches from there
}

bool copy_to_clipboard(const std::string& text) {
    page::copy(text);
    return !in_browser() && SDL_SetClipboardText(text.c_str()) == 0;
}

std::string link_with(const std::string& flag, const std::string& value) {
    const std::string homepage = identity().homepage,
                      address = homepage.empty() ? page::address() : homepage;
    return (address.empty() ? program_name() + " --" : address + "#") + flag + "=" + value;
}

double seconds_now() {
    return static_cast<double>(SDL_GetPerformanceCounter()) /
           static_cast<double>(SDL_GetPerformanceFrequency());
}

void show_error(const std::string& message, [[maybe_unused]] bool has_no_flags) {
    std::cerr << message << '\n';
    page::show_error();
#ifdef _WIN32
    const bool unseen = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
#else
    const bool unseen = has_no_flags && !in_browser() && isatty(STDERR_FILENO) == 0;
#endif
    if (unseen)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, identity().title, message.c_str(), nullptr);
}

void run_frames(std::function<bool()> frame) { // NOLINT(performance-unnecessary-value-param)
#ifdef __EMSCRIPTEN__
    static std::function<bool()> kept; // the browser's callback can carry nothing
    kept = std::move(frame);
    emscripten_set_main_loop(
        [] {
            try {
                if (kept()) return;
            } catch (const std::exception& error) { // `main` is no longer there to catch it
                show_error(error.what());
            }
            emscripten_cancel_main_loop();
        },
        0, 0);
#else
    while (frame()) {
    }
#endif
}

} // namespace platform
