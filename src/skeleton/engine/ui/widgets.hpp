// The pieces of drawing that screens share, each in the game's look and the player's language.
#pragma once

#include "engine/ui/drawing.hpp"

#include <string>
#include <vector>

namespace engine {

void draw_backdrop(Canvas& canvas);
void draw_veil(Canvas& canvas); // dims what lies beneath an overlay
void draw_panel(Canvas& canvas, Rect rect);
void draw_heading(Canvas& canvas, const Text& text, float y);
void draw_heading(Canvas& canvas, const Text& text, float y, Color tint);
void draw_chevron(Canvas& canvas, Point tip, float direction, Color tint);
void draw_pause_button(Canvas& canvas, Rect rect);

// Centred text in which each [label] is drawn as a key.
void draw_prompt(Canvas& canvas, const Text& text, Point at, float size, Color tint);
[[nodiscard]] float prompt_width(const Canvas& canvas, const Text& text, float size);

// Text in lines no wider than the area, from its top. Returns the height that it took.
float draw_paragraph(Canvas& canvas, const Text& text, Rect area, const platform::TextStyle& style);
// The room that it would take in an area of this width.
[[nodiscard]] Point paragraph_size(const Canvas& canvas, const Text& text, float width,
                                   const platform::TextStyle& style);
// It breaks at each newline, where Unicode's rules allow, and inside a word that no line could
// hold. It translates nothing.
[[nodiscard]] std::vector<std::string> wrapped(const Canvas& canvas, const std::string& text,
                                               float size, float width, std::string_view font = {});
[[nodiscard]] Text with_commas(int number); // or what the language puts between thousands
[[nodiscard]] Text listed(const std::vector<Text>& texts);

} // namespace engine
