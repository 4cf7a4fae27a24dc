#pragma once

#include <imgui.h>

#include <string_view>

namespace inglewold {

namespace ink {

inline constexpr ImU32 kText = IM_COL32(0x3b, 0x2a, 0x1e, 0xff);
inline constexpr ImU32 kFaint = IM_COL32(0x77, 0x62, 0x4b, 0xff);
inline constexpr ImU32 kWarning = IM_COL32(0xa8, 0x2e, 0x1e, 0xff);
inline constexpr ImU32 kParchment = IM_COL32(0xf1, 0xe5, 0xc8, 0xff);
inline constexpr ImU32 kAgedParchment = IM_COL32(0xe2, 0xd0, 0xa8, 0xff);
inline constexpr ImU32 kWood = IM_COL32(0x5b, 0x40, 0x30, 0xff);
inline constexpr ImU32 kGold = IM_COL32(0xe6, 0xb4, 0x55, 0xff);
inline constexpr ImU32 kLeaf = IM_COL32(0x6f, 0x9a, 0x4c, 0xff);

}  // namespace ink

/// Parchment, wood and ink, with fonts at a multiple of their size on a 720-line screen.
void apply_theme(float scale);

/// A length in heights of the text, so that layouts scale with it.
float ems(float count);

/// Opens a panel that fits its contents, with the point `anchor` of it, from 0,0 to 1,1, at the
/// same point of the screen. Close it with end_panel.
void begin_panel(const char* id, ImVec2 anchor, ImVec2 offset_ems = {});
void end_panel();

// These show text as it is: a percent sign or a hash in a name means nothing to them.
void title(std::string_view words);
void large_figures(std::string_view words);
void text(std::string_view words, ImU32 colour = ink::kText);
void wrapped_text(std::string_view words, float width_ems, ImU32 colour = ink::kText);
bool button(std::string_view label, ImVec2 size_ems, bool chosen = false);
/// For the item before it.
void tooltip(std::string_view words);
void meter(std::string_view label, float share, float width_ems, ImU32 colour);

}  // namespace inglewold
