#include "platform/page.hpp"

#include "platform/files.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace platform::page {

std::string ask([[maybe_unused]] const char* function, [[maybe_unused]] const std::string& first,
                [[maybe_unused]] const std::string& second) {
#ifdef __EMSCRIPTEN__
    // clang-format off
    std::string answer(static_cast<std::size_t>(EM_ASM_INT({
        var asked = Module.page[UTF8ToString($0)];
        Module.answer = String(asked && asked.call(Module.page, UTF8ToString($1), UTF8ToString($2)) || "");
        return lengthBytesUTF8(Module.answer);
    }, function, first.c_str(), second.c_str())), '\0');
    EM_ASM({ stringToUTF8(Module.answer, $0, $1 + 1); }, answer.data(), answer.size());
    // clang-format on
    return answer;
#else
    return "";
#endif
}

namespace {

// The answer is the cause of a fault, if there was one.
void ask_storage(const char* function, const std::filesystem::path& path,
                 const std::filesystem::path& from = {}) {
    const std::string cause = ask(function, to_text(path), to_text(from));
    if (!cause.empty()) throw Failure{to_text(path), cause};
}

} // namespace

bool is_for_fingers() {
    return !ask("isForFingers").empty();
}

bool has_regained_graphics() {
    return !ask("hasRegainedGraphics").empty();
}

void claim_keys(const std::string& names) {
    ask("claimKeys", names);
}

std::string key_label(const std::string& name) {
    const std::string label = ask("keyLabel", name);
    return label.empty() ? name : label;
}

std::string languages() {
    return ask("languages");
}

bool prefers_reduced_motion() {
    return !ask("prefersReducedMotion").empty();
}

std::string address() {
    return ask("address");
}

std::string parameter(const std::string& name) {
    return ask("parameter", name);
}

void remove_parameter(const std::string& name) {
    ask("removeParameter", name);
}

void allow_text(bool allow) {
    ask("allowText", allow ? "yes" : "");
}

std::string take_text() {
    return ask("takeText");
}

void set_language(const std::string& code) {
    ask("setLanguage", code);
}

void announce(const std::string& text) {
    ask("announce", text);
}

void ask_before_leaving(bool asks) {
    ask("askBeforeLeaving", asks ? "yes" : "");
}

void copy(const std::string& text) {
    ask("copy", text);
}

void share(const std::string& text, const std::string& if_copied) {
    ask("share", text, if_copied);
}

std::string take_notice() {
    return ask("takeNotice");
}

void paste() {
    ask("paste");
}

void fetch_spare_fonts() {
    ask("fetchSpareFonts");
}

bool has_new_fonts() {
    return !ask("hasNewFonts").empty();
}

void offer_download(const std::filesystem::path& file) {
    ask("offerDownload", to_text(file));
}

void show_error() {
    ask("showError");
}

void fetch_files(const std::filesystem::path& folder) {
    ask_storage("fetchFiles", folder);
}

void store_file(const std::filesystem::path& path, const std::filesystem::path& from) {
    ask_storage("storeFile", path, from);
}

void discard_file(const std::filesystem::path& path) {
    ask_storage("discardFile", path);
}

void follow_other_tabs() {
    ask("followOtherTabs");
}

int take_lost_saves(const std::filesystem::path& path) {
    return std::stoi("0" + ask("takeLostSaves", to_text(path)));
}

} // namespace platform::page
