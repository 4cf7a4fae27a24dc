#pragma once

#include <imgui.h>

#include <span>
#include <string>
#include <string_view>

#include "ui/type_setter.hpp"

namespace inglewold {

// Dear ImGui draws one glyph for each code point, from left to right, out of an atlas of Latin,
// Greek and Cyrillic. Other text is shaped here, and each glyph that comes of it is given a
// private-use code point and a place in the atlas. So the atlas holds only what has been shown.

/// What to give Dear ImGui so that words look right in a font. It lasts until the next call, and
/// its new glyphs appear a frame later.
std::string_view lettered(std::string_view words, const ImFont* font = ImGui::GetFont());
/// For a text field, which edits the letters themselves and so shows them unshaped.
void want_letters_of(std::string_view words, const ImFont* font = ImGui::GetFont());

/// Whether the fonts must be made again before the next frame.
bool has_new_glyphs();
/// Builds the atlas of fonts that have just been added in these styles, with the glyphs in use.
void build_atlas_with_glyphs(std::span<const TypeSetter::Style> styles);

// Dear ImGui's letters have 16 bits. In a text field a wider one, as in 𠮷田, has a stand-in from
// among Unicode's noncharacters.

std::string with_stand_ins(std::string_view words);
/// As many whole letters as fit.
std::string without_stand_ins(std::string_view words, std::size_t most_bytes = SIZE_MAX);

}  // namespace inglewold
