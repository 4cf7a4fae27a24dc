#pragma once

#include <imgui.h>

#include <cstdint>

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
inline constexpr ImU32 kGood = IM_COL32(0x3f, 0x6b, 0x2c, 0xff);
inline constexpr ImU32 kLink = IM_COL32(0x24, 0x55, 0x78, 0xff);
inline constexpr ImU32 kLit = IM_COL32(0xf0, 0xd0, 0x8c, 0xff);

}  // namespace ink

/// How far down the screen the panels under the top bars begin.
inline constexpr float kBelowTheBarsEms = 5.1F;

enum class Face : std::uint8_t { kText, kTitle, kFigures, kMasthead };
ImFont* font_of(Face face);

/// Parchment, wood and ink, with fonts at a multiple of their size on a 720-line screen.
void apply_theme(float scale);

struct Ems {
  float x = 0;
  float y = 0;
};

/// A length in heights of the text, so that layouts scale with it.
float ems(float count);

/// Opens a panel that fits its contents, with the point `anchor` of it, from 0,0 to 1,1, at the
/// same point of the screen. Close it with end_panel.
void begin_panel(const char* id, ImVec2 anchor, Ems offset_ems = {},
                 ImGuiWindowFlags flags = ImGuiWindowFlags_None);
void end_panel();

}  // namespace inglewold
