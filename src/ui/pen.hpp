#pragma once

#include <imgui.h>

#include <initializer_list>
#include <span>
#include <string_view>

namespace inglewold {

namespace paint {

inline constexpr unsigned kWhite = 0xfff6e0;
inline constexpr unsigned kIron = 0xb8c0c6;
inline constexpr unsigned kStone = 0xa5a198;
inline constexpr unsigned kSoot = 0x35302e;
inline constexpr unsigned kRed = 0xb5382a;
inline constexpr unsigned kFlame = 0xf08a30;
inline constexpr unsigned kCorn = 0xf6c94e;
inline constexpr unsigned kCrust = 0xc9853c;
inline constexpr unsigned kTile = 0xb4573c;
inline constexpr unsigned kBlue = 0x5fa9c4;
inline constexpr unsigned kDoor = 0x4f7f86;

}  // namespace paint

/// From 0xRRGGBB.
constexpr ImU32 ink_of_paint(unsigned colour, unsigned opacity = 0xff) {
  return IM_COL32((colour >> 16U) & 0xffU, (colour >> 8U) & 0xffU, colour & 0xffU, opacity);
}

/// Draws inked shapes in a square that runs from -1 to 1, with y down.
class Pen {
 public:
  Pen(ImVec2 centre, float size, ImDrawList& list = *ImGui::GetWindowDrawList())
      : centre_(centre), half_(size / 2), list_(list) {}

  /// For a smaller square within this one.
  [[nodiscard]] Pen inset(ImVec2 centre, float scale) const;

  /// Convex, with its corners clockwise.
  void shape(std::initializer_list<ImVec2> corners, unsigned colour) const;
  void box(ImVec2 low, ImVec2 high, unsigned colour) const;
  void oval(ImVec2 centre, ImVec2 radii, unsigned colour) const;
  void disc(ImVec2 centre, float radius, unsigned colour) const;
  /// A disc with no outline.
  void blot(ImVec2 centre, float radius, unsigned colour) const;
  void line(std::initializer_list<ImVec2> points, float width, unsigned colour) const;

 private:
  [[nodiscard]] ImVec2 at(ImVec2 point) const;
  void trace(std::span<const ImVec2> points) const;
  void fill_and_outline(std::span<const ImVec2> corners, unsigned colour) const;

  ImVec2 centre_;
  float half_;
  ImDrawList& list_;
};

struct Drawing {
  std::string_view name;
  void (*draw)(const Pen&);
};

/// These two go by the names of the models.
std::span<const Drawing> drawings_of_goods();
std::span<const Drawing> drawings_of_buildings();
std::span<const Drawing> drawings_of_signs();

}  // namespace inglewold
