#include "ui/pen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "ui/theme.hpp"

namespace inglewold {

Pen Pen::inset(ImVec2 centre, float scale) const {
  return {at(centre), 2 * half_ * scale, list_};
}

void Pen::shape(std::initializer_list<ImVec2> corners, unsigned colour) const {
  fill_and_outline(corners, colour);
}

void Pen::box(ImVec2 low, ImVec2 high, unsigned colour) const {
  shape({low, {high.x, low.y}, high, {low.x, high.y}}, colour);
}

void Pen::oval(ImVec2 centre, ImVec2 radii, unsigned colour) const {
  constexpr int kCorners = 18;
  std::array<ImVec2, kCorners> corners;
  for (int i = 0; i < kCorners; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kCorners;
    corners[i] = {centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)};
  }
  fill_and_outline(corners, colour);
}

void Pen::disc(ImVec2 centre, float radius, unsigned colour) const {
  oval(centre, {radius, radius}, colour);
}

void Pen::blot(ImVec2 centre, float radius, unsigned colour) const {
  list_.AddCircleFilled(at(centre), radius * half_, ink_of_paint(colour));
}

void Pen::line(std::initializer_list<ImVec2> points, float width, unsigned colour) const {
  trace(points);
  list_.PathStroke(ink_of_paint(colour), 0, width * half_);
}

ImVec2 Pen::at(ImVec2 point) const {
  return {centre_.x + point.x * half_, centre_.y + point.y * half_};
}

void Pen::trace(std::span<const ImVec2> points) const {
  for (const ImVec2& point : points) {
    list_.PathLineTo(at(point));
  }
}

void Pen::fill_and_outline(std::span<const ImVec2> corners, unsigned colour) const {
  constexpr float kOutline = 0.075F;
  trace(corners);
  list_.PathFillConvex(ink_of_paint(colour));
  trace(corners);
  list_.PathStroke(ink::kWood, ImDrawFlags_Closed, std::max(1.0F, kOutline * half_));
}

}  // namespace inglewold
