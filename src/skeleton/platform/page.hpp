// The web page around the game, whose own side is in src/skeleton/web. On a desktop there is no
// page, and these do nothing.
#pragma once

#include <filesystem>
#include <string>

namespace platform::page {

// Calls a function of the page's `Module.page`, if it has one, and returns its answer as text.
std::string ask(const char* function, const std::string& first = "",
                const std::string& second = "");

[[nodiscard]] bool is_for_fingers();
[[nodiscard]] bool has_regained_graphics(); // since the last call
void claim_keys(const std::string& names); // one a line, or "*" for all; the rest are the browser's
// In a browser SDL names each key as on a US keyboard. This gives what is on the player's own.
[[nodiscard]] std::string key_label(const std::string& name);
[[nodiscard]] std::string languages(); // the browser's codes, with spaces between
[[nodiscard]] bool prefers_reduced_motion();
[[nodiscard]] std::string address();                          // the page's own
[[nodiscard]] std::string parameter(const std::string& name); // from the address, after its #
void remove_parameter(const std::string& name);

// A canvas can't take text from an input method, so a hidden field does while this allows it.
void allow_text(bool allow);
[[nodiscard]] std::string take_text();

void set_language(const std::string& code); // of the page's own messages
void announce(const std::string& text);     // to a screen reader
void ask_before_leaving(bool asks);
void copy(const std::string& text);
void share(const std::string& text, const std::string& if_copied);
[[nodiscard]] std::string take_notice(); // that second text, once it has been copied
void paste();                            // into what `take_text` gives
void fetch_spare_fonts();
[[nodiscard]] bool has_new_fonts(); // since the last call
void offer_download(const std::filesystem::path& file);
void show_error(); // the last line printed

// The player's files live in memory, and the browser's storage has the lasting copies. These throw
// Failure if it can't be used.
void fetch_files(const std::filesystem::path& folder);
void store_file(const std::filesystem::path& path, const std::filesystem::path& from);
void discard_file(const std::filesystem::path& path);

// Brings in what other tabs have saved since the last call, and is silent about faults.
void follow_other_tabs();
// Two tabs can save one file at the same moment, and then one's save replaces the other's. This
// gives how many of this tab's latest saves of the file were lost so, since the last call.
[[nodiscard]] int take_lost_saves(const std::filesystem::path& path);

} // namespace platform::page
